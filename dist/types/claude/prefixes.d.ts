import type { Breakpoints, Request } from './request.js';
/** The breakpoints of requests that go out together in a batch. */
export declare function batchBreakpoints(requests: readonly Request[]): Breakpoints[];
/** A prefix can be read only once the request that writes it is answered, so the others that share it wait for that one. */
export declare class SharedPrefixes {
    #private;
    send<T>(request: Request, send: (breakpoints: Breakpoints) => Promise<T>): Promise<T>;
}
/**
 * Requests that go out together would each pay to write the rubric, and to wait for the first would stall the run.
 * So one writes it, and the others go unmarked until that one is answered.
 */
export declare class RubricWriters {
    #private;
    /** For one try, at the moment that it goes out. `signal` aborts when the try is given up. */
    send<T>(request: Request, { breakpoints, signal }: {
        breakpoints: Breakpoints;
        signal: AbortSignal;
    }, send: (breakpoints: Breakpoints) => Promise<T>): Promise<T>;
}
