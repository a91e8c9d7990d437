/** `1 case`, `1,200 cases`. */
export declare function count(amount: number, noun: string, plural?: string): string;
/** `a, b, c and 4 more`. */
export declare function listSome(items: readonly string[], most?: number): string;
/** The text on one line, cut to `most` characters with an ellipsis. */
export declare function excerpt(text: string, most: number): string;
/** Differences smaller than this are floating-point noise: a mean of 0.8499999999 meets a threshold of 0.85. */
export declare const TOLERANCE = 1e-9;
/** A score with two decimals, and more where two would show 0.8496 as its limit of 0.85, or 0.996 as perfect. */
export declare function formatScore(value: number, limit?: number | null): string;
/** A share as a percentage, never rounded onto its limit, to none or to all. */
export declare function formatShare(value: number, limit?: number | null): string;
/** A limit, with every digit that the user wrote. */
export declare const formatScoreLimit: (limit: number) => string;
export declare const formatShareLimit: (limit: number) => string;
/** A change in a score, with its sign. */
export declare function formatChange(delta: number): string;
export declare function formatCost(usd: number | null): string;
export declare function formatDuration(ms: number): string;
