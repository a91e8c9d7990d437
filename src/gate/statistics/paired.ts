import { mean } from '../../model/figures.js';
import { TOLERANCE } from '../../text/wording.js';
import { likelihoodInterval } from './likelihood.js';
import { normalDeviate, Z_95, Z_POWER_80 } from './normal.js';
import { signFlipP } from './sign-flip.js';

/** A change is significant when its p is below this. */
export const SIGNIFICANCE = 0.05;

/** Five pairs that all move the same way have p = 2/32, so no fewer than six can be significant. */
export const FEWEST_PAIRS = 6;

export interface PairedTest {
  /** The mean difference. */
  delta: number;
  /** A 95% interval for it, which leaves out 0 exactly when `p` is significant. */
  interval: [number, number];
  /** Two-sided, and not corrected for multiple comparisons. */
  p: number;
  /** Roughly the least true difference, spread over the cases, that these pairs would show 80% of the time. */
  detectable: number;
}

/** Tests per-case differences, from −1 to 1, against "nothing changed". Their order does not matter. */
export function pairedTest(differences: readonly number[]): PairedTest {
  if (differences.length === 0) return { delta: 0, interval: [-1, 1], p: 1, detectable: 1 };
  // Sorted, so that not even the rounding of a sum depends on the order of the cases.
  const sorted = differences.map((value) => (Math.abs(value) < TOLERANCE ? 0 : value)).sort((a, b) => a - b);
  const delta = mean(sorted);
  const p = signFlipP(sorted);
  return {
    delta,
    interval: agreeingWithTest(likelihoodInterval(sorted, -1, 1), delta, p),
    p,
    detectable: detectableDifference(sorted, delta),
  };
}

/** The interval and the test are different methods. Where they disagree about 0 the test wins, as it sets the verdict. */
function agreeingWithTest([low, high]: [number, number], delta: number, p: number): [number, number] {
  if (p >= SIGNIFICANCE) return [Math.min(low, 0), Math.max(high, 0)];
  if (low > 0 || high < 0) return [low, high];
  // The end that a normal estimate with this delta and this p would have.
  const nearEnd = delta * (1 - Z_95 / normalDeviate(p / 2));
  return delta > 0 ? [nearEnd, high] : [low, nearEnd];
}

/**
 * Solves n × d² = (z₀.₉₇₅ + z₀.₈)² × (variance + d × step) for d. The textbook formula lacks the last term: a change
 * arrives in steps, a claim or a whole answer at a time, and so brings noise of its own.
 */
function detectableDifference(differences: readonly number[], delta: number): number {
  const pairs = differences.length;
  if (pairs < FEWEST_PAIRS) return 1;
  const variance = differences.reduce((sum, value) => sum + (value - delta) ** 2, 0) / (pairs - 1);
  const sizes = differences.filter((value) => value !== 0).map(Math.abs);
  const step = sizes.length > 0 ? mean(sizes) : 0;
  const factor = (Z_95 + Z_POWER_80) ** 2 / pairs;
  const half = (factor * step) / 2;
  // However quiet the pairs are, a change in this share of the cases is missed by all of them one time in twenty.
  const unseen = 1 - SIGNIFICANCE ** (1 / pairs);
  return Math.min(1, Math.max(unseen, half + Math.sqrt(half ** 2 + factor * variance)));
}
