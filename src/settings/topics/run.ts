import * as z from 'zod';
import { text, texts } from '../../model/values.js';
import { NOT_CONFIG, setting, toggle } from '../setting.js';

const SHARD = 'must be like 2/8: the second of eight shards';
const shard = z
  .string(SHARD)
  .regex(/^[1-9]\d{0,3}\/[1-9]\d{0,3}$/, { error: SHARD, abort: true })
  .refine((value) => {
    const { index, count } = parseShard(value);
    return index <= count;
  }, SHARD);

export function parseShard(value: string): { index: number; count: number } {
  const [index = 1, count = 1] = value.split('/').map(Number);
  return { index, count };
}

/** The run as a whole, and where its reports go. */
export const runSettings = {
  config: setting('text', text.optional(), 'The config file.', {
    fallback: 'faithgate.yml, else golden/faithgate.yml, if present',
    sources: NOT_CONFIG,
  }),
  shard: setting('text', shard.optional(), 'Run one part of the cases, such as 2/8, to be merged later.', {
    instead: 'A shard gates nothing, so here it would turn the gate off. Give each job its own, as an input or a flag.',
    sources: NOT_CONFIG,
  }),
  merge: setting(
    'list',
    texts.default([]),
    "The shards' reports (files, folders or globs) to join and gate, instead of running.",
    {
      sources: ['input', 'library'],
    },
  ),
  out: setting(
    'text',
    text.default('.faithgate'),
    'The folder for report.json, report.md, report.html and junit.xml.',
    { isPath: true },
  ),
  verbose: toggle(false, "Log each request's case, model, tokens and stop reason."),
};
