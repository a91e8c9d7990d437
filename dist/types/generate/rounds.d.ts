import type { ClaudeAccess } from '../claude/access.js';
import type { Case } from '../model/case.js';
import type { SourcePassage } from './documents/cut.js';
import type { Flaw } from './draft.js';
import { type GeneratedCase } from './to-case.js';
export interface Order {
    passages: readonly SourcePassage[];
    /** How many cases to add. */
    wanted: number;
    model: string;
    existing: readonly Case[];
    /** The ids that earlier runs wrote, whether or not those cases still exist. */
    writtenBefore: readonly string[];
}
export interface Yield {
    cases: GeneratedCase[];
    dropped: Partial<Record<Flaw, number>>;
    /** The error of each request that failed. */
    errors: string[];
    /** The drafts that were not in the cache and could not be asked for, in a dry run or without a key. */
    unsent: number;
}
/**
 * Asks for as many drafts as cases are missing, and again for those that were dropped, until there are enough or the
 * passages are used up. After a stop, it returns what it has.
 */
export declare function writeCases(order: Order, { session, stop }: Pick<ClaudeAccess, 'session' | 'stop'>, onProgress?: (stage: string, done: number, total: number) => void): Promise<Yield>;
