import type { Verdict } from '../judgement.js';
import { type Source, type SourceIndex } from './coverage.js';
import { type Term } from './terms.js';
export interface Finding {
    verdict: Verdict;
    sources: Source[];
}
export declare const YES: RegExp;
export declare const NO: RegExp;
/** "Yes" claims what the query asks, and "No" its opposite. */
export declare function checkYesOrNo(isYes: boolean, query: readonly Term[], index: SourceIndex): Finding;
/** "35" or "Paris" must stand where the passages speak of what the query asks, not just anywhere in them. */
export declare function checkBare(terms: readonly Term[], query: readonly Term[], index: SourceIndex): Finding;
