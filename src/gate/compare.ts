import type { Comparison, Difference } from '../model/comparison.js';
import type { Limits } from '../model/limits.js';
import type { ScoredResult, VariantResult } from '../model/result.js';
import { isScored } from '../model/result.js';
import { TOLERANCE } from '../text/wording.js';
import { type CasesById, countedScore, flawedShare, isMostlyFlawed, refusedShare } from './case-score.js';
import { holm } from './statistics/holm.js';
import { pairedTest, SIGNIFICANCE } from './statistics/paired.js';

export interface Pairing {
  cases: CasesById;
  refusals: Limits['refusals'];
}

/** Pairs two sides by case id. The verdicts are left to `correct`. Undefined when no case is scored on both. */
function pair(
  variant: VariantResult,
  other: VariantResult,
  against: Comparison['against'],
  { cases, refusals }: Pairing,
) {
  const theirs = new Map(other.cases.filter(isScored).map((result) => [result.id, result]));
  const pairs = variant.cases.filter(isScored).flatMap((now) => {
    const before = theirs.get(now.id);
    return before ? [{ now, before }] : [];
  });
  const scores = pairs.flatMap(({ now, before }) => {
    const [a, b] = [countedScore(now, cases, refusals), countedScore(before, cases, refusals)];
    return a === null || b === null ? [] : a - b;
  });
  if (scores.length === 0) return undefined;

  const { detectable, ...score } = pairedTest(scores);
  const { detectable: _, ...flawed } = pairedTest(
    pairs.map(({ now, before }) => flawedShare(now) - flawedShare(before)),
  );
  const refuses = (result: ScoredResult) => cases.get(result.id)?.answerable !== false && refusedShare(result) >= 0.5;
  const idsWhere = (holds: (now: ScoredResult, before: ScoredResult) => boolean) =>
    pairs.filter(({ now, before }) => holds(now, before)).map(({ now }) => now.id);
  const comparison: Comparison = {
    variant: variant.name,
    against,
    ...score,
    verdict: 'unclear',
    pairs: scores.length,
    detectable,
    flawed: { ...flawed, verdict: 'unclear' },
    newly_flawed: idsWhere((now, before) => isMostlyFlawed(now) && !isMostlyFlawed(before)),
    newly_refused: idsWhere((now, before) => refuses(now) && !refuses(before)),
    fixed: idsWhere((now, before) => isMostlyFlawed(before) && !isMostlyFlawed(now) && !refuses(now)),
  };
  return comparison;
}

/** Applies Holm's correction to one family of tests, in place, and gives each its verdict. */
function correct(scores: readonly Difference[], flawedShares: readonly Difference[]): void {
  const family = [...scores, ...flawedShares];
  const corrected = holm(family.map(({ p }) => p));
  for (const [index, difference] of family.entries()) {
    const gain = index < scores.length ? difference.delta : -difference.delta;
    difference.p = corrected[index] ?? 1;
    difference.verdict = difference.p >= SIGNIFICANCE ? 'unclear' : gain > 0 ? 'better' : 'worse';
  }
}

const flawedOf = (comparisons: readonly Comparison[]): Difference[] => comparisons.map(({ flawed }) => flawed);

/** Each other variant against `reference`, with both measures of all of them as one family. */
function compareWith(reference: VariantResult, variants: readonly VariantResult[], pairing: Pairing): Comparison[] {
  const comparisons = variants.flatMap((variant) =>
    variant === reference ? [] : (pair(variant, reference, 'control', pairing) ?? []),
  );
  correct(comparisons, flawedOf(comparisons));
  return comparisons;
}

export function compareWithControl(variants: readonly VariantResult[], pairing: Pairing): Comparison[] {
  return variants[0] ? compareWith(variants[0], variants, pairing) : [];
}

/** The gated variants' means are a family of their own, so that false regressions stay within 5% for the gate as a whole. */
export function compareWithBase(
  variants: readonly VariantResult[],
  base: readonly VariantResult[],
  pairing: Pairing,
): Comparison[] {
  const comparisons = variants.flatMap((variant) => {
    const before = base.find(({ name }) => name === variant.name);
    return (before && pair(variant, before, 'base', pairing)) ?? [];
  });
  const isGated = (comparison: Comparison) => variants.some(({ name, gated }) => gated && name === comparison.variant);
  correct(comparisons.filter(isGated), []);
  correct(
    comparisons.filter((comparison) => !isGated(comparison)),
    [],
  );
  correct([], flawedOf(comparisons));
  return comparisons;
}

export const baseComparisonOf = (comparisons: readonly Comparison[], name: string): Comparison | undefined =>
  comparisons.find(({ against, variant }) => against === 'base' && variant === name);

/** Significantly behind on one measure, and not ahead on the other. */
function isBehind({ verdict, delta, flawed }: Comparison): boolean {
  return (verdict === 'worse' && flawed.verdict !== 'better') || (flawed.verdict === 'worse' && delta <= TOLERANCE);
}

/** The variant with the highest score, if every other one is significantly behind it. */
export function findWinner(
  variants: readonly VariantResult[],
  againstControl: readonly Comparison[],
  pairing: Pairing,
): string | null {
  const [leader] = variants.toSorted(
    (a, b) => (b.score ?? -1) - (a.score ?? -1) || (a.hallucination_rate ?? 1) - (b.hallucination_rate ?? 1),
  );
  if (!leader || variants.length < 2) return null;
  const others = leader === variants[0] ? againstControl : compareWith(leader, variants, pairing);
  return others.length === variants.length - 1 && others.every(isBehind) ? leader.name : null;
}
