import type * as z from 'zod';
import { limitsSchema } from '../../model/limits.js';
import { text, texts } from '../../model/values.js';
import { NOT_CONFIG, setting, toggle } from '../setting.js';

/** A limit is declared in the model, because a report records it too. */
function asSetting(schema: z.ZodType): z.ZodType {
  const fallback = schema.parse(undefined);
  const form = typeof fallback === 'string' ? 'text' : typeof fallback === 'boolean' ? 'boolean' : 'number';
  return setting(form, schema, schema.description ?? '', fallback === null ? { fallback: 'off' } : {});
}

const limits = Object.fromEntries(
  Object.entries(limitsSchema.shape).map(([name, schema]) => [name, asSetting(schema)]),
) as typeof limitsSchema.shape;

/** What decides the verdict. */
export const gateSettings = {
  'gate-variants': setting('list', texts.default([]), 'The variants that can fail the job.', { fallback: 'all' }),
  'base-report': setting(
    'text',
    text.optional(),
    "The path of the base branch's report.json; auto, for the action to find or make it; or off. The action takes it only as an input.",
    { fallback: 'auto in the action, else off' },
  ),
  'as-base': toggle(
    false,
    'Make this run a base for others. It carries on from base-report, which may be missing or its own earlier output.',
    {
      fallback: 'true in the action on the default branch and on protected ones, else false',
      sources: NOT_CONFIG,
      instead: 'It would make every pull request a base. Set it as an input or a flag, on the base branch alone.',
    },
  ),
  ...limits,
};
