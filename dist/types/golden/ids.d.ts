import type { Case } from '../model/case.js';
import type { Draft } from './shapes/read-case.js';
/** Gives every case an id, and reports those that were written twice. */
export declare function withIds(drafts: readonly Draft[]): {
    cases: Case[];
    problems: string[];
};
