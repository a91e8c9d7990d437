import * as z from 'zod';
import type { Store } from '../store.js';
declare const noteSchema: z.ZodObject<{
    id: z.ZodString;
    requests: z.ZodArray<z.ZodObject<{
        key: z.ZodString;
        ask: z.ZodNumber;
    }, z.core.$strip>>;
}, z.core.$strip>;
/** A note holds ids and hashes, and none of a case's words. */
export declare const NOTE_PREFIX = "batch-";
type Note = z.infer<typeof noteSchema>;
/** Notes in the cache which requests each batch holds, so that a later run collects them and does not pay again. */
export declare class Ledger {
    #private;
    constructor(store: Store | undefined);
    /** The earlier run's batch that holds this request. Told once: asking again means that its result would not do. */
    claim(key: string): {
        id: string;
        ask: number;
    } | undefined;
    /** Returns whether the note was written. A request that is asked again leaves the note of its earlier batch. */
    record(id: string, requests: Note['requests']): boolean;
    /** Collected replies stay noted until `settle`, so that a run which does not get to keep them can collect them again. */
    collect(id: string, keys: readonly string[]): void;
    settle(): void;
    /** The batch's other requests stay, since another gate that shares the folder may want them. */
    strike(id: string, keys: readonly string[]): void;
}
export {};
