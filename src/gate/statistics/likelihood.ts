import { Z_95 } from './normal.js';

interface Tally {
  value: number;
  share: number;
}

/**
 * A 95% empirical-likelihood interval for the mean of values that are known to lie within `least` and `most`.
 *
 * It holds the mean of every distribution on that range that explains the sample nearly as well as the sample itself.
 * Those include distributions with some weight on a bound that was never observed, so unlike a t or bootstrap interval
 * it allows for the rare bad answer that a small golden set has not met yet.
 */
export function likelihoodInterval(values: readonly number[], least: number, most: number): [number, number] {
  if (values.length === 0) return [least, most];
  const counts = new Map<number, number>();
  for (const value of Float64Array.from(values).sort()) {
    const key = Math.min(most, Math.max(least, Math.round(value * 1e12) / 1e12));
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const commonest = [...counts.values()].reduce((a, b) => Math.max(a, b));
  const slack = cutoff(values.length - commonest) / (2 * values.length);
  const tallies = [...counts].map(([value, count]) => ({ value, share: count / values.length }));
  const distancesTo = (bound: number) => tallies.map(({ value, share }) => ({ value: Math.abs(bound - value), share }));
  return [least + leastMean(distancesTo(least), slack), most - leastMean(distancesTo(most), slack)];
}

/**
 * The limit on twice the log-likelihood ratio. The usual 3.84 is too small when nearly all values are the same, so it
 * rises to 5.99, which gives the rule of three, as the number of values that differ from the commonest falls to none.
 */
function cutoff(differing: number): number {
  const usual = Z_95 ** 2;
  return usual + (-2 * Math.log(0.05) - usual) / (1 + differing);
}

/**
 * The least mean of a distribution on [0, ∞) whose log-likelihood, per value, is within `slack` of the sample's.
 * By duality it is the maximum over shift ≥ 0 of exp(−slack) × (geometric mean of value + shift) − shift, which is
 * concave, so one bisection on the sign of its slope finds it.
 */
function leastMean(tallies: readonly Tally[], slack: number): number {
  const at = (shift: number) => {
    let logs = 0;
    let inverses = 0;
    for (const { value, share } of tallies) {
      logs += share * Math.log(value + shift);
      inverses += share / (value + shift);
    }
    const scaled = Math.exp(logs - slack);
    return { bound: scaled - shift, rising: scaled * inverses > 1 };
  };
  // The best shift can be of any order of magnitude, so its logarithm is bisected.
  let [low, high] = [-30, 10];
  while (high - low > 1e-4) {
    const middle = (low + high) / 2;
    if (at(Math.exp(middle)).rising) low = middle;
    else high = middle;
  }
  return Math.max(0, at(Math.exp(low)).bound);
}

/** A 95% interval for the mean of scores from 0 to 1. It has a width even when every score is the same. */
export const meanInterval = (values: readonly number[]): [number, number] => likelihoodInterval(values, 0, 1);
