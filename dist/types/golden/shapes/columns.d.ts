import type { FieldName } from '../../model/case.js';
import { Mapping, type Value } from '../formats/value.js';
import { type Condition } from './conditions.js';
import { type Path, PathReader } from './paths.js';
import { type FieldMap, type Role, type Shape } from './tools.js';
export interface Picked {
    path: Path;
    value: Exclude<Value, null>;
}
/** The names by which a table's header is told from a title. */
export declare function isHeaderName(fields: FieldMap): (name: string) => boolean;
/** Which columns of one file hold which fields. */
export declare class Columns {
    #private;
    readonly shape: Shape;
    /** The fields that `fields` maps to a column which this file has. */
    readonly mapped: Set<"error" | "answers" | "id" | "passages" | "query" | "history" | "vars" | "answer" | "answerable" | "expected_passages" | "expected_facts" | "reference" | "tags" | "waive" | "label" | "origin" | "passage_ids" | "reference_passages" | "tool_results">;
    /** Whether some row says what was retrieved for it. */
    readonly recordsRetrieval: boolean;
    /** How many cases took each role from each column. */
    readonly used: Map<"error" | "answers" | "id" | "passages" | "query" | "history" | "vars" | "answer" | "answerable" | "expected_passages" | "expected_facts" | "reference" | "tags" | "waive" | "label" | "origin" | "passage_ids" | "reference_passages" | "tool_results", Map<string, number>>;
    /** Those of the columns whose value is a tag that this file has. */
    readonly tagColumns: readonly Path[];
    readonly paths: PathReader;
    constructor(rows: readonly Mapping[], fields: FieldMap);
    candidates(role: Role): readonly Path[];
    /**
     * The row's first column for this role that is filled in. An empty answer counts as filled in, since the next column
     * may be a reference.
     */
    pick(row: Mapping, role: Role): Picked | undefined;
    /** A table has no nesting, so it spells `answers: {old: ...}` as a column `answers.old`. */
    under(row: Mapping, group: 'answers' | 'vars'): [string, string][];
    /** Whether some case has taken a field from this column. */
    isRead(column: Path): boolean;
    conditionFor(field: FieldName): Condition | undefined;
    /** Whether a column named like this field was surely meant as one. In another tool's file, `label` can be anything. */
    isMeant(field: FieldName): boolean;
    /** The names that a row was written with. Rows with the same names share one list. */
    namesIn(row: Mapping): readonly string[];
}
