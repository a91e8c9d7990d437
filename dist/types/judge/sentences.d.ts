import type { Passage } from '../golden/case.js';
import type { Evidence } from './judgement.js';
export interface Sentence {
    start: number;
    end: number;
    text: string;
}
/** Longer pieces are cut. Markup that is joined on afterwards may add to this. */
export declare const LONGEST_SENTENCE = 500;
/** `[P1]`, `[2, 3]`, `[^1]`, `(Passage 2)`. */
export declare const CITATION: RegExp;
export declare const FENCE: RegExp;
export declare const TAG: RegExp;
/** Cuts text into trimmed pieces, in order. Only a text that is nothing but layout, such as `---`, has none. */
export declare function splitSentences(text: string): Sentence[];
/** One series through all passages: sentence n is element n - 1. Variants share the result, so never change it. */
export declare function numberPassages(passages: readonly Passage[]): Evidence[];
