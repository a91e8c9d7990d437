/**
 * Holm's adjusted p-values, in the input's order. They bound the chance of any false finding, however tests depend.
 * Each test's share of that chance is in proportion to its weight, which is 1 unless given.
 */
export declare function holm(ps: readonly number[], weights?: readonly number[]): number[];
