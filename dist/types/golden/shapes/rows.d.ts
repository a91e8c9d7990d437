import type { FileLog } from '../file-log.js';
import { Mapping, type Value } from '../formats/value.js';
import { type Reading } from './tools.js';
/** Finds the records that are cases in a file, wherever it keeps them. */
export declare class RowFinder {
    #private;
    /** The key that each row stood under, where it stood under one. */
    readonly listOf: Map<Mapping, string>;
    /** The paths of all the lists in the file, read or not. */
    readonly lists: string[];
    constructor({ fields, lists }: Reading, log: FileLog);
    /** In a file of records, one without a query is a faulty case. A lone object without one may be anything. */
    rowsIn(documents: readonly Value[], isRecords: boolean): Mapping[];
}
