import { type GoldenFile } from './files/find.js';
import { type FileCases, type FileReading } from './read-file.js';
/** Reads each file once, and after a promptfoo config the files that hold its tests. Past the limit on cases, none is read. */
export declare function readGoldenFiles(files: readonly GoldenFile[], reading: FileReading, cwd: string): Promise<{
    read: FileCases[];
    refusal?: string;
}>;
