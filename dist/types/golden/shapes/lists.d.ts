import type { FileLog } from '../file-log.js';
import { type Mapping, type Value } from '../formats/value.js';
/** Records that could be cases, and the dotted path of the key that they stand under. */
export interface CaseList {
    path: string;
    items: readonly Value[];
    parent: Mapping;
    /** How many objects lie between the file and `parent`. */
    depth: number;
}
export declare const isContainer: (key: string) => boolean;
/** An entry of `case-lists` is a list's whole path, or its last key. */
export declare const isNameOf: (name: string, path: string) => boolean;
/** Which of a file's lists are its cases. `wanted` is the `case-lists` setting. */
export declare function chooseLists(lists: readonly CaseList[], wanted: readonly string[], queryOf: (row: Mapping) => string, log: FileLog): readonly CaseList[];
