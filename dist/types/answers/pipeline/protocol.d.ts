import { type Case, type Passage } from '../../model/case.js';
import type { RetrievedPassage } from '../../model/result.js';
import type { FunctionRequest } from '../../settings/sources.js';
import type { Log } from '../../text/log.js';
import type { Environment, Redact } from '../../text/secrets.js';
export interface PipelineRequest extends FunctionRequest {
    /** The case's own, which a URL is sent only where its body holds `{{context}}`. */
    passages?: readonly Passage[];
}
/** All of a case that a pipeline may see. The rest, such as the reference and the acceptances, is for judging. */
export declare function requestFor(goldenCase: Case, k: number, defaults?: Readonly<Record<string, unknown>>): PipelineRequest;
export type PipelineReply = {
    ok: true;
    answer: string;
    passages?: RetrievedPassage[];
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
    /** How many requests a URL or a function gets at once. */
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
/** Beyond this the system is down, and a large golden set would spend hours on timeouts to learn no more. */
export declare const MOST_UNANSWERED_IN_A_ROW = 20;
/** How messages begin when they speak of this pipeline. */
export declare function subjectOf({ role, name }: PipelineOptions): string;
export declare const failure: (error: string) => PipelineReply;
export declare const cancelledMessage: (options: PipelineOptions) => string;
/** A timer set beyond 2^31 ms would fire at once. */
export declare const timeoutMs: ({ timeoutSeconds }: PipelineOptions) => number;
/** Pure ASCII, so that it survives a reader that assumes a legacy encoding or takes U+2028 for a line break. */
export declare function encodeJson(value: unknown): string;
export declare const encodeRequest: ({ id, query, k, history, vars }: PipelineRequest) => string;
export type Fields = Readonly<Record<string, unknown>>;
export declare const isFields: (value: unknown) => value is Fields;
/** What is wrong with a reply, worded to follow the pipeline's name. */
export declare class BadReply extends Error {
}
export declare function fieldNames(names: readonly string[], redact: Redact, most?: number): string;
