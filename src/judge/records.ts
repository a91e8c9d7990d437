// Finds the fields of a passage that is JSON, such as a tool's result, with the place where each value stands.
import { parseJson } from '../io/decode.js';

export interface Field {
  /** `orders[2].status`. A very long path keeps its end. */
  path: string;
  /** The nearest key: `status`. */
  key: string;
  /** The list items that it stands in, outermost first, each known by where it starts. */
  items: readonly number[];
  /** Where the value stands, inside its quotes if it has any. */
  start: number;
  end: number;
}

interface Container extends Pick<Field, 'path' | 'key' | 'items'> {
  /** The key or index of the value that comes next; undefined while an object waits for a key. */
  next: string | number | undefined;
}

/** Every field repeats its path, so without these limits a long key or deep nesting would multiply the text. */
const LONGEST_PATH = 120;
const MOST_ITEMS = 4;

const OPENING = /^\s*(?:```(?:json\w?)?\s*)?(?=[[{])/i;
/** A list of numbers is one value, and so is an empty list or object. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|\[[\d\s,.eE+-]*\]|\{\s*\}|[[\]{}]|[^\s,:[\]{}"]+/g;
const ESCAPE = /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g;

/** Undefined unless the whole text is JSON or JSON Lines, in a code fence or not. */
export function fieldsOf(text: string): Field[] | undefined {
  const from = OPENING.exec(text)?.[0].length;
  // `[1, 2]` has nothing to name, and may as well be a citation.
  if (from === undefined || !text.includes('"')) return undefined;
  const json = text.slice(from).trimEnd().replace(/```$/, '');
  if (parseJson(json) !== undefined) return scan(json, from, []);
  const isLines = json.split('\n').every((line) => line.trim() === '' || parseJson(line) !== undefined);
  return isLines ? scan(json, from, [{ path: '', key: '', items: [], next: 0 }]) : undefined;
}

/** Reads valid JSON without recursion, so that no depth overflows the stack. */
function scan(json: string, offset: number, open: Container[]): Field[] {
  const fields: Field[] = [];
  for (const { 0: token, index } of json.matchAll(TOKEN)) {
    const parent = open.at(-1);
    if (token === '}' || token === ']') open.pop();
    else if (parent && parent.next === undefined) parent.next = unescaped(token.slice(1, -1));
    else {
      const { path, key, items } = parent ? nextPlace(parent, index) : { path: '', key: '', items: [] };
      const quote = /^"\s*[^\s"]/.test(token) ? 1 : 0;
      const start = offset + index + quote;
      if (token === '{' || token === '[') open.push({ path, key, items, next: token === '[' ? 0 : undefined });
      else fields.push({ path, key, items, start, end: start + token.length - 2 * quote });
    }
  }
  return fields;
}

/** Names the container's next value, which starts at `start`, and moves on. */
function nextPlace(parent: Container, start: number): Pick<Field, 'path' | 'key' | 'items'> {
  const { next = '' } = parent;
  const isIndex = typeof next === 'number';
  parent.next = isIndex ? next + 1 : undefined;
  const path = isIndex ? `${parent.path}[${next}]` : parent.path === '' ? next : `${parent.path}.${next}`;
  // An object whose keys are ids, as in `{"A17": {…}, "A18": {…}}`, is a list in all but syntax.
  const isItem = (isIndex || /\d/.test(next)) && parent.items.length < MOST_ITEMS;
  return {
    path: path.length > LONGEST_PATH ? `…${path.slice(1 - LONGEST_PATH).toWellFormed()}` : path,
    key: isIndex ? parent.key : next.slice(-LONGEST_PATH),
    items: isItem ? [...parent.items, start] : parent.items,
  };
}

/** What a part of a JSON string stands for. */
export const unescaped = (written: string): string =>
  written.includes('\\') ? written.replace(ESCAPE, (escaped) => JSON.parse(`"${escaped}"`)) : written;

/** Makes `\n` a line break and keeps every offset, so that a long string can be cut into sentences in place. */
export const withLineBreaks = (written: string): string =>
  written.replace(ESCAPE, (escaped) => (escaped === '\\n' ? ' \n' : /^\\[rt]/.test(escaped) ? '  ' : escaped));
