// Values that a user types, each with the end of a sentence that says what is wrong with it.
import * as z from 'zod';
import { didYouMean } from '../text/nearest.js';

/** An object that refuses unknown keys and suggests the nearest known one. */
export function closed<Shape extends z.ZodRawShape>(shape: Shape, expected: string) {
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
export const flag = z.boolean('must be true or false');
export const texts = z.array(text, 'must be a list');
export const modulePath = z
  .string()
  .regex(/\.[cm]?js$/, 'must be pairs such as answer=reply.text, or the path of a .js, .mjs or .cjs module');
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
