// Exports hold whatever an app logged, so every value is unknown until one of these has looked at it.
import { parseJson } from '../io/decode.js';

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Text that says something, or a number as text. */
export function textOf(value: unknown): string | undefined {
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' && value.trim() !== '' ? value : undefined;
}

/** The first thing that `read` finds in any of the items. */
export function firstOf<Item, Found>(
  items: Iterable<Item>,
  read: (item: Item) => Found | undefined,
): Found | undefined {
  for (const item of items) {
    const found = read(item);
    if (found !== undefined) return found;
  }
  return undefined;
}

export const valueAt = (fields: Fields, keys: readonly string[]): unknown =>
  firstOf(keys, (key) => fields[key] ?? undefined);

export const textAt = (fields: Fields, keys: readonly string[]): string | undefined =>
  firstOf(keys, (key) => textOf(fields[key]));

const plainName = (name: string): string => name.toLowerCase().replace(/[\s_@-]/g, '');
/** Every row of an export has much the same keys, so each is simplified once. */
const PLAIN_NAMES = new Map<string, string>();

function plainNameOf(key: string): string {
  if (!PLAIN_NAMES.has(key) && PLAIN_NAMES.size < 10_000) PLAIN_NAMES.set(key, plainName(key));
  return PLAIN_NAMES.get(key) ?? plainName(key);
}

/** The value of a column, whether it is spelt `trace_id`, `traceId` or `Trace ID`. */
export function looselyAt(fields: Fields, name: string): unknown {
  const wanted = plainNameOf(name);
  for (const key in fields) if (fields[key] !== null && plainNameOf(key) === wanted) return fields[key];
  return undefined;
}

const PYTHON_TOKEN = /'([^'\\]*(?:\\.[^'\\]*)*)'|"([^"\\]*(?:\\.[^"\\]*)*)"|\b(?:True|False|None|NaN)\b|-?Infinity/g;
const PYTHON_ESCAPES: Readonly<Record<string, string>> = { "\\'": "'", '"': '\\"', '\\x': '\\u00' };

/** Reads what Python prints for lists and dicts, and the NaN that its `json` module writes. */
export function parsePython(text: string): unknown {
  return parseJson(
    text.replace(PYTHON_TOKEN, (token, single?: string, double?: string) => {
      const quoted = single ?? double;
      if (quoted === undefined) return token === 'True' || token === 'False' ? token.toLowerCase() : 'null';
      return `"${quoted.replace(/\\.|"/g, (piece) => PYTHON_ESCAPES[piece] ?? piece)}"`;
    }),
  );
}

/** The value that a string encodes, however many times over. Anything else comes back as it is. */
export function decoded(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*(?:["{]|\[\s*[[\]{"'])/.test(value)) return value;
  const parsed = parseJson(value) ?? parsePython(value);
  return parsed === undefined ? value : decoded(parsed);
}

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
