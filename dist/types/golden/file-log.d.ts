/** A fault in a golden file, thrown by code that does not know which file, or which line, it is reading. */
export declare class Fault extends Error {
    readonly line: number | undefined;
    constructor(message: string, line?: number);
}
/** What there is to say about one file. */
export declare class FileLog {
    #private;
    readonly file: string;
    readonly notes: string[];
    readonly warnings: string[];
    /** Unquoted YAML text that a comment ends. It matters only once the text turns out to be judged. */
    readonly cuts: {
        kept: string;
        comment: string;
        line: number;
    }[];
    constructor(file: string);
    get problems(): string[];
    problem(message: string, line?: number): void;
    warn(message: string, line?: number): void;
    /** For what every row of a column would repeat. */
    warnOnce(topic: string, message: string, line?: number): void;
    /** Records a Fault as a problem and carries on, so that one run lists them all. */
    attempt<T>(line: number | undefined, read: () => T): T | undefined;
}
