import { coverOf, type Match, type Source, type SourceIndex } from './coverage.js';
import { keysOf, substanceOf, type Term } from './terms.js';

/** What a claim says beyond the passage sentences that cover it best. */
export interface Gap {
  sources: Source[];
  missing: Term[];
  /** Whether the claim is unsupported whatever the rest of the answer is like. */
  isWide: boolean;
  /** By how many words it exceeds what a paraphrase may reword. */
  excess: number;
}

// Tuned together on labelled answers: docs/offline-judge.md shows how little their exact values matter.
const WEIGHT_FOUND_ELSEWHERE = 0.5;
const WEIGHT_OF_NAME = 3;
const WIDE_SHARE = 0.5;
const PARAPHRASE_SHARE = 0.25;
const ANSWER_ALLOWANCE = 4;

export function gapOf(
  terms: readonly Term[],
  matches: readonly Match[],
  asked: ReadonlySet<string>,
  index: SourceIndex,
): Gap {
  const substance = [...new Map(substanceOf(terms).map((term) => [term.key, term])).values()];
  const { sources, covered } = coverOf(matches, keysOf(substance));
  // An answer may restate the query to frame what it found, but a mere echo of the query has found nothing.
  const addsToQuery = substance.some(({ key }) => covered.has(key) && !asked.has(key));
  const missing = substance.filter(({ key }) => !covered.has(key) && !(addsToQuery && asked.has(key)));
  const weigh = ({ key, kind }: Term) =>
    index.has(key) ? WEIGHT_FOUND_ELSEWHERE : kind === 'name' ? WEIGHT_OF_NAME : 1;
  const weight = missing.reduce((sum, term) => sum + weigh(term), 0);
  // Spelled-out numbers are left to their weight: "one of the two" is seldom a figure.
  const addsFigure = missing.some(({ written }) => /\d/.test(written));
  return {
    sources,
    missing,
    isWide: sources.length === 0 || addsFigure || weight > WIDE_SHARE * substance.length,
    excess: Math.max(0, weight - PARAPHRASE_SHARE * substance.length),
  };
}

/**
 * The gaps that are more than rewording. One loose sentence is usually a paraphrase, while many are usually added
 * material, so the answer has one allowance, and the closest sentences use it first.
 */
export function beyondParaphrase(gaps: readonly Gap[]): Set<Gap> {
  const beyond = new Set<Gap>();
  let spent = 0;
  for (const gap of gaps.toSorted((a, b) => a.excess - b.excess)) {
    if (!gap.isWide) spent += gap.excess;
    if (gap.isWide || spent > ANSWER_ALLOWANCE) beyond.add(gap);
  }
  return beyond;
}
