/** Replaces a file by a rename: it is never half written, and never written through a link that came with a checkout. */
export declare function writePieces(path: string, pieces: Iterable<string>): void;
