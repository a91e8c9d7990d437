import type { Passage } from '../../model/case.js';
import type { Evidence } from '../../model/claim.js';
import { numberPassages } from '../sentences.js';
import { type Term, termsOf } from './terms.js';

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

export function indexSources(passages: readonly Passage[]): SourceIndex {
  const index = new Map<string, Source[]>();
  for (const [place, evidence] of numberPassages(passages).entries()) {
    const source = { place, evidence, terms: termsOf(evidence.text) };
    for (const { key } of source.terms) {
      const holders = index.get(key);
      if (holders === undefined) index.set(key, [source]);
      else if (holders.at(-1) !== source) holders.push(source);
    }
  }
  return index;
}

/** The sentences that hold any of the keys: those with most first, then in the passages' order. */
export function matchesFor(keys: Iterable<string>, index: SourceIndex): Match[] {
  const matches = new Map<Source, Match>();
  for (const key of keys) {
    for (const source of index.get(key) ?? []) {
      const match = matches.get(source);
      if (match) match.keys.push(key);
      else matches.set(source, { source, keys: [key] });
    }
  }
  return [...matches.values()].sort((a, b) => b.keys.length - a.keys.length || a.source.place - b.source.place);
}

export interface Cover {
  sources: Source[];
  covered: Set<string>;
}

const MOST_SOURCES = 3;
/** How many sentences apart two neighbours may stand. */
const NEIGHBOURHOOD = 2;
/** One shared word in a distant sentence is a coincidence. */
const LEAST_DISTANT_GAIN = 2;

/** Picks the few sentences that together hold most of the wanted keys. Each adds at least one. */
export function coverOf(matches: readonly Match[], wanted: ReadonlySet<string>): Cover {
  const sources: Source[] = [];
  const covered = new Set<string>();
  while (sources.length < MOST_SOURCES) {
    let best: Match | undefined;
    let most = 0;
    for (const match of matches) {
      if (match.keys.length <= most) break;
      let gain = 0;
      for (const key of match.keys) if (wanted.has(key) && !covered.has(key)) gain++;
      if (gain <= most) continue;
      if (
        gain >= LEAST_DISTANT_GAIN ||
        sources.length === 0 ||
        sources.some((source) => areNeighbours(source, match.source))
      ) {
        [best, most] = [match, gain];
      }
    }
    if (best === undefined) break;
    sources.push(best.source);
    for (const key of best.keys) covered.add(key);
  }
  return { sources: sources.sort((a, b) => a.place - b.place), covered };
}

export const areNeighbours = (a: Source, b: Source): boolean =>
  a.evidence.passage_number === b.evidence.passage_number && Math.abs(a.place - b.place) <= NEIGHBOURHOOD;
