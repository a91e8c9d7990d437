import * as z from 'zod';
import { FIELD_NAMES } from '../../model/case.js';
import { closed, modulePath, text, texts } from '../../model/values.js';
import { setting } from '../setting.js';

/**
 * What a column can hold: a field, or a part of the passages. `reference_passages` are what should have been retrieved,
 * and stand in only where nothing says what was.
 */
export const ROLES = [...FIELD_NAMES, 'reference_passages', 'passage_ids', 'tool_results'] as const;
export type Role = (typeof ROLES)[number];

/** An audit also reads when a row was logged, and which model answered. */
const MAPPED = [...ROLES, 'time', 'model'] as const;
type MappedField = (typeof MAPPED)[number];

/** The `fields` setting: a column or a path for some fields, or else a JavaScript `module` that reads whole rows. */
export type FieldsSetting = Partial<Record<MappedField | 'module', string>>;

const columns = closed(
  Object.fromEntries(MAPPED.map((name) => [name, text.optional()])) as Record<MappedField, z.ZodOptional<typeof text>>,
  'pairs of a field and your column, such as query=frage',
);
const fields = z
  .union([columns, modulePath], 'must be pairs of a field and your column, such as query=frage, or a JavaScript module')
  .transform((given): FieldsSetting => (typeof given === 'string' ? { module: given } : given));

/** Which cases there are, and how their files are read. */
export const casesSettings = {
  golden: setting('list', texts.default(['golden']), 'Files, folders or globs that hold the cases.', { isPath: true }),
  fields: setting(
    'map',
    fields.optional(),
    'Maps case fields onto your own column names, as in query=frage, or names a JavaScript module that does.',
  ),
  'case-lists': setting(
    'list',
    texts.default([]),
    'The lists or sheets that hold the cases, in a file that has several.',
  ),
  'join-rows': setting(
    'text',
    text.optional(),
    'The column that the rows of one case share, if each passage has a row.',
  ),
  tags: setting('list', texts.default([]), 'Run only the cases that have one of these tags.'),
};
