import { count, excerpt } from '../../text/wording.js';
import { InputFault } from '../fault.js';
import type { FileLog } from '../file-log.js';
import { LIMITS } from '../limits.js';
import { lineCounter, Mapping, type Value } from '../value.js';

const SPACE = /\s*/y;
const COMMENT = /(?:\/\/|#).*|\/\*[\s\S]*?(?:\*\/|$)/y;
/** Python writes NaN for a missing value, and Infinity as it is. */
const BARE = /-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null|NaN|-?Infinity/y;

/** JSON.parse cannot serve: it gives no line numbers, turns 1.10 into 1.1, and lets a repeated key hide the first. */
class JsonReader {
  at = 0;
  values = 0;
  readonly lineAt: (offset: number) => number;
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
    this.lineAt = lineCounter(text);
  }

  /** The next character that is neither space nor comment. */
  peek(): string | undefined {
    const next = this.#text[this.at];
    if (next !== undefined && '",:{}[]'.includes(next)) return next;
    do this.#match(SPACE);
    while (this.#match(COMMENT));
    return this.#text[this.at];
  }

  take(character: string): boolean {
    const isNext = this.peek() === character;
    if (isNext) this.at++;
    return isNext;
  }

  value(depth: number): Value {
    if (depth > LIMITS.depth) throw this.#fault(`nested more than ${LIMITS.depth} deep. Flatten it.`);
    if (++this.values > LIMITS.values) throw this.#fault(`more than ${count(LIMITS.values, 'value')}. Split the file.`);
    if (this.peek() === '"') return this.#string();
    if (this.take('{')) return this.#mapping(depth);
    if (this.take('[')) return this.#list(depth);
    const bare = this.#match(BARE);
    if (bare === undefined) throw this.#expected('a value');
    return bare === 'null' || bare === 'NaN' ? null : bare;
  }

  #list(depth: number): Value[] {
    const list: Value[] = [];
    while (!this.take(']')) {
      list.push(this.value(depth + 1));
      if (!this.take(',') && this.peek() !== ']') throw this.#expected('"," or "]"');
    }
    return list;
  }

  #mapping(depth: number): Mapping {
    const mapping = new Mapping(this.lineAt(this.at - 1));
    while (!this.take('}')) {
      if (this.peek() !== '"') throw this.#expected('a key in double quotes');
      const key = this.#string();
      if (mapping.has(key)) throw this.#fault(`the key "${excerpt(key, 40)}" is there twice. Remove one.`);
      if (!this.take(':')) throw this.#expected('":"');
      mapping.set(key, this.value(depth + 1));
      if (!this.take(',') && this.peek() !== '}') throw this.#expected('"," or "}"');
    }
    return mapping;
  }

  #string(): string {
    let end = this.at;
    let isEscaped: boolean;
    do {
      end = this.#text.indexOf('"', end + 1);
      isEscaped = false;
      for (let before = end - 1; this.#text[before] === '\\'; before--) isEscaped = !isEscaped;
    } while (isEscaped);
    try {
      const text: string = JSON.parse(this.#text.slice(this.at, Math.max(end + 1, this.at)));
      this.at = end + 1;
      return text;
    } catch {
      throw this.#fault(
        `not valid JSON: the text at ${this.#here()} is not closed, or holds a raw line break, tab or backslash. ` +
          'Close it, and write those as \\n, \\t and \\\\.',
      );
    }
  }

  #match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.#text)?.[0];
    this.at += found?.length ?? 0;
    return found;
  }

  #here(): string {
    return `\`${excerpt(this.#text.slice(this.at, this.at + 40).split('\n')[0] ?? '', 30)}\``;
  }

  #expected(what: string): InputFault {
    return this.#fault(
      this.at < this.#text.length
        ? `not valid JSON: expected ${what} at ${this.#here()}. Check the quotes, commas and brackets there.`
        : `not valid JSON: the file ends where ${what} should be. Check that it was saved whole.`,
    );
  }

  #fault(message: string): InputFault {
    return new InputFault(message, this.lineAt(Math.min(this.at, this.#text.length - 1)));
  }
}

const MOST_BROKEN_LINES = 1000;

/** Every top-level value, so JSON and JSON Lines alike. In the latter, a broken line does not hide those after it. */
export function readJson(text: string, log: FileLog): Value[] {
  const reader = new JsonReader(text);
  const documents: Value[] = [];
  let broken = 0;
  while (reader.peek() !== undefined) {
    const start = reader.at;
    try {
      const document = reader.value(0);
      if (typeof document === 'string') {
        const message = `"${excerpt(document, 40)}" stands outside any object. Write each case as {"query": ...}.`;
        throw new InputFault(message, reader.lineAt(start));
      }
      documents.push(document);
      reader.take(',');
    } catch (error) {
      if (!(error instanceof InputFault)) throw error;
      const next = text[start] === '[' || reader.values > LIMITS.values ? -1 : text.indexOf('\n{', start);
      const overran = next !== -1 && reader.at > next;
      if (overran) log.problem('not valid JSON: this object is never closed. Complete it.', reader.lineAt(start));
      else log.problem(error.message, error.line);
      if (next === -1 || ++broken === MOST_BROKEN_LINES) break;
      reader.at = next;
    }
  }
  return documents;
}
