export type Format = 'yaml' | 'json' | 'jsonl' | 'csv' | 'xlsx' | 'parquet';
export declare const FORMATS: ReadonlyMap<string, Format>;
export declare const isBinary: (name: string) => boolean;
export interface GoldenFile {
    /** Relative to the working directory, with forward slashes. */
    name: string;
    real: string;
    /** Named by itself, and not found through a folder or a glob. */
    isNamed: boolean;
    /** What a program handed over, which stands for the file's content. */
    rows?: readonly unknown[];
}
/** Turns the `golden` setting into files: in the order given, and within a folder or glob by code unit. */
export declare class FileFinder {
    #private;
    readonly problems: string[];
    readonly warnings: string[];
    constructor(cwd: string, realWorkspace: string);
    get files(): GoldenFile[];
    find(pattern: string): Promise<void>;
}
