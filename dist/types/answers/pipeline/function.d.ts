import type { FunctionEndpoint } from '../../settings/sources.js';
import { type PipelineOptions, type PipelineRequest, type PipelineResult } from './protocol.js';
/** Calls a program's own function for each request. One that ignores its signal is left behind, not waited for. */
export declare function callFunction(endpoint: FunctionEndpoint, requests: readonly PipelineRequest[], options: PipelineOptions): Promise<PipelineResult>;
