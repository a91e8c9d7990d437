import type { GoldenCase } from './case.js';
import type { Draft } from './read-case.js';
/** Gives every case an id, and reports those that were written twice. */
export declare function withIds(drafts: readonly Draft[]): {
    cases: GoldenCase[];
    problems: string[];
};
