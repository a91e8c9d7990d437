// Whether one side has a fault far more often than the other. The test is sequential: it is taken again after each
// new answer, and says when to stop. bench/statistics.md has its error rates, by which these numbers were chosen.
import type { Sightings } from '../../model/fault.js';

/** A beta distribution, as the sightings and the misses that it is worth. */
type Prior = readonly [seen: number, missed: number];

const USUALLY: Prior = [16, 4];
const HARDLY_EVER: Prior = [0.35, 8];
const ANY_RATE: Prior = [1, 1];

/** The odds that confirm a change. Each case is one more chance of a false alarm, so a larger set needs more. */
const CONFIRMING_ODDS = 8000;
const CASES_COVERED = 200;
/** A fault that is seen once starts far above this, so it is dropped only after it has stayed away. */
const DISMISSING_ODDS = 2;

export const MOST_ANSWERS = 30;

/** The logarithm of the chance of these sightings, in the order in which they came. */
function logChance({ seen, of }: Sightings, [a, b]: Prior): number {
  let sum = 0;
  for (let index = 0; index < of; index++) {
    sum += Math.log((index < seen ? a + index : b + index - seen) / (a + b + index));
  }
  return sum;
}

/** Weighs "`having` usually has it, and `lacking` hardly ever" against "both have it equally often". */
export function weighSightings(
  having: Sightings,
  lacking: Sightings,
  cases: number,
): 'confirmed' | 'dismissed' | 'open' {
  const pooled = { seen: having.seen + lacking.seen, of: having.of + lacking.of };
  const odds = Math.exp(logChance(having, USUALLY) + logChance(lacking, HARDLY_EVER) - logChance(pooled, ANY_RATE));
  if (odds >= CONFIRMING_ODDS * Math.max(1, cases / CASES_COVERED)) return 'confirmed';
  return odds < DISMISSING_ODDS || Math.max(having.of, lacking.of) >= MOST_ANSWERS ? 'dismissed' : 'open';
}
