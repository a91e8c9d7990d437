import type { Stop } from './stop.js';
/** Half a second, doubling up to eight, less up to a quarter so that workers do not retry in step. */
export declare const backoffMs: (failures: number) => number;
/**
 * Hands out request slots to all workers. Throttling pauses every worker and halves the slots; each success gives half
 * a slot back. A plain concurrency limiter can do neither.
 */
export declare class Limiter {
    #private;
    constructor(most: number, stop: Stop);
    /** Runs `work` in a slot. After a stop there is no more waiting, so `work` must check for one. */
    run<T>(work: () => Promise<T>): Promise<T>;
    succeeded(): void;
    /** Returns how long, and through how many pauses, the run has been throttled without a success. */
    throttled(startedAt: number, retryAfterMs: number | undefined): {
        pauses: number;
        ms: number;
    };
}
