import * as z from 'zod';
import { choice, closed, modulePath, seconds, text, texts, url, whole } from '../../model/values.js';
import { setting } from '../setting.js';
import type { PipelineFunction } from '../sources.js';
import { DEFAULT_MODEL } from './claude.js';

const command = {
  command: z.union([text, texts.min(1)], 'must be a command line, or a list of a program and its arguments'),
  timeout: seconds.optional(),
};
const REPLY =
  'the paths of the parts of a reply, as in {answer: data.text, passages: data.sources}, or a JavaScript module';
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
  reply: z
    .union(
      [
        modulePath,
        closed(
          {
            answer: text.optional(),
            passages: z.union([text, texts.min(1)], 'must be a path, or a list of paths').optional(),
            passage_ids: text.optional(),
            error: text.optional(),
          },
          REPLY,
        ),
      ],
      `must be ${REPLY}`,
    )
    .optional(),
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

const isFunction = (value: unknown): value is PipelineFunction => typeof value === 'function';
const ownFunction = {
  function: z.custom<PipelineFunction>(isFunction, 'must be a function'),
  timeout: seconds.optional(),
};

/** Gives each function a name: its own, or its key in an object of functions. */
function withNamedFunctions(variants: unknown): unknown {
  const named = (name: string, each: unknown) =>
    isFunction(each) ? { name: name || 'function', function: each } : each;
  if (isFunction(variants) || Array.isArray(variants)) return [variants].flat().map((each) => named(each?.name, each));
  const entries = Object.entries(Object(variants));
  const areFunctions = entries.length > 0 && entries.every(([, each]) => isFunction(each));
  return areFunctions ? entries.map(([name, each]) => named(name, each)) : variants;
}

const PROGRAM_VARIANT = `a function, ${VARIANT.replace('one of ', 'one of function, ')}`;
const programVariant = z.union(
  [closed({ name: text, ...ownFunction }, PROGRAM_VARIANT), ...variant.options],
  `must be ${PROGRAM_VARIANT}`,
);

/** The same settings as a program may give them: it can also hand over functions. */
export const programSettings = {
  variants: z.preprocess(withNamedFunctions, z.array(programVariant, 'must be a list')),
  retriever: z.preprocess(
    (value) => (isFunction(value) ? { function: value } : value),
    z.union([...retriever.options, closed(ownFunction, RETRIEVER)], `must be a function, ${RETRIEVER}`).optional(),
  ),
};

/** Where the answers come from. */
export const answersSettings = {
  variants: setting(
    'list',
    z.array(variant, 'must be a list').default([]),
    'What answers: recorded variants, built-in prompts (baseline, strict, citation, anti_prior), prompt files, or variants defined in the config. The first is the control.',
    { fallback: 'the recorded variants' },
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
