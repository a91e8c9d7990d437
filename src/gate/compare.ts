import type { CasesById, ReportCase } from '../model/case.js';
import type { Change, Comparison, Difference } from '../model/comparison.js';
import { mean } from '../model/figures.js';
import { indexById } from '../model/grouped.js';
import type { Limits } from '../model/limits.js';
import {
  isFlawed,
  isScored,
  refusedShare,
  type ScoredResult,
  type VariantResult,
  type VariantRun,
} from '../model/result.js';
import type { State } from '../model/states.js';
import { TOLERANCE } from '../text/wording.js';
import { HALLUCINATIONS, METRICS, type Metric, SCORE, SERIOUS_FLAWS } from './metrics.js';
import { holm } from './statistics/holm.js';
import { FEWEST_PAIRS, pairedTest, SIGNIFICANCE } from './statistics/paired.js';
import { latencyOf } from './summary.js';

export interface Pairing {
  cases: CasesById;
  limits: Limits;
}

interface Pair {
  goldenCase: ReportCase;
  now: ScoredResult;
  before: ScoredResult;
}

function pairsOf(variant: VariantRun, other: VariantRun, { cases }: Pairing): Pair[] {
  const theirs = indexById(other.cases.filter(isScored));
  return variant.cases.filter(isScored).flatMap((now) => {
    const [goldenCase, before] = [cases.get(now.id), theirs.get(now.id)];
    return goldenCase && before ? { goldenCase, now, before } : [];
  });
}

/** One measure's test, before any correction. */
export interface Test {
  measure: Metric;
  change: Change;
  detectable: number;
  /** How many pairs differ at all. */
  moved: number;
}

const gainOf = ({ better }: Metric, delta: number): number => (better === 'higher' ? delta : -delta);

function test(measure: Metric, pairs: readonly Pair[], limits: Limits): Test | undefined {
  const figures = pairs.flatMap((pair) => {
    const before = measure.of(pair.before, pair.goldenCase, limits);
    const now = measure.of(pair.now, pair.goldenCase, limits) ?? measure.ifLost;
    if (before === undefined || now === undefined) return [];
    const counted = now < before && measure.excuses?.(pair.now) ? before : now;
    return { id: pair.now.id, before, now: counted, delta: counted - before };
  });
  if (figures.length === 0) return undefined;
  // The test takes differences from −1 to 1, which a count of claims exceeds.
  const scale = figures.reduce((most, { before, now }) => Math.max(most, before, now), 1);
  const { delta, interval, p, detectable } = pairedTest(figures.map((each) => each.delta / scale));
  const change: Change = {
    delta: delta * scale,
    interval: [interval[0] * scale, interval[1] * scale],
    p,
    verdict: 'unclear',
    before: mean(figures.map(({ before }) => before)),
    now: mean(figures.map(({ now }) => now)),
    pairs: figures.length,
    cases: figures
      .filter((each) => gainOf(measure, each.delta) < -TOLERANCE)
      .sort((a, b) => gainOf(measure, a.delta - b.delta))
      .map(({ id }) => id),
  };
  return { measure, change, detectable, moved: figures.filter((each) => Math.abs(each.delta) >= TOLERANCE).length };
}

export function testsOf(variant: VariantRun, other: VariantRun, measures: readonly Metric[], pairing: Pairing): Test[] {
  const pairs = pairsOf(variant, other, pairing);
  return measures.flatMap((measure) => test(measure, pairs, pairing.limits) ?? []);
}

const verdictOf = (p: number, gain: number): Difference['verdict'] =>
  p >= SIGNIFICANCE ? 'unclear' : gain > 0 ? 'better' : 'worse';

/** Inventions in some answers are what the gate is for, and the hardest change to see, so they get half of the error. */
function weightsOf(tests: readonly Test[]): number[] {
  const chief = tests.some(({ measure }) => measure === SERIOUS_FLAWS) ? SERIOUS_FLAWS : HALLUCINATIONS;
  const chiefs = tests.filter(({ measure }) => measure === chief).length;
  return tests.map(({ measure }) => (measure === chief ? Math.max(1, (tests.length - chiefs) / chiefs) : 1));
}

/**
 * Corrects the tests of many measures together, in place. The gate acts on "worse" alone, so each direction is a family
 * of one-sided tests, though no p falls below its two-sided value. A test with too few differing pairs to be significant
 * takes no share of the error, so that a measure that never moves costs the others nothing.
 */
export function correctTogether(tests: readonly Test[]): void {
  const able = tests.filter(({ moved }) => moved >= FEWEST_PAIRS);
  const gains = able.map(({ measure, change }) => gainOf(measure, change.delta));
  const toward = (sign: number) =>
    holm(
      able.map(({ change }, index) => (Math.sign(gains[index] ?? 0) === sign ? change.p / 2 : 1)),
      weightsOf(able),
    );
  const [worse, better] = [toward(-1), toward(1)];
  for (const [index, { change }] of able.entries()) {
    change.p = Math.max(change.p, Math.min(worse[index] ?? 1, better[index] ?? 1));
    change.verdict = verdictOf(change.p, gains[index] ?? 0);
  }
}

/** Applies Holm's correction to one family of two-sided tests, in place, and gives each its verdict. */
function correct(scores: readonly Difference[], flawedShares: readonly Difference[]): void {
  const family = [...scores, ...flawedShares];
  const corrected = holm(family.map(({ p }) => p));
  for (const [index, difference] of family.entries()) {
    difference.p = corrected[index] ?? 1;
    difference.verdict = verdictOf(difference.p, index < scores.length ? difference.delta : -difference.delta);
  }
}

