import type { Case, FieldName } from '../../model/case.js';
import type { FileLog } from '../file-log.js';
import type { Format, GoldenFile } from '../files/find.js';
import { Mapping, type Value } from '../formats/value.js';
import type { Columns } from '../shapes/columns.js';
import { type Role } from '../shapes/tools.js';
/** The known column that an unknown one looks like a misspelling of, and its role. */
export declare function misspelt(column: string): {
    name: string;
    role: Role;
} | undefined;
/** What to say, after the place, about a row with these columns that has no value for a field. */
export declare function noColumn(columns: readonly string[], field: FieldName): string;
/** The message for a case that lacks a field which a variant needs. */
export declare function lacking(goldenCase: Case, field: 'passages' | 'answer'): string;
export declare function reportNoCases(file: GoldenFile, format: Format, [first]: readonly Value[], log: FileLog): void;
/** Rows that lack their query in the same way share one problem: a misnamed column is one mistake, not a thousand. */
export declare function reportNoQuery(rows: readonly Mapping[], columns: Columns, log: FileLog): void;
