import type { Passage } from '../../model/case.js';
import type { Evidence } from '../../model/claim.js';
import { type Entry, type PassageIndex } from './passage-index.js';
import { type Term } from './terms.js';
/** A passage's text or its metadata, at its place in the case. */
interface Part extends PassageIndex {
    id: string;
    number: number;
    /** The place of its first entry in the series through all parts. */
    first: number;
}
/** A sentence or a field, ready to be compared. */
export interface Source extends Entry {
    part: Part;
    place: number;
    keys: ReadonlySet<string>;
}
export interface Match {
    source: Source;
    /** The keys that it shares with the claim. */
    keys: string[];
}
export declare class SourceIndex {
    #private;
    constructor(passages: readonly Passage[], answerTerms: number);
    has: (key: string) => boolean;
    /** The sources that hold any of the terms: those with most first, then in the passages' order. */
    matchesFor(terms: readonly Term[]): Match[];
    /** The source that stands so many places after another in the same text, or before it. */
    beside({ part, place }: Source, distance: number): Source | undefined;
    /** The keys of the metadata of a source's passage, such as the words of its title. */
    metadataKeysOf({ part }: Source): Iterable<string>;
}
/** Cells and metadata belong with all of their passage, wherever they stand. */
export declare function areNeighbours(a: Source, b: Source): boolean;
export declare const evidenceFrom: ({ piece, part }: Source) => Evidence;
export {};
