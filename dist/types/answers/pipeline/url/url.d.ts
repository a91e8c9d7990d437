import type { UrlEndpoint } from '../../../settings/sources.js';
import { type PipelineOptions, type PipelineRequest, type PipelineResult } from '../protocol.js';
/** Sends each request to the URL, `concurrency` at a time. */
export declare function callUrl(endpoint: UrlEndpoint, requests: readonly PipelineRequest[], options: PipelineOptions): Promise<PipelineResult>;
