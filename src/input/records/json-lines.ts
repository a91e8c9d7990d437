import { parseJson } from '../../io/decode.js';
import { parsePython } from '../literal.js';

/** Takes each record of a file. A record is undefined where the text was not JSON. */
export type OnRecord = (record: unknown, line: number) => void;

/** Takes a file's text piece by piece. */
export interface RecordReader {
  write(text: string): void;
  end(): void;
}

/** Far above any real record. A longer one counts as broken, so that a wrong file cannot exhaust the memory. */
export const LONGEST_RECORD = 64_000_000;

export const parseRecord = (text: string): unknown =>
  parseJson(text) ?? (/NaN|Infinity|^\{'/.test(text) ? parsePython(text) : undefined);

/** Whether the start of a file is one record a line, even with broken lines among them, and not one large document. */
export function isJsonLines(head: string): boolean {
  const lines = head
    .split('\n', 50)
    .map((line) => line.trimEnd())
    .filter((line) => line !== '');
  if (!/^\s*[[{]/.test(head)) return true;
  // In a document, a line that is whole JSON can only follow a bracket, a comma or a colon.
  return lines.some(
    (line, at) => line.startsWith('{') && !/[[,:]$/.test(lines[at - 1] ?? '') && parseRecord(line) !== undefined,
  );
}

export class JsonLines implements RecordReader {
  readonly #onRecord: OnRecord;
  #line = 0;
  #rest = '';

  constructor(onRecord: OnRecord) {
    this.#onRecord = onRecord;
  }

  write(text: string): void {
    let start = 0;
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
      this.#rest += text.slice(start, end);
      this.end();
      start = end + 1;
    }
    if (this.#rest.length <= LONGEST_RECORD) this.#rest += text.slice(start);
  }

  end(): void {
    // Trimming also drops the byte-order marks of files that were joined together.
    const text = this.#rest.length > LONGEST_RECORD ? '?' : this.#rest.trim();
    this.#rest = '';
    this.#line++;
    if (text !== '') this.#onRecord(parseRecord(text), this.#line);
  }
}
