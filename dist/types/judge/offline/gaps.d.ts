import { type Match, type Source, type SourceIndex } from './sources.js';
import { type Term } from './terms.js';
/** What a claim says beyond the passage sentences that cover it best. */
export interface Gap {
    sources: Source[];
    missing: Term[];
    /** Whether the claim is unsupported whatever the rest of the answer is like. */
    isWide: boolean;
    /** By how many words it exceeds what a paraphrase may reword. */
    excess: number;
    /** Settles ties, so that the order of an answer's sentences does not. */
    wording: string;
}
export declare function gapOf(terms: readonly Term[], matches: readonly Match[], asked: ReadonlySet<string>, index: SourceIndex): Gap;
/**
 * The gaps that are more than rewording. One loose sentence is usually a paraphrase, while many are usually added
 * material, so the answer has one allowance, and the closest sentences use it first.
 */
export declare function beyondParaphrase(gaps: readonly Gap[]): Set<Gap>;
