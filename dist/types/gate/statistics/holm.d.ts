/** Holm's adjusted p-values, in the input's order. They bound the chance of any false finding, however tests depend. */
export declare function holm(ps: readonly number[]): number[];
