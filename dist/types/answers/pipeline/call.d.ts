import type { Endpoint } from '../../settings/sources.js';
import { type PipelineOptions, type PipelineRequest, type PipelineResult } from './protocol.js';
/** Asks the user's own system about every request. Never rejects: whatever goes wrong is some case's error. */
export declare function callPipeline(endpoint: Endpoint, requests: readonly PipelineRequest[], options: PipelineOptions): Promise<PipelineResult>;
