import { type Findings } from './findings.js';
import { type FieldMap } from './shapes.js';
import { Mapping } from './value.js';
/** The rows of a CSV or TSV file. A column that is empty in every row holds nulls: it was never filled in. */
export declare function readTable(text: string, fields: FieldMap, findings: Findings): Mapping[];
