import type { FileLog } from '../file-log.js';
import { Mapping } from '../formats/value.js';
import type { Columns } from './columns.js';
import type { Path } from './paths.js';
/** Several rows as one case. Each has passages of its own, and any of them may give the other fields. */
export declare class JoinedRow extends Mapping {
    readonly parts: Mapping[];
}
/** Joins the rows that share a value in one column. A row without one belongs to the row above, as in merged cells. */
export declare function joinRows(rows: readonly Mapping[], column: Path, columns: Columns, log: FileLog): Mapping[];
