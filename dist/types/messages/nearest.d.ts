/** The candidate that `name` is most likely a misspelling of, if any is close enough. */
export declare function nearest(name: string, candidates: Iterable<string>): string | undefined;
/** ` Did you mean "x"?`, or nothing, to append to a message. */
export declare function didYouMean(name: string, candidates: Iterable<string>): string;
