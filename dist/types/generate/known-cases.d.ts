import type { Flaw } from './draft.js';
import type { GeneratedCase } from './to-case.js';
type Compared = Pick<GeneratedCase, 'id' | 'query' | 'history' | 'expected_facts'>;
/** The cases that a new one must not repeat: those in the golden set, and those that a reviewer took out of it. */
export declare class KnownCases {
    #private;
    constructor(writtenBefore: readonly string[]);
    add(known: Compared): void;
    flawOf(candidate: Compared): Flaw | undefined;
}
export {};
