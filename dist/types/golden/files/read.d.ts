import { type FileLog } from '../file-log.js';
/** The path with its symlinks resolved, or undefined if nothing is there. */
export declare function realPath(path: string): string | undefined;
export declare function readBytes(path: string, mostBytes: number): Uint8Array;
/** `label` says which file this is, when it is not the one that `log` is about. */
export declare function readTextFile(path: string, mostBytes: number, log: FileLog, label?: string): string;
/** The files that cases name with file://. Each is read once, and the cases that name it share one string. */
export declare class ReferencedFiles {
    #private;
    constructor(realWorkspace: string);
    /** Whether a case in some other file names this one. */
    has(real: string): boolean;
    read(written: string, goldenFile: string, log: FileLog): string;
    /** The real path of a file that a golden file names. */
    locate(written: string, goldenFile: string): string;
}
