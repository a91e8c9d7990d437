/**
 * The value as JSON, in pieces, with each item of a long list on its own line. A large report as one string would
 * take more memory than the rest of the run.
 */
export declare function jsonPieces(value: unknown): Generator<string>;
