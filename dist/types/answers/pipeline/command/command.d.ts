import type { CommandEndpoint } from '../../../settings/sources.js';
import { type PipelineOptions, type PipelineRequest, type PipelineResult } from '../protocol.js';
/** Starts the command once, and sends it every request as JSON Lines. */
export declare function callCommand(endpoint: CommandEndpoint, requests: readonly PipelineRequest[], options: PipelineOptions): Promise<PipelineResult>;
