import { TOLERANCE } from '../../text/wording.js';
import { normalTail } from './normal.js';

/** Bounds on the exact part of the test: the distinct totals held at once, and those visited in all. */
const MOST_TOTALS = 2048;
const MOST_WORK = 60_000;

/** The distinct totals that random signs give some sizes, in ascending order, and the chance of each. */
interface Distribution {
  totals: number[];
  chances: number[];
}

/**
 * The two-sided p-value of the sign-flip permutation test: the chance of a total this far from 0, if each difference
 * were as likely to have had the other sign.
 *
 * The largest differences are enumerated exactly, and any left when the budget is spent enter as one normal term.
 * What spoils a normal approximation is a few large terms, and those are the ones counted exactly. Nothing is sampled,
 * so p has neither a seed nor a floor.
 */
export function signFlipP(differences: readonly number[]): number {
  const differing = Float64Array.from(differences.filter((difference) => Math.abs(difference) >= TOLERANCE)).sort();
  const observed = Math.abs(differing.reduce((sum, difference) => sum + difference, 0));
  if (observed < TOLERANCE) return 1;

  const sizes = differing.map(Math.abs).sort().reverse();
  let exact: Distribution = { totals: [0], chances: [1] };
  let taken = 0;
  let work = 0;
  for (const size of sizes) {
    if (exact.totals.length > MOST_TOTALS || work > MOST_WORK) break;
    exact = withEitherSign(exact, size);
    work += exact.totals.length;
    taken++;
  }

  const spread = Math.sqrt(sizes.subarray(taken).reduce((sum, size) => sum + size * size, 0));
  const target = observed - (spread > 0 ? continuityCorrection(sizes) : TOLERANCE);
  const reaches = (total: number) => (spread > 0 ? normalTail((target - total) / spread) : Number(total >= target));
  const tail = exact.totals.reduce((sum, total, index) => sum + (exact.chances[index] ?? 0) * reaches(total), 0);
  return Math.min(1, 2 * tail);
}

/** Merges the totals less `size` with the totals plus `size`. Joining equal ones keeps the list short on real scores. */
function withEitherSign({ totals, chances }: Distribution, size: number): Distribution {
  const next: Distribution = { totals: [], chances: [] };
  let minus = 0;
  let plus = 0;
  while (plus < totals.length) {
    const lower = (totals[minus] ?? Infinity) - size;
    const upper = (totals[plus] ?? Infinity) + size;
    const total = Math.min(lower, upper);
    let chance = 0;
    if (lower - total < TOLERANCE) chance += chances[minus++] ?? 0;
    if (upper - total < TOLERANCE) chance += chances[plus++] ?? 0;
    next.totals.push(total);
    next.chances.push(chance / 2);
  }
  return next;
}

/** Half the gap between possible totals when every size is a multiple of the smallest, as with flawed shares. */
function continuityCorrection(descending: Float64Array): number {
  const smallest = descending.at(-1) ?? 0;
  const isMultiple = (size: number) => Math.abs(size - smallest * Math.round(size / smallest)) < TOLERANCE;
  return descending.every(isMultiple) ? smallest : 0;
}
