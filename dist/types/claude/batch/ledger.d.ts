import * as z from 'zod';
import type { Store } from '../store.js';
declare const noteSchema: z.ZodObject<{
    id: z.ZodString;
    requests: z.ZodArray<z.ZodObject<{
        key: z.ZodString;
        ask: z.ZodNumber;
    }, z.core.$strip>>;
}, z.core.$strip>;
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
    record(id: string, requests: Note['requests']): void;
    /** Strikes collected requests. The others stay, since another gate that shares the folder may want them. */
    strike(id: string, collected: ReadonlySet<string>): void;
}
export {};
