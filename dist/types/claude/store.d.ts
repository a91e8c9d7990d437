import type * as z from 'zod';
import type { Log } from '../text/log.js';
/** The folder, inside `cache-dir`, of this format's entries. */
export declare const STORE_FOLDER = "v1";
/**
 * The cache folder: one small file an entry, written whole by a rename, so that a killed run leaves no half entry and
 * two runs need no lock. A damaged entry is a miss, and trouble with the disk is one warning.
 */
export declare class Store {
    #private;
    constructor(cacheDir: string, log: Log);
    /** Whether any change to the folder has failed. */
    get hasFailed(): boolean;
    read<T>(name: string, schema: z.ZodType<T>, { countsAsUse }?: {
        countsAsUse?: boolean | undefined;
    }): T | undefined;
    /** Returns whether the entry was written. */
    write(name: string, value: unknown): boolean;
    remove(name: string): void;
    names(): string[];
    /** Marks this run's entries as used today, and deletes those that no run has used for a month. */
    prune(): void;
}
