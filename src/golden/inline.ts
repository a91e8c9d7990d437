// Cases that a program hands over. They are read as the rows of one more golden file.
import { join } from 'node:path';
import { InputFault } from '../input/fault.js';
import type { FileLog } from '../input/file-log.js';
import { realPath } from '../input/files/read.js';
import { LIMITS } from '../input/limits.js';
import { fromPlain, type Value } from '../input/value.js';
import { INLINE } from '../model/place.js';
import { count } from '../text/wording.js';
import type { GoldenFile } from './files/find.js';

/** It lies in `cwd`, which is where its `file://` passages are found from. */
export const inlineFile = (rows: readonly unknown[], cwd: string): GoldenFile => ({
  name: INLINE,
  real: join(realPath(cwd) ?? cwd, INLINE),
  isNamed: true,
  rows,
});

/** No file can hold these, and their content would be lost. */
const NOT_DATA = /^(\w*Generator|Symbol|Map|Set)$/;

/** As in JSON, a key whose value is undefined is not there. Texts are not copied, since many cases may share one. */
function dataOf(value: unknown, path: readonly string[], parents: readonly unknown[]): unknown {
  if (typeof value === 'string' || path.length > LIMITS.depth) return value;
  const subject = () => (path.length > 0 ? `"${path.join('.')}"` : 'this case');
  const kind = Object.prototype.toString.call(value).slice('[object '.length, -1);
  if (kind === 'Promise') throw new InputFault(`${subject()} is a promise. Await it first.`);
  if (typeof value === 'function') {
    throw new InputFault(
      `${subject()} is a function. Give its result, or list a function that answers under "variants".`,
    );
  }
  if (NOT_DATA.test(kind)) throw new InputFault(`${subject()} is a ${kind}. Write it as an array or a plain object.`);
  if (typeof value !== 'object' || value === null || kind === 'Date' || kind === 'Uint8Array') return value;
  if (parents.includes(value)) throw new InputFault(`${subject()} holds the object that it is in. Leave it out.`);
  const within = [...parents, value];
  if (Array.isArray(value)) return Array.from(value, (inner, index) => dataOf(inner, [...path, `${index}`], within));
  const entries = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return Object.fromEntries(entries.map(([key, inner]) => [key, dataOf(inner, [...path, key], within)]));
}

function rowOf(item: unknown, line: number): Value {
  if (typeof item === 'object' && item !== null) return fromPlain(dataOf(item, [], []), line);
  const what = item === undefined || item === null ? String(item) : `a ${typeof item}`;
  throw new InputFault(`this is ${what}, not a case. Write it as an object with a "query".`);
}

export function readInline(items: readonly unknown[], log: FileLog): Value[] {
  if (items.length > LIMITS.cases) throw new InputFault(`more than ${count(LIMITS.cases, 'case')}. Use fewer.`);
  return Array.from(items, (item, index) => log.attempt(index + 1, () => rowOf(item, index + 1)) ?? null);
}
