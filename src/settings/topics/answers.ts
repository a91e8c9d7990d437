import * as z from 'zod';
import { choice, closed, seconds, text, texts, url, whole } from '../../model/values.js';
import { setting } from '../setting.js';
import { DEFAULT_MODEL } from './claude.js';

const command = {
  command: z.union([text, texts.min(1)], 'must be a command line, or a list of a program and its arguments'),
  timeout: seconds.optional(),
};
const service = {
  url,
  headers: z.record(z.string(), z.string('must be text; put it in quotes'), 'must map names to values').optional(),
  method: choice('POST', 'GET').optional(),
  api: choice('openai', 'ai-sdk').optional(),
  body: z
    .union(
      [z.record(z.string(), z.unknown()), z.array(z.unknown())],
      'must be the JSON to send, written as YAML and not in quotes, as in {question: "{{query}}"}',
    )
    .optional(),
  reply: closed(
    {
      answer: text.optional(),
      passages: z.union([text, texts.min(1)], 'must be a path, or a list of paths').optional(),
      error: text.optional(),
    },
    'the paths of the parts of a reply, as in {answer: data.text, passages: data.sources}',
  ).optional(),
  timeout: seconds.optional(),
};
const prompt = { prompt: text, system: text.optional(), model: text.optional() };

const VARIANT = "a name, a prompt file's path, or an object with a name and one of prompt, command or url";
const variant = z.union(
  [
    text,
    closed({ name: text, ...prompt }, VARIANT),
    closed({ name: text, ...command }, VARIANT),
    closed({ name: text, ...service }, VARIANT),
  ],
  `must be ${VARIANT}`,
);

const RETRIEVER = 'a command line, a URL, or an object with command or url';
const retriever = z.union([text, closed(command, RETRIEVER), closed(service, RETRIEVER)], `must be ${RETRIEVER}`);

/** Where the answers come from. */
export const answersSettings = {
  variants: setting(
    'list',
    z.array(variant, 'must be a list').default([]),
    'What answers: recorded variants, built-in prompts (baseline, strict, citation, anti_prior), prompt files, or variants defined in the config. The first is the control.',
    { fallback: 'the recorded variants, else baseline' },
  ),
  retriever: setting('text', retriever.optional(), 'A command or URL that retrieves the passages for prompt variants.'),
  vars: setting(
    'map',
    z
      .record(
        z.string(),
        z.union([z.string(), z.number(), z.boolean()], 'must be text'),
        'must map names to values, as in {locale: en}',
      )
      .optional(),
    'Defaults for the vars of every case, which pipelines are sent and which fill placeholders in prompts and request bodies.',
  ),
  k: setting('number', whole(1, 1000).default(3), 'How many passages a pipeline is asked for, and the k of recall@k.'),
  'answer-model': setting('text', text.default(DEFAULT_MODEL), 'The model that answers for prompt variants.'),
  repeats: setting(
    'number',
    whole(1, 100).default(1),
    'How many times each case is sampled; its samples are averaged.',
  ),
};
