import type { Delivery, Envelope } from '../transport.js';
export interface Waiter extends Envelope {
    submissions: number;
    resolve(called: Delivery): void;
}
/** A batch whose results some requests still wait for. */
export interface OpenBatch {
    id: string;
    waiters: Map<string, Waiter>;
    /** Whether this run created it, and whether the cache has a note of it for a later run. */
    isOwn: boolean;
    isNoted: boolean;
    /** Why the last poll brought nothing, unless the batch was simply pending. */
    trouble?: string;
    /** The polls in a row that did not find the batch, or found it ended and some results lacking. */
    misses: number;
}
/** Why a run ends with batches uncollected, and whether running again will help. */
export declare function leftOpen(batches: readonly OpenBatch[], hasCache: boolean): string;
