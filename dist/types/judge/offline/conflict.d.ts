import type { Match, Source } from './sources.js';
import { type Term } from './terms.js';
export interface Conflict {
    source: Source;
    /** Whether the claim is otherwise that sentence word for word. In a reworded one, the likeness is too often chance. */
    isCopy: boolean;
}
/** Finds the passage sentence that a claim was taken from, if the claim changes a number, period or negation. */
export declare function conflictOf(claim: readonly Term[], all: readonly Match[]): Conflict | undefined;
