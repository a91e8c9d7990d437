import type { Match, SourcePiece } from './sources.js';
import { isSpecific, substanceOf, type TextTerm } from './terms.js';

/** A claim is taken from a sentence that holds this share of its words. */
const TAKEN_SHARE = 0.75;
/** How many terms on either side make up a term's surroundings. */
const REACH = 3;
/** The likeness of two terms with one direct neighbour in common. */
const SAME_SLOT = 1;
const MOST_CANDIDATES = 20;
/** Leaves out long runs of data: comparing every term of two such sentences is slow, and means little. */
const MOST_PAIRS = 6000;
const MOST_QUANTITIES = 24;
/** How many words a copy may leave out between its first and its last. */
const MOST_SKIPPED = 1;

export interface Conflict {
  source: SourcePiece;
  /** Whether the claim is otherwise that sentence word for word. In a reworded one, the likeness is too often chance. */
  isCopy: boolean;
}

const isQuantity = ({ kind }: TextTerm): boolean => kind !== 'word' && kind !== 'general' && kind !== 'name';

/** Finds the passage sentence that a claim was taken from, if the claim changes a number, period or negation. */
export function findConflict(claim: readonly TextTerm[], all: readonly Match[]): Conflict | undefined {
  if (claim.filter(isQuantity).length > MOST_QUANTITIES) return undefined;
  const matches = all.filter(({ source }) => !source.cell && source.terms.length * claim.length <= MOST_PAIRS);
  if (matches.some(({ source }) => isSame(claim, source.terms))) return undefined;
  // Looks for the original by the claim's other words, since an edit may have put in its quantities or an "always".
  const words = new Set(
    substanceOf(claim).flatMap((term) => (isQuantity(term) || term.written === 'always' ? [] : term.key)),
  );
  const shared = matches.map((match) => match.keys.filter((key) => words.has(key)).length);
  const most = shared.reduce((a, b) => Math.max(a, b), 0);
  if (most === 0 || most < TAKEN_SHARE * words.size) return undefined;
  const origins = closest(claim, matches.filter((_, at) => shared[at] === most).slice(0, MOST_CANDIDATES));
  const isWhole = most === words.size;
  const others = matches.slice(0, MOST_CANDIDATES);

  const isChanged = (origin: SourcePiece) =>
    claim.some((_, at) => {
      const fit = fitOfChange(claim, at, origin.terms, isWhole);
      if (fit === undefined) return false;
      // A claim may join two sentences. If one has all its words, though, the other must fit better to count.
      return !others.some(({ source }) =>
        bearsOut(source.terms, claim, at, isWhole && source !== origin ? fit + 1 / REACH : fit),
      );
    });
  const [source] = origins;
  if (source === undefined || !origins.every(isChanged)) return undefined;
  // Where the passages give both figures for the same thing, the answer has only picked one.
  const figures = claim.filter(({ kind, key }) => kind === 'number' && !source.keys.has(key));
  const isDisputed = others.some(
    ({ keys }) => figures.some(({ key }) => keys.includes(key)) && keys.filter((key) => words.has(key)).length > 1,
  );
  const mayBeEqual = figures.some((figure) => mayRestate(figure, source.terms));
  return { source, isCopy: !isDisputed && !mayBeEqual && isCopyOf(claim, source.terms) };
}

/** Another number may be the same amount: $12.5 for $12.50, or in another unit, as 2 days for 48 hours. */
function mayRestate({ key, unit }: TextTerm, source: readonly TextTerm[]): boolean {
  const numbers = source.filter(({ kind }) => kind === 'number');
  if (unit === undefined) return false;
  const alike = numbers.filter((other) => other.unit === unit);
  return alike.length > 0
    ? alike.some((other) => Number(other.key) === Number(key))
    : numbers.some((other) => other.unit);
}

const isSame = (a: readonly TextTerm[], b: readonly TextTerm[]): boolean =>
  a.length === b.length &&
  a.every((term, at) => term.key === b[at]?.key && term.unit === b[at].unit && term.negated === b[at].negated);

