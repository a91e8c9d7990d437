import type { Span } from './span.js';
/** The spans of one trace as a tree. */
export declare class Trace {
    #private;
    /** In the order in which they ended. */
    readonly spans: Span[];
    constructor(pieces: readonly Span[]);
    /** Outermost first. */
    ancestorsOf(span: Span): Span[];
    get outermostFirst(): Span[];
}
