// What CSV files and Excel sheets have in common: a header somewhere near the top, and rows that are not all cases.

import { count, excerpt } from '../../text/wording.js';
import { InputFault } from '../fault.js';
import type { FileLog } from '../file-log.js';
import { LIMITS } from '../limits.js';
import { simplified } from '../path.js';
import { isBlank, Mapping } from '../value.js';

export interface Line {
  cells: string[];
  line: number;
}
/** Whether a cell could be the name of a column that matters. */
export type IsKnown = (name: string) => boolean;

export interface Header {
  line: number;
  known: number;
  width: number;
}

export const HEADER_ROWS = 50;
const TOTAL = /^((grand )?totals?|sum|average|avg|mean):?$/i;

export const filled = (cells: readonly string[]): number => cells.filter((cell) => !isBlank(cell)).length;

/** The row with the most known column names, which passes over titles. It is `best` unless a row here does better. */
export function findHeader(
  lines: readonly Line[],
  isKnown: IsKnown,
  best: Header = { line: 1, known: 0, width: 0 },
): Header {
  let found = best;
  let widestAbove = 0;
  for (const { cells, line } of lines.slice(0, HEADER_ROWS)) {
    const known = new Set(cells.filter(isKnown)).size;
    // A lone known name below a row as wide is a value. With none, the header is the first row of several cells.
    const width = filled(cells);
    const mayBeHeader = known > 1 || (known === 1 ? width > widestAbove || widestAbove === 1 : widestAbove < 2);
    const isBetter =
      known > found.known || (known === found.known && width > found.width && (known === 0 || line <= found.line));
    if (mayBeHeader && isBetter) found = { line, known, width };
    widestAbove = Math.max(widestAbove, width);
  }
  return found;
}

function checkNames({ cells, line }: Line, isKnown: IsKnown): void {
  const seen = new Set<string>();
  for (const name of cells.filter(isKnown)) {
    if (seen.has(simplified(name)))
      throw new InputFault(`two columns are named "${excerpt(name, 40)}". Rename one.`, line);
    seen.add(simplified(name));
  }
}

/** A sheet of results often ends with the mean of each score, labelled in the first column. */
function isTotalRow({ cells }: Line, names: readonly string[], isKnown: IsKnown): boolean {
  const label = cells.findIndex((cell) => !isBlank(cell));
  const hasOtherField = names.some((name, column) => column !== label && isKnown(name) && !isBlank(cells[column]));
  return TOTAL.test(cells[label] ?? '') && filled(cells) > 1 && !hasOtherField;
}

/** The rows under a header. A column that is empty in every row holds nulls: it was never filled in. */
export function rowsUnder(header: Line, body: readonly Line[], isKnown: IsKnown, log: FileLog): Mapping[] {
  checkNames(header, isKnown);
  const names = header.cells.map((name) => name.trim());
  const isHeaderAgain = ({ cells }: Line) =>
    names.every((name, column) => simplified(cells[column] ?? '') === simplified(name));
  const lines = body.filter((line) => !isHeaderAgain(line));
  const last = lines.at(-1);
  if (last && isTotalRow(last, names, isKnown)) {
    log.notes.push(`line ${last.line} is a row of totals, not a case.`);
    lines.pop();
  }
  const columns = names
    .map((name, index) => ({ name, index, isUsed: name !== '' && lines.some(({ cells }) => !isBlank(cells[index])) }))
    .filter(({ name }) => name !== '');
  if (columns.length * lines.length > LIMITS.values) {
    throw new InputFault(`more than ${count(LIMITS.values, 'value')}. Split the file.`);
  }
  return lines.map(
    ({ cells, line }) =>
      new Mapping(
        line,
        columns.map(({ name, index, isUsed }) => [name, isUsed ? (cells[index] ?? '') : null]),
      ),
  );
}
