import { likelihoodInterval } from './likelihood.js';

/** NaN for no values: an empty run has no score. */
export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** A 95% interval for the mean of scores from 0 to 1. It has a width even when every score is the same. */
export function meanInterval(values: readonly number[]): [number, number] {
  return likelihoodInterval(values, 0, 1);
}
