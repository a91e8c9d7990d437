import type { GeneratedCase } from './to-case.js';
/** The YAML file that cases go to: a new one, or one from an earlier run, of which no line is changed. */
export declare class GeneratedFile {
    #private;
    /** Relative to the working directory, with forward slashes. */
    readonly name: string;
    /** `to`, or else generated.yml in the first folder of the golden set. */
    constructor(to: string | undefined, golden: readonly string[], cwd: string);
    /** Throws, before anything is paid for, whatever `add` would. Returns the ids that were written here before. */
    check(): Promise<string[]>;
    /** Reads the file afresh, since it may have been edited while the cases were written. */
    add(cases: readonly GeneratedCase[]): Promise<void>;
}
