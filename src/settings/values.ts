import * as z from 'zod';
import { didYouMean } from '../messages/nearest.js';
import { FIELD_NAMES } from './field-names.js';

/** An object that refuses unknown keys and suggests the nearest known one. */
function closed<Shape extends z.ZodRawShape>(shape: Shape, expected: string) {
  const keys = Object.keys(shape);
  return z.strictObject(shape, {
    error: (issue) => {
      if (issue.code !== 'unrecognized_keys') return `must be ${expected}`;
      const [key = ''] = issue.keys;
      return `has the unknown key "${key}" (known: ${keys.join(', ')}).${didYouMean(key, keys)}`;
    },
  });
}

export const text = z.string('must be text').min(1, 'must not be empty');
export const apiKey = text.regex(
  /^[!-~]*$/,
  'has a space, a line break or another character that no key has. Paste the key again',
);
export const flag = z.boolean('must be true or false');
export const texts = z.array(text, 'must be a list');
export const url = z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// URL' });
export const seconds = z
  .number('must be a number of seconds')
  .positive('must be above 0')
  .max(86_400, 'must be at most 86400 seconds');
export const dollars = z.number('must be a number of US dollars, such as 2.50').nonnegative('must not be negative');

const shareError = ({ input }: { input?: unknown }): string => {
  const percent = Number.parseFloat(String(input));
  const hint = percent > 1 && percent <= 100 ? `. For ${percent}%, write ${Number((percent / 100).toFixed(6))}` : '';
  return `must be a number from 0 to 1${hint}`;
};
export const share = z.number({ error: shareError }).min(0, { error: shareError }).max(1, { error: shareError });

export function whole(least: number, most: number) {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.int(error).min(least, error).max(most, error);
}

export function choice<const Options extends readonly [string, ...string[]]>(...options: Options) {
  return z.enum(options, {
    error: ({ input }) => `must be ${options.join(' or ')}.${didYouMean(String(input), options)}`,
  });
}

const command = {
  command: z.union([text, texts.min(1)], 'must be a command line, or a list of a program and its arguments'),
  timeout: seconds.optional(),
};
const service = {
  url,
  headers: z.record(z.string(), z.string('must be text; put it in quotes'), 'must map names to values').optional(),
  timeout: seconds.optional(),
};
const prompt = { prompt: text, system: text.optional(), model: text.optional() };

const VARIANT = "a name, a prompt file's path, or an object with a name and one of prompt, command or url";
export const variant = z.union(
  [
    text,
    closed({ name: text, ...prompt }, VARIANT),
    closed({ name: text, ...command }, VARIANT),
    closed({ name: text, ...service }, VARIANT),
  ],
  `must be ${VARIANT}`,
);

const RETRIEVER = 'a command line, a URL, or an object with command or url';
export const retriever = z.union(
  [text, closed(command, RETRIEVER), closed(service, RETRIEVER)],
  `must be ${RETRIEVER}`,
);

export const fields = closed(
  Object.fromEntries(FIELD_NAMES.map((name) => [name, text.optional()])) as Record<
    (typeof FIELD_NAMES)[number],
    z.ZodOptional<typeof text>
  >,
  'pairs of a field and your column, such as query=frage',
);

const price = closed(
  { input: dollars, output: dollars, 'cache-read': dollars.optional(), 'cache-write': dollars.optional() },
  'prices in USD per million tokens, such as {input: 3, output: 15}',
);
export const prices = z.record(
  z.string(),
  price,
  'must map models to prices, such as {my-model: {input: 3, output: 15}}',
);
export type Price = z.infer<typeof price>;

const SHARD = 'must be like 2/8: the second of eight shards';
export const shard = z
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
