import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { JSONParser } from '@streamparser/json';

/** Up to this many bytes, `JSON.parse` is several times quicker, and its copies of the text do no harm. */
const MOST_READ_WHOLE = 64 * 2 ** 20;
const CHUNK = 2 ** 20;
const SHORTEST_SHARED = 200;

/** Reads a file too large to be one string. Equal long strings, such as a passage of many cases, are kept once. */
export function streamJsonFile(path: string): unknown {
  const parser = new JSONParser({ stringBufferSize: 65_536 });
  const shared = new Map<string, string>();
  let whole: unknown;
  parser.onValue = ({ value, key, parent, stack }) => {
    if (stack.length === 0) whole = value;
    if (typeof value !== 'string' || value.length < SHORTEST_SHARED || !parent || key === undefined) return;
    if (!shared.has(value)) shared.set(value, value);
    Reflect.set(parent, key, shared.get(value));
  };
  parser.onError = ({ message }) => {
    throw new SyntaxError(message);
  };
  const file = openSync(path, 'r');
  try {
    const buffer = Buffer.allocUnsafe(CHUNK);
    for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer))
      parser.write(buffer.subarray(0, size));
  } finally {
    closeSync(file);
  }
  if (whole === undefined) throw new SyntaxError('The file ends early.');
  return whole;
}

export function readJsonFile(path: string): unknown {
  if (statSync(path).size > MOST_READ_WHOLE) return streamJsonFile(path);
  return JSON.parse(new TextDecoder().decode(readFileSync(path)));
}
