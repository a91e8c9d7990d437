import type { Match, Source } from './coverage.js';
import { type Term } from './terms.js';
/** Finds the passage sentence that a claim was taken from, if the claim changes a number, period or negation. */
export declare function conflictOf(claim: readonly Term[], matches: readonly Match[]): Source | undefined;
