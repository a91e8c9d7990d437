/** One more than the highest rank. */
export declare const RANKS: number;
/**
 * A trace's place in the order of sampling: a 53-bit hash of its id, never 0. It runs for every span of an export,
 * where a cryptographic hash would cost as much as the parsing. Changing it changes every user's sample.
 */
export declare function rankOf(traceId: string): number;
