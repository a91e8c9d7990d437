import type { Findings } from './findings.js';
import { type FieldMap } from './shapes.js';
import { Mapping, type Value } from './value.js';
/** Finds the records that are cases in a JSON or YAML file, wherever it keeps them. */
export declare class RowFinder {
    #private;
    constructor(fields: FieldMap, findings: Findings);
    /** In a file of records, one without a query is a faulty case. A lone object without one may be anything. */
    rowsIn(documents: readonly Value[], isRecords: boolean): Mapping[];
}
