export declare const FILE_SCHEME = "file://";
/** The path with its symlinks resolved, or undefined if nothing is there. */
export declare function realPath(path: string): string | undefined;
export declare function readTextFile(path: string, mostBytes: number): {
    text: string;
    encoding: string;
};
/** The files that cases name with file://. Each is read once, however many cases name it. */
export declare class ReferencedFiles {
    #private;
    constructor(realWorkspace: string);
    /** Whether a case in some other file names this one. */
    has(real: string): boolean;
    read(written: string, goldenFile: string): string;
}
