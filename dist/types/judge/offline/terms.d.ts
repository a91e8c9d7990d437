import { type Figure } from './figures.js';
export interface Clause {
    negations: number;
    nearNegations: number;
}
/** A content word or a number, in the form in which it is compared. */
export interface Term {
    key: string;
    written: string;
    kind: 'word' | 'general' | 'name' | 'period' | 'unit' | Figure['kind'];
    unit: Figure['unit'];
    /** Whether a negation stands right before it, function words aside. */
    negated: boolean;
    /** Likewise for a word such as "avoid", which may stand for a negation. */
    nearlyNegated: boolean;
    clause: Clause;
}
export declare function termsOf(text: string): Term[];
/** The terms that make a statement specific; the general ones, if it has no others. */
export declare function substanceOf(terms: readonly Term[]): readonly Term[];
export declare const isSpecific: (term: Term) => boolean;
export declare const keysOf: (terms: readonly Term[]) => Set<string>;
/** "don’t" and "dont" as "don't". */
export declare const withApostrophes: (text: string) => string;
