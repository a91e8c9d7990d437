import type { Passage } from '../model/case.js';
import type { Evidence } from '../model/claim.js';
import { type Field } from './records.js';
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
/** What can be cited of a passage: a sentence, or the value of a field. */
export interface Piece extends Sentence {
    field?: Pick<Field, 'path' | 'key' | 'items'>;
}
export declare const piecesOf: (text: string) => Piece[];
/** Metadata stands outside the passage's text, so it has no offsets. */
export declare const piecesOfMetadata: ({ metadata }: Passage) => Piece[];
/** One series through all passages, each with its metadata first: sentence n is element n - 1. */
export declare const numberPassages: (passages: readonly Passage[]) => Evidence[];
export declare function toEvidence({ start, end, text, field }: Piece, passage: string, passage_number: number): Evidence;
/** Cuts up a sentence that joined markup has made far longer than any other, such as a column of list numbers. */
export declare function withinLength<Whole extends Sentence>(sentence: Whole): Whole[];
