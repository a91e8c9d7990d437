import type { Passage } from '../../golden/case.js';
import type { Log } from '../../messages/log.js';
import type { Environment, Redact } from '../../messages/secrets.js';
export interface PipelineRequest {
    id: string;
    query: string;
    k: number;
}
export type PipelineReply = {
    ok: true;
    answer: string;
    passages?: Passage[];
    ms: number;
} | {
    ok: false;
    error: string;
};
/** A retriever must return passages, and its answer is ''. An answerer must return an answer that is not empty. */
export type Role = 'answer' | 'retrieve';
export interface PipelineOptions {
    role: Role;
    /** For messages. */
    name: string;
    /** The endpoint's own `timeout` overrides this. */
    timeoutSeconds: number;
    /** How many requests a URL gets at once. */
    concurrency: number;
    env: Environment;
    /** For errors and logs. */
    redact: Redact;
    /** For answers and passages, where a wrong guess at a secret would change the verdict. */
    redactContent: Redact;
    signal: AbortSignal;
    log: Log;
    /** Called once for each request, when it is answered or has failed. */
    onReply?: () => void;
}
export interface PipelineResult {
    /** One for every request, in the requests' order. */
    replies: Map<string, PipelineReply>;
    warnings: string[];
}
/** Bounds the memory that a runaway pipeline can take. No model could read a reply of this size. */
export declare const OUTPUT_LIMIT: {
    size: number;
    name: string;
};
/** How messages begin when they speak of this pipeline. */
export declare function subjectOf({ role, name }: PipelineOptions): string;
export declare const failure: (error: string) => PipelineReply;
export declare const cancelledMessage: (options: PipelineOptions) => string;
/** A timer set beyond 2^31 ms would fire at once. */
export declare const timeoutMs: ({ timeoutSeconds }: PipelineOptions) => number;
/** Pure ASCII, so that it survives a reader that assumes a legacy encoding or takes U+2028 for a line break. */
export declare function encodeRequest({ id, query, k }: PipelineRequest): string;
