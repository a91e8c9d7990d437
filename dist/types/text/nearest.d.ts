/** The candidate that `name` is most likely a misspelling of, if any is close enough. */
export declare function nearest(name: string, candidates: Iterable<string>): string | undefined;
/** ` Did you mean "x"?`, or nothing, to append to a message. */
export declare function didYouMean(name: string, candidates: Iterable<string>): string;
/**
 * Whether `name` is `word` with a slip of the pen: one letter wrong, two swapped, or two wrong in a long word. This is
 * stricter than `nearest`, for names that may well be right as they are: `messages` is no misspelling of `passages`.
 */
export declare function isSlipOf(name: string, word: string): boolean;
