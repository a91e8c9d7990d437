import type { FieldName } from '../settings/field-names.js';
import type { GoldenCase } from './case.js';
import { type Role } from './shapes.js';
/** The known column that an unknown one looks like a misspelling of, and its role. */
export declare function misspelt(column: string): {
    name: string;
    role: Role;
} | undefined;
/** What to say, after the place, about a row with these columns that has no value for a field. */
export declare function noColumn(columns: readonly string[], field: FieldName): string;
/** The message for a case that lacks a field which a variant needs. */
export declare function lacking(goldenCase: GoldenCase, field: 'passages' | 'answer'): string;
