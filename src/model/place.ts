import { listSome } from '../text/wording.js';

/** The `file` of the cases that a program hands over. Their `line` is their place in its list, from 1. */
export const INLINE = '<cases>';

/** Where a case was written, as its author would look for it. */
export function placeOf({ file, line }: { file: string; line?: number }): string {
  if (file === INLINE) return line ? `cases[${line - 1}]` : 'cases';
  return line === undefined ? file : `${file}:${line}`;
}

/** Other places in the file that a message has named already. */
export function linesOf(file: string, lines: readonly number[]): string {
  return file === INLINE
    ? listSome(lines.map((line) => placeOf({ file, line })))
    : `line ${listSome(lines.map(String))}`;
}
