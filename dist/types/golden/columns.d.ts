import type { FieldName } from '../settings/field-names.js';
import { type Path, PathReader } from './paths.js';
import { type FieldMap, type Role, type Shape } from './shapes.js';
import { Mapping, type Value } from './value.js';
export interface Picked {
    path: Path;
    value: Exclude<Value, null>;
}
/** Which columns of one file hold which fields. */
export declare class Columns {
    #private;
    readonly shape: Shape;
    /** The fields that `fields` maps to a column which this file has. */
    readonly mapped: Set<"id" | "passages" | "query" | "answerable" | "expected_passages" | "tags" | "waive" | "answer" | "answers" | "label">;
    /** How many cases took each role from each column. */
    readonly used: Map<Role, Map<string, number>>;
    readonly paths: PathReader;
    constructor(rows: readonly Mapping[], fields: FieldMap);
    candidates(role: Role): readonly Path[];
    /**
     * The row's first column for this role that is filled in. An empty answer counts as filled in, since the next column
     * may be a reference.
     */
    pick(row: Mapping, role: Role): Picked | undefined;
    /** Whether a column named like this field was surely meant as one. In another tool's file, `label` can be anything. */
    isMeant(field: FieldName): boolean;
    /** The names that a row was written with. Rows with the same names share one list. */
    namesIn(row: Mapping): readonly string[];
}
