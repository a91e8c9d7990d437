import { areNeighbours, type Match, type SourceIndex, type SourcePiece } from './sources.js';
import { keysOf, substanceOf, type TextTerm } from './terms.js';

/** What a claim says beyond the passage sentences that cover it best. */
export interface Gap {
  sources: SourcePiece[];
  missing: TextTerm[];
  /** Whether the claim is unsupported whatever the rest of the answer is like. */
  isWide: boolean;
  /** By how many words it exceeds what a paraphrase may reword. */
  excess: number;
  /** Settles ties, so that the order of an answer's sentences does not. */
  wording: string;
}

// Tuned together on the labelled answers that docs/accuracy.md names.
const WEIGHT_FOUND_ELSEWHERE = 0.5;
const WEIGHT_OF_NAME = 3;
const WIDE_SHARE = 0.5;
const PARAPHRASE_SHARE = 0.25;
const ANSWER_ALLOWANCE = 4;

export function measureGap(
  terms: readonly TextTerm[],
  matches: readonly Match[],
  asked: ReadonlySet<string>,
  index: SourceIndex,
): Gap {
  const substance = [...new Map(substanceOf(terms).map((term) => [term.key, term])).values()];
  const { sources, covered } = bestCover(matches, keysOf(substance));
  // An answer may restate the query to frame what it found, but a mere echo of the query has found nothing.
  const addsToQuery = substance.some(({ key }) => covered.has(key) && !asked.has(key));
  // Nor has "Aldwick has the oldest bridge", if all that the passages share with it is the name.
  const onlyNames = substance.every(
    ({ key, written }) => !covered.has(key) || (!asked.has(key) && /^\p{Lu}/u.test(written)),
  );
  const mayFrame = addsToQuery && (!onlyNames || sources.some(({ cell }) => cell));
  const missing = substance.filter(({ key }) => !covered.has(key) && !(mayFrame && asked.has(key)));
  const weigh = ({ key, kind }: TextTerm) =>
    index.has(key) ? WEIGHT_FOUND_ELSEWHERE : kind === 'name' ? WEIGHT_OF_NAME : 1;
  const weight = missing.reduce((sum, term) => sum + weigh(term), 0);
  // Spelled-out numbers are left to their weight: "one of the two" is seldom a figure.
  const addsFigure = missing.some(({ written }) => /\d/.test(written));
  return {
    sources,
    missing,
    isWide: sources.length === 0 || addsFigure || weight > WIDE_SHARE * substance.length,
    excess: Math.max(0, weight - PARAPHRASE_SHARE * substance.length),
    wording: terms.map(({ written }) => written).join(' '),
  };
}

/**
 * The gaps that are more than rewording. One loose sentence is usually a paraphrase, while many are usually added
 * material, so the answer has one allowance, and the closest sentences use it first.
 */
export function beyondParaphrase(gaps: readonly Gap[]): Set<Gap> {
  const beyond = new Set<Gap>();
  let spent = 0;
  for (const gap of gaps.toSorted(
    (a, b) => a.excess - b.excess || Number(a.wording > b.wording) - Number(a.wording < b.wording),
  )) {
    if (!gap.isWide) spent += gap.excess;
    if (gap.isWide || spent > ANSWER_ALLOWANCE) beyond.add(gap);
  }
  return beyond;
}

interface Cover {
  sources: SourcePiece[];
  covered: Set<string>;
}

const MOST_SOURCES = 3;
/** A field holds one fact, where a sentence holds several. */
const CELLS_A_SENTENCE = 5;
/** One shared word in a distant sentence is a coincidence. */
const LEAST_DISTANT_GAIN = 2;

/** Picks the few sentences that together hold most of the wanted keys. Each adds at least one. */
function bestCover(matches: readonly Match[], wanted: ReadonlySet<string>): Cover {
  const sources: SourcePiece[] = [];
  const covered = new Set<string>();
  for (let room = MOST_SOURCES * CELLS_A_SENTENCE; room > 0; ) {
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
        sources.some((source) => (source.cell && match.source.cell) || areNeighbours(source, match.source))
      ) {
        [best, most] = [match, gain];
      }
    }
    if (best === undefined) break;
    sources.push(best.source);
    room -= best.source.cell ? 1 : CELLS_A_SENTENCE;
    for (const key of best.keys) covered.add(key);
  }
  return { sources: sources.sort((a, b) => a.place - b.place), covered };
}
