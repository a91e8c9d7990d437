// Lists and objects that were written as text: as JSON, by Python's `repr` or by NumPy.
import { parseJson } from '../io/decode.js';
import { LIMITS } from './limits.js';
import { Mapping, type Value } from './value.js';

/** `broken` is text that can only have been meant as a list, but is cut short or wrongly quoted. */
export type ListCell = { kind: 'parsed'; value: Value[] | Mapping } | { kind: 'text' } | { kind: 'broken' };

const OPENS = /^\s*(?:(?:np\.)?array\(\s*)?[[({]/;
const OPENS_QUOTED = /^\s*(?:(?:np\.)?array\(\s*)?\[\s*['"‘’“”]/;
const CLOSES_QUOTED = /['"‘’“”]\s*\]\s*$/;
const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U(00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|([\s\S]))/g;
const ESCAPED: Readonly<Record<string, string>> = {
  n: '\n',
  r: '\r',
  t: '\t',
  b: '\b',
  f: '\f',
  '/': '/',
  '\\': '\\',
  "'": "'",
  '"': '"',
};

const unescaped = (text: string): string =>
  text.replace(ESCAPE, (whole, byte?: string, unit?: string, point?: string, other?: string) =>
    other === undefined
      ? String.fromCodePoint(Number.parseInt(byte ?? unit ?? point ?? '', 16))
      : (ESCAPED[other] ?? whole),
  );

/** What a reader makes of the numbers, flags and objects in a literal. */
interface LiteralBuilder {
  scalar(written: string): unknown;
  object(entries: [string, unknown][]): unknown;
}

const AS_VALUE: LiteralBuilder = {
  scalar: (written) => written,
  object: (entries) => new Mapping(0, entries as [string, Value][]),
};
const AS_JSON: LiteralBuilder = {
  scalar: (written) => (/^[tf]/i.test(written) ? /^t/i.test(written) : Number(written)),
  object: Object.fromEntries,
};

/** Each method gives undefined where the text is not a literal. */
class LiteralReader {
  at = 0;
  readonly #text: string;
  readonly #build: LiteralBuilder;

  constructor(text: string, build: LiteralBuilder) {
    this.#text = text;
    this.#build = build;
  }

  take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.#text)?.[0];
    this.at += found?.length ?? 0;
    return found?.trim();
  }

  value(depth: number): unknown {
    if (depth > LIMITS.depth) return undefined;
    const quote = this.take(/\s*u?['"]/y);
    if (quote) return this.#string(quote.slice(-1));
    if (this.take(/\s*\[/y)) return this.#list(/\s*\]/y, depth);
    if (this.take(/\s*\(/y)) return this.#list(/\s*\)/y, depth);
    if (this.take(/\s*\{/y)) return this.#mapping(/\s*\}/y, depth, () => this.#key(depth));
    const className = this.take(/\s*(?:Document|ToolCall|[A-Z][A-Za-z]{1,10}Message)\(/y)?.slice(0, -1);
    if (className) {
      const type = className.endsWith('Message') ? className : undefined;
      return this.#mapping(/\s*\)/y, depth, () => this.take(/\s*\w+=/y)?.slice(0, -1), type);
    }
    if (this.take(/\s*(?:array|np\.\w+)\(/y)) {
      const wrapped = this.value(depth + 1);
      return this.take(/(?:,\s*dtype=[^)]{1,20})?\)/y) ? wrapped : undefined;
    }
    if (this.take(/\s*(?:None|null|nan|NaN|-?Infinity)\b/y)) return null;
    const scalar = this.take(/\s*(?:-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|[Tt]rue|[Ff]alse)\b/y);
    return scalar && this.#build.scalar(scalar);
  }

  #string(quote: string): string | undefined {
    const start = this.at;
    for (; this.at < this.#text.length; this.at++) {
      if (this.#text[this.at] === '\\') this.at++;
      else if (this.#text[this.at] === quote) return unescaped(this.#text.slice(start, this.at++));
    }
    return undefined;
  }

  #list(close: RegExp, depth: number): unknown[] | undefined {
    const items: unknown[] = [];
    while (!this.take(close)) {
      // NumPy puts only space between items. Python would join such strings, but never writes them.
      if (items.length > 0 && this.take(/\s*,|\s+/y) === undefined) return undefined;
      if (this.take(close)) break;
      const item = this.value(depth + 1);
      if (item === undefined) return undefined;
      items.push(item);
    }
    return items;
  }

  #key(depth: number): string | undefined {
    const key = this.value(depth + 1);
    return typeof key !== 'object' && key !== undefined && this.take(/\s*:/y) ? String(key) : undefined;
  }

  #mapping(close: RegExp, depth: number, readKey: () => string | undefined, type?: string): unknown {
    const entries: [string, unknown][] = [];
    while (!this.take(close)) {
      const key = readKey();
      const value = key === undefined ? undefined : this.value(depth + 1);
      if (key === undefined || value === undefined) return undefined;
      entries.push([key, value]);
      this.take(/\s*,/y);
    }
    return this.#build.object(type === undefined ? entries : [...entries, ['type', type]]);
  }
}

/** Reads a list or an object that was written into one cell by JSON, by Python's `repr` or by NumPy. */
export function parseCell(text: string): ListCell {
  if (!OPENS.test(text)) return { kind: 'text' };
  const reader = new LiteralReader(text, AS_VALUE);
  const value = reader.value(0) as Value | undefined;
  const isAtEnd = !/\S/.test(text.slice(reader.at));
  if (isAtEnd && typeof value === 'object' && value !== null) return { kind: 'parsed', value };
  const isBroken = value === undefined && OPENS_QUOTED.test(text) && (isAtEnd || CLOSES_QUOTED.test(text));
  return { kind: isBroken ? 'broken' : 'text' };
}

/** The list or object that is written in this text, or else the value as it is. */
export function unpacked(value: Value): Value {
  const cell = typeof value === 'string' ? parseCell(value) : undefined;
  return cell?.kind === 'parsed' ? cell.value : value;
}

/** Reads what Python prints for lists and dicts, and the NaN that its `json` module writes, as parsed JSON. */
export function parsePython(text: string): unknown {
  const reader = new LiteralReader(text, AS_JSON);
  const value = reader.value(0);
  return /\S/.test(text.slice(reader.at)) ? undefined : value;
}

/** The JSON that a string encodes, however many times over. Anything else comes back as it is. */
export function decoded(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*(?:["{]|\[\s*(?:[[\]{"']|Document\())/.test(value)) return value;
  const parsed = parseJson(value) ?? parsePython(value);
  return parsed === undefined ? value : decoded(parsed);
}
