// Parsed JSON holds whatever an app logged or replied, so every value is unknown until one of these has looked at it.
import { readKey } from './path.js';

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const asFields = (value: unknown): Fields => (isFields(value) ? value : {});
export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Text that says something, or a number as text. */
export function asFilledText(value: unknown): string | undefined {
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' && value.trim() !== '' ? value : undefined;
}

/** The first thing that `read` finds in any of the items. */
export function firstOf<Item, FoundEvidence>(
  items: Iterable<Item>,
  read: (item: Item) => FoundEvidence | undefined,
): FoundEvidence | undefined {
  for (const item of items) {
    const found = read(item);
    if (found !== undefined) return found;
  }
  return undefined;
}

export const firstValue = (fields: Fields, keys: readonly string[]): unknown =>
  firstOf(keys, (key) => fields[key] ?? undefined);

export const firstFilledText = (fields: Fields, keys: readonly string[]): string | undefined =>
  firstOf(keys, (key) => asFilledText(fields[key]));

/** The value of a column, whether it is spelt `timestamp`, `Timestamp` or `@timestamp`. */
export const looselyAt = (fields: Fields, name: string): unknown =>
  readKey(fields, name) ?? readKey(fields, `@${name}`) ?? undefined;

/** What instrumentations write in place of content that they were told to hide, or could not record. */
export const isHidden = (value: unknown): boolean =>
  typeof value === 'string' &&
  /^\s*(?:__REDACTED__|\*{3,}|\[object \w+\]|[[<](?:redacted|hidden|masked|scrubbed|truncated|omitted)[^\]>]{0,60}[\]>])\s*$/i.test(
    value,
  );

/** How Python and JavaScript print nothing, or an object such as a stream that was never read. */
export const isUnprinted = (text: string): boolean =>
  /^(?:None|null|undefined|<.{0,300}(?: at 0x[\da-f]+|generator.{0,300}| object)>)$/.test(text);

/** How an app marks a text that it has shortened for the log. */
export const ELLIPSIS = / ?(?:\.{3}|…)$/;

/** Whether a value that `decoded` left as text is JSON that a length limit cut short. */
export const isCut = (value: unknown): boolean =>
  typeof value === 'string' && /^"?(?:\[\s*)*\{\s*\\?["']/.test(value) && !/[\]}]\s*$/.test(value);
