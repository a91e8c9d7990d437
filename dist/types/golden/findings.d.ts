/** A fault in a golden file, thrown by code that does not know which file, or which line, it is reading. */
export declare class Fault extends Error {
    readonly line: number | undefined;
    constructor(message: string, line?: number);
}
/** What there is to say about one file. */
export declare class Findings {
    #private;
    readonly file: string;
    readonly notes: string[];
    readonly warnings: string[];
    constructor(file: string);
    get problems(): string[];
    problem(message: string, line?: number): void;
    warn(message: string, line?: number): void;
    /** Records a Fault as a problem and carries on, so that one run lists them all. */
    attempt<T>(line: number | undefined, read: () => T): T | undefined;
}
