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

export const isBlank = (value: Value | undefined): boolean =>
  value === undefined || value === null || (typeof value === 'string' && !/\S/.test(value));

export const kindOf = (value: Value): string =>
  value === null ? 'empty' : typeof value === 'string' ? 'text' : Array.isArray(value) ? 'a list' : 'an object';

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
