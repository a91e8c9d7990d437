/** Reads a file too large to be one string. Equal long strings, such as a passage of many cases, are kept once. */
export declare function streamJsonFile(path: string): unknown;
export declare function readJsonFile(path: string): unknown;
