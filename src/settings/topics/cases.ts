import type * as z from 'zod';
import { FIELD_NAMES, type FieldName } from '../../model/case.js';
import { closed, text, texts } from '../../model/values.js';
import { setting } from '../setting.js';

const fields = closed(
  Object.fromEntries(FIELD_NAMES.map((name) => [name, text.optional()])) as Record<
    FieldName,
    z.ZodOptional<typeof text>
  >,
  'pairs of a field and your column, such as query=frage',
);

/** Which cases there are, and how their files are read. */
export const casesSettings = {
  golden: setting('list', texts.default(['golden']), 'Files, folders or globs that hold the cases.', { isPath: true }),
  fields: setting('map', fields.optional(), 'Maps case fields onto your own column names, as in query=frage.'),
  tags: setting('list', texts.default([]), 'Run only the cases that have one of these tags.'),
};
