/** The fields of a golden case that `fields` can map a column onto. */
export const FIELD_NAMES = [
  'id',
  'query',
  'passages',
  'answer',
  'answers',
  'answerable',
  'expected_passages',
  'tags',
  'waive',
  'label',
] as const;

export type FieldName = (typeof FIELD_NAMES)[number];
