import type { Breakpoints, Request } from './request.js';
/**
 * Decides on prompt-cache breakpoints. A write costs a quarter more than plain input and can be read only once its
 * response starts, so a prefix is marked only when several requests share it, and only one of them writes it.
 * Requests that share long passages wait for that one. None waits for the system prompt, which would stall the run.
 */
export declare class Prefixes {
    #private;
    /** Runs `send`, which calls `breakpoints` at the moment that its request goes out. */
    plan<T extends {
        ok: boolean;
    }>(request: Request, send: (breakpoints: () => Breakpoints) => Promise<T>): Promise<T>;
}
