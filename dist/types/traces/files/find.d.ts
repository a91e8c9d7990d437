export declare const STANDARD_INPUT = "-";
export interface ExportFile {
    /** Relative to the working directory, with forward slashes. */
    name: string;
    /** Absolute, or `STANDARD_INPUT`. */
    path: string;
}
/** The files that the paths name, each once, with a note about any that were passed over. */
export declare function findExports(paths: readonly string[], cwd: string, exclude: readonly string[]): Promise<{
    files: ExportFile[];
    notes: string[];
}>;
