/** NaN for no values: an empty run has no score. */
export declare function mean(values: readonly number[]): number;
/** A 95% interval for the mean of scores from 0 to 1. It has a width even when every score is the same. */
export declare function meanInterval(values: readonly number[]): [number, number];