/** Whether the claim is most of the source, with its words in the same order and its quantities in the same places. */
function isCopyOf(claim: readonly TextTerm[], source: readonly TextTerm[]): boolean {
  const [copy, original] = [outlineOf(claim), outlineOf(source)];
  const numbersIn = (terms: readonly TextTerm[]) => terms.filter(({ kind }) => kind === 'number').length;
  if (2 * copy.length < original.length || numbersIn(claim) > Math.max(1, numbersIn(source))) return false;
  // Two more negations are a rewording: "not possible without" for "needs".
  if (negationsIn(claim) > negationsIn(source) + 1) return false;
  return original.some((_, start) => {
    let found = 0;
    for (const key of original.slice(start, start + copy.length + MOST_SKIPPED)) if (key === copy[found]) found++;
    return found === copy.length;
  });
}

const negationsIn = (terms: readonly TextTerm[]): number =>
  [...new Set(terms.map(({ clause }) => clause))].reduce((sum, { negations }) => sum + negations, 0);

/** The specific words, with one blank for each run of quantities. */
const outlineOf = (terms: readonly TextTerm[]): string[] =>
  terms
    .filter((term) => isSpecific(term) && !/^always$|(?<!dai|week|month|year|hour)ly$/.test(term.written))
    .map((term) => (isQuantity(term) ? '' : term.key))
    .filter((key, at, keys) => key !== '' || keys[at - 1] !== '');

/** Of sentences that share equally many words with the claim, those that have them most nearly in its order. */
function closest(claim: readonly TextTerm[], matches: readonly Match[]): SourcePiece[] {
  if (matches.length === 1) return matches.map(({ source }) => source);
  const hasPair = (terms: readonly TextTerm[], at: number) =>
    terms.some(({ key }, j) => key === claim[at]?.key && terms[j - 1]?.key === claim[at - 1]?.key);
  const scores = matches.map(({ source }) => claim.filter((_, at) => hasPair(source.terms, at)).length);
  const best = Math.max(...scores);
  return matches.flatMap(({ source }, at) => (scores[at] === best ? source : []));
}

/** How alike the surroundings of two terms are; nearer neighbours count for more. */
function likeness(a: readonly TextTerm[], i: number, b: readonly TextTerm[], j: number): number {
  let sum = 0;
  for (let step = 1; step <= REACH; step++) {
    for (const offset of [-step, step]) {
      const [x, y] = [a[i + offset], b[j + offset]];
      if (x !== undefined && x.key === y?.key) sum += 1 / step;
    }
  }
  return sum;
}

/** Negations are counted by clause, since "no refunds are given" and "refunds are not given" agree. */
const negates = (a: TextTerm, b: TextTerm): boolean =>
  a.negated &&
  !b.negated &&
  !b.nearlyNegated &&
  a.clause.negations > b.clause.negations + Math.max(0, b.clause.nearNegations - a.clause.nearNegations);

const agree = (a: TextTerm, b: TextTerm): boolean =>
  a.key === b.key && (a.unit ?? b.unit) === (b.unit ?? a.unit) && !negates(a, b) && !negates(b, a);

function bearsOut(source: readonly TextTerm[], claim: readonly TextTerm[], at: number, fit: number): boolean {
  const term = claim[at];
  return source.some((other, j) => term && agree(term, other) && likeness(claim, at, source, j) >= fit);
}

/** How well the claim's term fits the place of a source term that says otherwise, if there is such a place. */
function fitOfChange(claim: readonly TextTerm[], at: number, source: readonly TextTerm[], isWhole: boolean) {
  const term = claim[at];
  if (term === undefined) return undefined;
  let best: number | undefined;
  for (const [j, other] of source.entries()) {
    // Units are compared through their numbers.
    const isRival = other.key === term.key || (other.kind === term.kind && isQuantity(term) && term.kind !== 'unit');
    if (!isRival || agree(term, other)) continue;
    const fit = likeness(claim, at, source, j);
    // "One hour (60 minutes)" gives the source's period as well.
    if (other.kind === 'period' && other.key !== term.key && claim.some(({ key }) => key === other.key)) continue;
    const isMoved = other.key !== term.key && source.some(({ key }) => key === term.key);
    // With all of the claim's words and nothing that it could mean instead, the sentence need not share its order.
    const isPlain = isWhole && (other.key === term.key || source.filter(({ kind }) => kind === term.kind).length === 1);
    const least = isMoved ? 2 * SAME_SLOT : isPlain ? 0 : SAME_SLOT;
    if (fit >= least) best = Math.max(best ?? 0, fit);
  }
  return best;
}
