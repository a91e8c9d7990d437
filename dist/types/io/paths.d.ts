/** Paths in reports and globs read the same on every system. */
export declare const forwardSlashes: (path: string) => string;
export declare function isWithin(folder: string, path: string): boolean;
