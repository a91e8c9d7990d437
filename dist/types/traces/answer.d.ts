import { type Skip } from './skips.js';
import type { Span } from './span.js';
import type { Trace } from './trace.js';
export interface Answering {
    answer: string | undefined;
    /** The model call that wrote the answer, or else the last one. */
    call: Span | undefined;
    /** The spans around that call, outermost first. */
    wrappers: Span[];
    /** What happened before the answer, less any checks on it. */
    steps: Span[];
}
export declare function findAnswer(trace: Trace): Answering;
export declare function whyNoAnswer({ call, wrappers, steps }: Answering): Skip;
