import { type PipelineOptions, type PipelineReply } from '../answers/pipeline/protocol.js';
import { type Variant } from '../answers/variant.js';
import type { Case } from '../model/case.js';
import type { Settings } from '../settings/resolve.js';
import type { RunContext } from './context.js';
/** What the user's own system returned. */
export interface PipelineReplies {
    answer(variant: string, repeat: number, id: string): PipelineReply | undefined;
    retrieved(id: string): PipelineReply | undefined;
    notes: string[];
}
/**
 * Runs the retriever once, so that all prompt variants see the same passages, and each pipeline once a repeat. They
 * take turns, because two copies of one system may want the same port or files, and would skew each other's latency.
 */
export declare function runPipelines({ cases, variants }: {
    cases: readonly Case[];
    variants: readonly Variant[];
}, settings: Settings, { env, log, signal, onProgress }: RunContext, redactors: Pick<PipelineOptions, 'redact' | 'redactContent'>): Promise<PipelineReplies>;
