import { count } from '../text/wording.js';
import { InputFault } from './fault.js';
import { LIMITS } from './limits.js';

/** What every format is read into. Numbers and booleans stay text, so that an answer of `1.10` is judged as typed. */
export type Value = string | null | Value[] | Mapping;

/** An object, or a row of a table. Being a Map, it keeps its keys in order and takes `__proto__` like any other. */
export class Mapping extends Map<string, Value> {
  readonly line: number;

  constructor(line: number, entries?: Iterable<readonly [string, Value]>) {
    super(entries);
    this.line = line;
  }
}

/** The rows of each sheet, by its name. */
export class Workbook extends Mapping {}

export const isBlank = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === 'string' && !/\S/.test(value));

const PLACEHOLDER =
  /^[\s(<"']*(|#?n ?\/ ?[adv]|#n[dv]|n\.? ?a|k\. ?a|not applicable|none|null|nil|nan|nat|undefined|tbd|\\N|#\w+[!?]|[-–—]+|(?<=[(<])(blank|empty))[\s.)>"']*$/i;

/** Whether a value is blank, or is what spreadsheets, pandas and databases write where there is none. */
export const isPlaceholder = (value: unknown): boolean =>
  isBlank(value) || (typeof value === 'string' && value.length < 30 && PLACEHOLDER.test(value));

export const isMapping = (value: Value | undefined): value is Mapping => value instanceof Mapping;

export const describeKind = (value: Value): string =>
  value === null ? 'empty' : typeof value === 'string' ? 'text' : Array.isArray(value) ? 'a list' : 'an object';

/** What JSON.parse, a library or a user's function gave, as a Value. */
export function fromPlain(whole: unknown, line = 0, mostObjects: number = LIMITS.values): Value {
  let objects = 0;
  function convert(plain: unknown, depth: number): Value {
    if (plain === undefined || plain === null || Number.isNaN(plain) || typeof plain === 'function') return null;
    if (typeof plain !== 'object') return String(plain);
    if (plain instanceof Mapping) return plain;
    if (plain instanceof Date) return plain.toJSON()?.replace('T00:00:00.000Z', '') ?? null;
    if (plain instanceof Uint8Array) return new TextDecoder().decode(plain);
    if (depth > LIMITS.depth) throw new InputFault(`nested more than ${LIMITS.depth} deep. Flatten it.`, line);
    if (++objects > mostObjects) throw new InputFault(`with more than ${count(mostObjects, 'JSON object')}.`, line);
    if (Array.isArray(plain)) return plain.map((item) => convert(item, depth + 1));
    return new Mapping(
      line,
      Object.entries(plain).map(([key, item]) => [key, convert(item, depth + 1)]),
    );
  }
  return convert(whole, 0);
}

export function toPlain(value: Value): unknown {
  if (isMapping(value)) return Object.fromEntries([...value].map(([key, item]) => [key, toPlain(item)]));
  return Array.isArray(value) ? value.map(toPlain) : value;
}

const JSON_LITERAL = /^(-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?|true|false)$/;

/** A value as JSON, with its numbers as they were typed. */
export function toJson(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(toJson).join(',')}]`;
  if (isMapping(value)) return `{${[...value].map(([key, item]) => `${JSON.stringify(key)}:${toJson(item)}`)}}`;
  return value !== null && JSON_LITERAL.test(value) ? value : JSON.stringify(value);
}

/** Turns offsets into line numbers, in linear time overall for a reader that mostly moves forward. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let start = 0;
  let end = text.indexOf('\n');
  return (offset) => {
    while (offset < start && start > 0) {
      end = start - 1;
      start = end === 0 ? 0 : text.lastIndexOf('\n', end - 1) + 1;
      line--;
    }
    while (end !== -1 && offset > end) {
      start = end + 1;
      end = text.indexOf('\n', start);
      line++;
    }
    return line;
  };
}
