import { FileLog } from './file-log.js';
import type { GoldenFile } from './files/find.js';
import type { ReferencedFiles } from './files/read.js';
import { Mapping } from './formats/value.js';
import { type Draft } from './shapes/read-case.js';
import { type Reading, type Role } from './shapes/tools.js';
export interface FileCases {
    file: GoldenFile;
    drafts: Draft[];
    log: FileLog;
    /** The entries of `fields` whose column this file has. */
    mapped: ReadonlySet<Role>;
    /** The names in the file's first case. */
    columns: readonly string[];
    /** The paths of its lists of cases, or the names of its sheets. */
    lists?: readonly string[];
    /** Whether it has the column that `join-rows` names. */
    isJoined?: boolean;
    isConfig?: boolean;
    /** Set when no answers were read, though a column may hold them. */
    possibleAnswers?: string;
    /** The other files in which a promptfoo config keeps its tests. */
    testFiles: {
        pattern: string;
        config: Mapping;
    }[];
}
export interface FileReading extends Reading {
    referenced: ReferencedFiles;
    /** The promptfoo config whose tests this file holds. */
    config?: Mapping;
}
export declare const unreadFile: (file: GoldenFile) => FileCases;
export declare function readGoldenFile(file: GoldenFile, reading: FileReading): Promise<FileCases>;
