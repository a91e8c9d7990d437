/**
 * A 95% empirical-likelihood interval for the mean of values that are known to lie within `least` and `most`.
 *
 * It holds the mean of every distribution on that range that explains the sample nearly as well as the sample itself.
 * Those include distributions with some weight on a bound that was never observed, so unlike a t or bootstrap interval
 * it allows for the rare bad answer that a small golden set has not met yet.
 */
export declare function likelihoodInterval(values: readonly number[], least: number, most: number): [number, number];
/** A 95% interval for the mean of scores from 0 to 1. It has a width even when every score is the same. */
export declare const meanInterval: (values: readonly number[]) => [number, number];
