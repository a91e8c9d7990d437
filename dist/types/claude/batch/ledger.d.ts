import type { Store } from '../store.js';
/** Notes in the cache which requests each batch holds, so that a later run collects them and does not pay again. */
export declare class Ledger {
    #private;
    constructor(store: Store | undefined);
    /** The earlier run's batch that holds this request. Told once: asking again means that its result would not do. */
    claim(key: string): string | undefined;
    record(id: string, keys: string[]): void;
    /** Strikes collected requests. The others stay, since another gate that shares the folder may want them. */
    strike(id: string, collected: ReadonlySet<string>): void;
}
