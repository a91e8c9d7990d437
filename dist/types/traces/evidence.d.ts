import type { Answering } from './answer.js';
import { type Evidence } from './documents.js';
import type { Span } from './span.js';
import type { Trace } from './trace.js';
export interface Found {
    /** Undefined when no step retrieved anything, even an empty list. */
    evidence: Evidence[] | undefined;
    /** Why some of what the model saw is not among it. */
    gap?: 'cut' | 'evidenceNotCaptured' | 'retrievalFailed' | undefined;
    isFromPrompt?: boolean;
}
/** For `fields: passages=prompt`: whatever the model was told, but for the question. */
export declare const wholePrompt: (call: Span | undefined, query?: string) => Evidence[];
export declare function findEvidence(trace: Trace, { call, wrappers, steps }: Answering): Found;
