// Finds, among a case's passages, the sentences and fields that share words with a claim.
import type { Passage } from '../../model/case.js';
import type { Evidence } from '../../model/claim.js';
import { toEvidence } from '../sentences.js';
import {
  type IndexedPiece,
  indexOfMetadata,
  indexOfText,
  type PassageIndex,
  type Row,
  wordingOf,
} from './passage-index.js';
import { keysOf, type TextTerm } from './terms.js';

/** A passage's text or its metadata, at its place in the case. */
interface IndexedText extends PassageIndex {
  id: string;
  number: number;
  /** The place of its first entry in the series through all parts. */
  first: number;
}

/** A sentence or a field, ready to be compared. */
export interface SourcePiece extends IndexedPiece {
  part: IndexedText;
  place: number;
  keys: ReadonlySet<string>;
}

export interface Match {
  source: SourcePiece;
  /** The keys that it shares with the claim. */
  keys: string[];
}

/**
 * Comparing every claim with every sentence takes the square of the text's length. So an answer has this many
 * comparisons of a word with a sentence to spend, and only a very long one has to choose which to make.
 */
const COMPARISONS = 300_000;
const FEWEST_CANDIDATES = 8;
const MOST_CANDIDATES = 2000;
/** A longer sentence counts as several candidates. */
const USUAL_TERMS = 16;
/** A part with more keys than this is searched in place, since merging it would repeat the work for every case. */
const MOST_MERGED_KEYS = 2000;
/** For a short answer, looking up its terms in every part is less work than merging the parts' keys. */
const MOST_TERMS_UNMERGED = 200;
/** How many sentences apart two neighbours may stand. */
const NEIGHBOURHOOD = 2;

export class SourceIndex {
  readonly #large: IndexedText[] = [];
  readonly #small: IndexedText[] = [];
  readonly #smallByKey = new Map<string, IndexedText[]>();
  readonly #sources = new Map<number, SourcePiece>();
  readonly #counts = new Map<string, number>();
  readonly #mostCandidates: number;

  constructor(passages: readonly Passage[], answerTerms: number) {
    const share = Math.floor(COMPARISONS / Math.max(1, answerTerms));
    this.#mostCandidates = Math.min(MOST_CANDIDATES, Math.max(FEWEST_CANDIDATES, share));
    let first = 0;
    for (const [at, passage] of passages.entries()) {
      const metadata = passage.metadata && indexOfMetadata(JSON.stringify(passage.metadata));
      for (const { entries, places } of [...(metadata ? [metadata] : []), indexOfText(passage.text)]) {
        this.#add({ entries, places, id: passage.id, number: at + 1, first }, answerTerms);
        first += entries.length;
      }
    }
  }

  has = (key: string): boolean => this.#count(key) > 0;

  /** The sources that hold any of the terms: those with most first, then in the passages' order. */
  matchesFor(terms: readonly TextTerm[]): Match[] {
    const keys = [...keysOf(terms)];
    const matches: Match[] = [];
    for (const source of this.#candidates(keys, wordingOf(terms))) {
      const shared = keys.filter((key) => source.keys.has(key));
      if (shared.length > 0) matches.push({ source, keys: shared });
    }
    const fit = fitOfRows(matches);
    return matches.sort((a, b) => b.keys.length - a.keys.length || fit(b) - fit(a) || a.source.place - b.source.place);
  }

  /** The source that stands so many places after another in the same text, or before it. */
  beside({ part, place }: SourcePiece, distance: number): SourcePiece | undefined {
    return this.#source(part, place - part.first + distance);
  }

  #add(part: IndexedText, answerTerms: number): void {
    if (part.places.size > MOST_MERGED_KEYS) this.#large.push(part);
    else if (answerTerms <= MOST_TERMS_UNMERGED) this.#small.push(part);
    else {
      for (const key of part.places.keys()) {
        if (!this.#smallByKey.get(key)?.push(part)) this.#smallByKey.set(key, [part]);
      }
    }
  }

  /** Every holder of a key. Where those are too many, the holders of the rarest keys. */
  #candidates(keys: readonly string[], wording: string): Set<SourcePiece> {
    const found = new Set<SourcePiece>();
    let room = this.#mostCandidates;
    for (const key of [wording, ...keys.toSorted((a, b) => this.#count(a) - this.#count(b))]) {
      for (const part of this.#partsFor(key)) {
        for (const at of part.places.get(key) ?? []) {
          if (room <= 0) return found;
          const source = this.#source(part, at) as SourcePiece;
          if (!found.has(source)) room -= Math.ceil(source.terms.length / USUAL_TERMS);
          found.add(source);
        }
      }
    }
    return found;
  }

  *#partsFor(key: string): Iterable<IndexedText> {
    const holders = this.#smallByKey.get(key) ?? this.#small.filter(({ places }) => places.has(key));
    this.#smallByKey.set(key, holders);
    yield* holders;
    yield* this.#large;
  }

  #count(key: string): number {
    let count = this.#counts.get(key);
    if (count === undefined) {
      count = 0;
      for (const part of this.#partsFor(key)) count += part.places.get(key)?.length ?? 0;
      this.#counts.set(key, count);
    }
    return count;
  }

  #source(part: IndexedText, at: number): SourcePiece | undefined {
    const entry = part.entries[at];
    if (entry === undefined) return undefined;
    const place = part.first + at;
    let source = this.#sources.get(place);
    if (source === undefined) {
      source = { piece: entry.piece, terms: entry.terms, cell: entry.cell, part, place, keys: keysOf(entry.terms) };
      this.#sources.set(place, source);
    }
    return source;
  }
}

/** Of two equal fields, the one to cite is in the row that holds more of the claim. */
function fitOfRows(matches: readonly Match[]): (match: Match) => number {
  const held = new Map<Row | undefined, Set<string>>();
  for (const { source, keys } of matches) {
    const row = source.cell?.rows.at(-1);
    if (row) held.set(row, new Set([...(held.get(row) ?? []), ...keys]));
  }
  return held.size === 0 ? () => 0 : ({ source }) => held.get(source.cell?.rows.at(-1))?.size ?? 0;
}

/** Cells and metadata belong with all of their passage, wherever they stand. */
export function areNeighbours(a: SourcePiece, b: SourcePiece): boolean {
  if (a.part.number !== b.part.number) return false;
  return a.part !== b.part || Boolean(a.cell ?? b.cell) || Math.abs(a.place - b.place) <= NEIGHBOURHOOD;
}

export const evidenceFrom = ({ piece, part }: SourcePiece): Evidence => toEvidence(piece, part.id, part.number);
