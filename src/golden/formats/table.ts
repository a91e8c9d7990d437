import { CsvError, type Options, parse } from 'csv-parse/sync';
import { count, excerpt } from '../../text/wording.js';
import { Fault, type FileLog } from '../file-log.js';
import { LIMITS } from '../limits.js';
import { columnOf } from '../shapes/conditions.js';
import { simplified } from '../shapes/paths.js';
import { type FieldMap, namesFor, type Role, TELLING_ROLES } from '../shapes/tools.js';
import { isBlank, Mapping } from './value.js';

interface Line {
  cells: string[];
  line: number;
}
type IsKnown = (name: string) => boolean;

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_ROLES: readonly Role[] = [...TELLING_ROLES, 'id', 'answerable', 'tags', 'waive', 'label'];
const HEADER_SEARCH = { rows: 50, characters: 100_000 };
const TOTAL = /^((grand )?totals?|sum|average|avg|mean):?$/i;
const QUOTING_FIX = 'Put the whole cell in double quotes, and double each quote inside it.';

const filled = (cells: readonly string[]): number => cells.filter((cell) => !isBlank(cell)).length;

/** The rows that are not empty, as far as they can be read. */
function split(text: string, options: Options, firstLine = 1): { lines: Line[]; brokenAt?: number } {
  const lines: Line[] = [];
  let line = firstLine;
  // csv-parse's own trimming refuses `"Yes" it is`, however relaxed its quotes.
  const rtrim = !options.relax_quotes;
  const keep = (cells: string[], read: { lines: number }) => {
    if (filled(cells) > 0) lines.push({ cells: rtrim ? cells : cells.map((cell) => cell.trimEnd()), line });
    if (lines.length > LIMITS.cases + 1) throw new Fault(`more than ${count(LIMITS.cases, 'case')}. Use fewer.`);
    line = firstLine + read.lines;
    return null;
  };
  try {
    parse(text, { ...options, record_delimiter: '\n', relax_column_count: true, ltrim: true, rtrim, on_record: keep });
    return { lines };
  } catch (error) {
    if (error instanceof CsvError) return { lines, brokenAt: line };
    throw error;
  }
}

/** The row and delimiter that give the most known column names. That passes over titles and Excel's `sep=;`. */
function findHeader(text: string, isKnown: IsKnown): { delimiter: string; line: number } {
  let best = { delimiter: ',', line: 1, known: 0, width: 0 };
  for (const delimiter of DELIMITERS) {
    const { lines } = split(text.slice(0, HEADER_SEARCH.characters), {
      delimiter,
      relax_quotes: true,
      to: HEADER_SEARCH.rows,
    });
    let widestAbove = 0;
    for (const { cells, line } of lines.slice(0, HEADER_SEARCH.rows)) {
      const known = new Set(cells.filter(isKnown)).size;
      // A lone known name below a row as wide is a value. With none, the header is the first row of several cells.
      const width = filled(cells);
      const mayBeHeader = known > 1 || (known === 1 ? width > widestAbove || widestAbove === 1 : widestAbove < 2);
      const isBetter =
        known > best.known || (known === best.known && width > best.width && (known === 0 || line <= best.line));
      if (mayBeHeader && isBetter) best = { delimiter, line, known, width };
      widestAbove = Math.max(widestAbove, width);
    }
  }
  return best;
}

/** A quote within a cell, as in `a 5" screen`, is harmless. One that opens a cell and is not closed swallows rows. */
function splitBody(text: string, delimiter: string, firstLine: number): Line[] {
  const strict = split(text, { delimiter }, firstLine);
  if (strict.brokenAt === undefined) return strict.lines;
  const { lines, brokenAt } = split(text, { delimiter, relax_quotes: true }, firstLine);
  const isDoubtful = (cell: string) => cell.startsWith('"') && /\n|\\"/.test(cell);
  const doubtful = lines.find(({ cells, line }) => line >= (strict.brokenAt ?? 0) && cells.some(isDoubtful));
  const line = doubtful?.line ?? brokenAt;
  if (line !== undefined) throw new Fault(`a quote in this row is not closed, or not doubled. ${QUOTING_FIX}`, line);
  return lines;
}

function checkNames({ cells, line }: Line, isKnown: IsKnown): void {
  const seen = new Set<string>();
  for (const name of cells.filter(isKnown)) {
    if (seen.has(simplified(name))) throw new Fault(`two columns are named "${excerpt(name, 40)}". Rename one.`, line);
    seen.add(simplified(name));
  }
}

/** A sheet of results often ends with the mean of each score, labelled in the first column. */
function isTotalRow({ cells }: Line, names: readonly string[], isKnown: IsKnown): boolean {
  const label = cells.findIndex((cell) => !isBlank(cell));
  const hasOtherField = names.some((name, column) => column !== label && isKnown(name) && !isBlank(cells[column]));
  return TOTAL.test(cells[label] ?? '') && filled(cells) > 1 && !hasOtherField;
}

/** The rows of a CSV or TSV file. A column that is empty in every row holds nulls: it was never filled in. */
export function readTable(text: string, fields: FieldMap, log: FileLog): Mapping[] {
  const known = new Set([...HEADER_ROLES.flatMap(namesFor), ...Object.values(fields).map(columnOf)].map(simplified));
  const isKnown = (name: string) => known.has(simplified(name)) || /^answers\s*\./i.test(name);
  const { delimiter, line: headerLine } = findHeader(text, isKnown);
  let start = 0;
  for (let line = 1; line < headerLine; line++) start = text.indexOf('\n', start) + 1;
  const [header, ...body] = splitBody(text.slice(start), delimiter, headerLine);
  if (header === undefined) return [];
  checkNames(header, isKnown);
  if (/[^\s,;]/.test(text.slice(0, start))) log.notes.push(`the header is on line ${headerLine}.`);

  const names = header.cells.map((name) => name.trim());
  const width = names.findLastIndex((name) => name !== '') + 1;
  // An unquoted comma pushes the cells after it along, and what falls off the end may well be an empty one.
  const allEndInDelimiter = body.every(({ cells }) => cells.length > names.length);
  const lines = body.filter(({ cells, line }) => {
    const isHeaderAgain = names.every((name, column) => simplified(cells[column] ?? '') === simplified(name));
    const isComment = width > 1 && cells.length === 1 && cells[0]?.startsWith('# ');
    if (isHeaderAgain || isComment) return false;
    const mustBeEmpty = cells.slice(names.length - (allEndInDelimiter ? 0 : 1));
    if (cells.length <= names.length || filled(mustBeEmpty) === 0) return true;
    const mark = delimiter === '\t' ? 'a tab' : `"${delimiter}"`;
    log.problem(
      `${cells.length} cells under a header of ${width}. Put text that holds ${mark} in double quotes.`,
      line,
    );
    return false;
  });
  const last = lines.at(-1);
  if (last && isTotalRow(last, names, isKnown)) {
    log.notes.push(`line ${last.line} is a row of totals, not a case.`);
    lines.pop();
  }
  const columns = names
    .map((name, index) => ({ name, index, isUsed: lines.some(({ cells }) => !isBlank(cells[index])) }))
    .filter(({ name }) => name !== '');
  if (columns.length * lines.length > LIMITS.values) {
    throw new Fault(`more than ${count(LIMITS.values, 'value')}. Split the file.`);
  }
  return lines.map(
    ({ cells, line }) =>
      new Mapping(
        line,
        columns.map(({ name, index, isUsed }) => [name, isUsed ? (cells[index] ?? '') : null]),
      ),
  );
}
