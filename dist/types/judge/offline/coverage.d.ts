import type { Passage } from '../../golden/case.js';
import type { Evidence } from '../judgement.js';
import { type Term } from './terms.js';
/** A passage sentence, ready to be compared. */
export interface Source {
    place: number;
    evidence: Evidence;
    terms: Term[];
}
/** For each term's key, the sentences that hold it, in order. */
export type SourceIndex = ReadonlyMap<string, readonly Source[]>;
export interface Match {
    source: Source;
    keys: string[];
}
export declare function indexSources(passages: readonly Passage[]): SourceIndex;
/** The sentences that hold any of the keys: those with most first, then in the passages' order. */
export declare function matchesFor(keys: Iterable<string>, index: SourceIndex): Match[];
export interface Cover {
    sources: Source[];
    covered: Set<string>;
}
/** Picks the few sentences that together hold most of the wanted keys. Each adds at least one. */
export declare function coverOf(matches: readonly Match[], wanted: ReadonlySet<string>): Cover;
export declare const areNeighbours: (a: Source, b: Source) => boolean;
