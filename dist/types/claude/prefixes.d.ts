import type { Breakpoints, Request } from './request.js';
export interface PrefixUse {
    /** To be asked at the moment that the request goes out. */
    breakpoints(): Breakpoints;
    /** To be called when its reply has arrived. */
    confirm(): void;
}
/**
 * Decides on prompt-cache breakpoints. A write costs a quarter more than plain input and can be read only once its
 * response starts, so a prefix is marked only when several requests share it, and only one of them writes it.
 * Requests that share long passages wait for that one. None waits for the system prompt, which would stall the run.
 */
export declare class Prefixes {
    #private;
    plan<T>(request: Request, send: (use: PrefixUse) => Promise<T>): Promise<T>;
}
