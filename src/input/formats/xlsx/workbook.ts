import { messageOf } from '../../../text/input-error.js';
import { count, excerpt, listSome } from '../../../text/wording.js';
import { InputFault } from '../../fault.js';
import type { FileLog } from '../../file-log.js';
import { LIMITS } from '../../limits.js';
import { simplified } from '../../path.js';
import { type Mapping, Workbook } from '../../value.js';
import { findHeader, HEADER_ROWS, type IsKnown, type Line, rowsUnder } from '../table.js';
import { columnName, readSheets, type Sheet, type SheetRow } from './sheets.js';

const compact = ({ line, cells }: SheetRow): Line => ({ line, cells: cells.map(({ text }) => text) });

/** The rows under a sheet's header, with only the header's columns. */
function tableIn(sheet: Sheet, isKnown: IsKnown, log: FileLog): Mapping[] {
  const rows = sheet.rows();
  const { line } = findHeader(rows.slice(0, HEADER_ROWS).map(compact), isKnown);
  const [header, ...below] = rows.filter((row) => row.line >= line);
  if (header === undefined) return [];
  // Place 0 is for a label left of the header, such as "Total".
  const names = ['', ...compact(header).cells];
  const places = new Map(header.cells.map(({ column }, at) => [column, at + 1]));
  const isInTable = ({ cells }: SheetRow) => cells.some(({ column }) => places.has(column));
  const body = below.filter(isInTable);
  if (body.length * names.length > LIMITS.values) {
    throw new InputFault(`more than ${count(LIMITS.values, 'value')}. Split the file.`);
  }
  const strays = below
    .filter((row) => !isInTable(row))
    .map((row) => `${columnName(row.cells[0]?.column ?? 0)}${row.line}`);
  if (strays.length > 0 && names.some(isKnown)) {
    log.warn(`in the sheet "${sheet.name}", what stands under no header is not read: ${listSome(strays)}.`);
  }
  // An id is what it was in earlier runs, however it is shown.
  const idPlace = names.findIndex((name) => simplified(name) === 'id');
  const lines = body.map((row): Line => {
    const cells = names.map(() => '');
    for (const { column, text, bare = text } of row.cells) {
      const place = places.get(column) ?? (column < (header.cells[0]?.column ?? 0) ? 0 : undefined);
      if (place !== undefined) cells[place] = place === idPlace ? bare : text;
    }
    return { line: row.line, cells };
  });
  return rowsUnder({ line: header.line, cells: names }, lines, isKnown, log);
}

/**
 * The sheets that have a header and rows below it. A line is a row's number in its sheet. A hidden sheet is read only if
 * it is among those `wanted`.
 */
export function readWorkbook(bytes: Uint8Array, isKnown: IsKnown, wanted: readonly string[], log: FileLog): Workbook {
  const workbook = new Workbook(1);
  try {
    for (const sheet of readSheets(bytes)) {
      const isLeftOut = sheet.isHidden && !wanted.some((name) => simplified(name) === simplified(sheet.name));
      const rows = isLeftOut ? [] : tableIn(sheet, isKnown, log);
      if (rows.length > 0) workbook.set(sheet.name, rows);
      if (isLeftOut && wanted.length === 0) {
        log.warn(
          `the hidden sheet "${sheet.name}" is not read. To read it, show it. To leave it out quietly, name the others in "case-lists".`,
        );
      }
    }
  } catch (error) {
    if (error instanceof InputFault) throw error;
    throw new InputFault(
      `not a readable Excel workbook (${excerpt(messageOf(error), 100)}). Save it as .xlsx, without a password.`,
    );
  }
  return workbook;
}
