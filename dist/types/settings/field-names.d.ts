/** The fields of a golden case that `fields` can map a column onto. */
export declare const FIELD_NAMES: readonly ["id", "query", "passages", "answer", "answers", "answerable", "expected_passages", "tags", "waive", "label"];
export type FieldName = (typeof FIELD_NAMES)[number];