const differenceOf = ({ change: { delta, interval, p, verdict } }: Test): Difference => ({
  delta,
  interval,
  p,
  verdict,
});

/** Tests the change in the error rate, which the other tests cannot see, since they pair only scored cases. */
function errorChange(variant: VariantRun, base: VariantRun): Pick<Comparison, 'errors'> {
  const hadError = new Map(base.cases.map((result) => [result.id, !isScored(result)]));
  const shared = variant.cases.filter(({ id }) => hadError.has(id));
  const deltas = shared.map((result) => Number(!isScored(result)) - Number(hadError.get(result.id)));
  const cases = shared.filter((_, index) => deltas[index] === 1).map(({ id }) => id);
  if (cases.length === 0) return {};
  const { delta, interval, p } = pairedTest(deltas);
  return { errors: { delta, interval, p, verdict: verdictOf(p, -delta), cases } };
}

export function idsByState({ cases }: VariantRun): Pick<Comparison, 'broken' | 'fixed' | 'known' | 'flaky'> {
  const inState = (state: State) => cases.flatMap((each) => (isScored(each) && each.state === state ? each.id : []));
  return { broken: inState('broken'), fixed: inState('fixed'), known: inState('known'), flaky: inState('flaky') };
}

/** A doubling that is over in less than this is the runner's noise. */
const LEAST_SLOWDOWN_MS = 500;

function slowdown(variant: VariantRun, base: VariantRun): Pick<Comparison, 'latency'> {
  const [now, before] = [variant, base].map(({ cases }) => latencyOf(cases, 'answer_ms')?.median);
  const hasDoubled =
    now !== undefined && before !== undefined && now >= Math.max(2 * before, before + LEAST_SLOWDOWN_MS);
  return hasDoubled ? { latency: { before, now } } : {};
}

/** Pairs two sides by case id. The verdicts are left to `correct`. Undefined when no case is scored on both. */
function compare(variant: VariantResult, other: VariantRun, against: Comparison['against'], pairing: Pairing) {
  const { limits } = pairing;
  const pairs = pairsOf(variant, other, pairing);
  const tests = (against === 'base' ? METRICS : [SCORE, HALLUCINATIONS]).flatMap(
    (each) => test(each, pairs, limits) ?? [],
  );
  const [score, flawed] = [SCORE, HALLUCINATIONS].map((wanted) => tests.find(({ measure }) => measure === wanted));
  if (!score || !flawed) return undefined;

  const hasFlaw = (result: ScoredResult) => isFlawed(result, limits.flaws);
  const isRefused = (result: ScoredResult) => pairing.cases.get(result.id)?.answerable && refusedShare(result) >= 0.5;
  const idsWhere = (holds: (pair: Pair) => unknown) => pairs.filter(holds).map(({ now }) => now.id);
  const comparison: Comparison = {
    variant: variant.name,
    against,
    ...differenceOf(score),
    pairs: score.change.pairs,
    detectable: score.detectable,
    flawed: differenceOf(flawed),
    newly_flawed: idsWhere(({ now, before }) => hasFlaw(now) && !hasFlaw(before)),
    newly_refused: idsWhere(({ now, before }) => isRefused(now) && !isRefused(before)),
    fixed: idsWhere(({ now, before }) => hasFlaw(before) && !hasFlaw(now) && !isRefused(now)),
    ...(against === 'base' && {
      measures: Object.fromEntries(tests.map(({ measure, change }) => [measure.key, change])),
      ...errorChange(variant, other),
      ...idsByState(variant),
      ...slowdown(variant, other),
    }),
  };
  return { comparison, tests, gated: variant.gated };
}

const flawedOf = (comparisons: readonly Comparison[]): Difference[] => comparisons.map(({ flawed }) => flawed);

/** Each other variant against `reference`, with both measures of all of them as one family. */
export function compareWith(
  reference: VariantResult,
  variants: readonly VariantResult[],
  pairing: Pairing,
): Comparison[] {
  const comparisons = variants.flatMap((variant) =>
    variant === reference ? [] : (compare(variant, reference, 'control', pairing)?.comparison ?? []),
  );
  correct(comparisons, flawedOf(comparisons));
  return comparisons;
}

/** The gated variants are a family of their own, so that false regressions stay within 5% for the gate as a whole. */
export function compareWithBase(
  variants: readonly VariantResult[],
  base: readonly VariantRun[],
  pairing: Pairing,
): Comparison[] {
  const compared = variants.flatMap((variant) => {
    const before = base.find(({ name }) => name === variant.name);
    return (before && compare(variant, before, 'base', pairing)) ?? [];
  });
  for (const isGated of [true, false]) {
    const family = compared.filter(({ gated }) => gated === isGated);
    correct(
      family.map(({ comparison }) => comparison),
      [],
    );
    correctTogether(family.flatMap(({ tests }) => tests));
  }
  const comparisons = compared.map(({ comparison }) => comparison);
  correct([], flawedOf(comparisons));
  return comparisons;
}

export const baseComparisonOf = (comparisons: readonly Comparison[], name: string): Comparison | undefined =>
  comparisons.find(({ against, variant }) => against === 'base' && variant === name);
