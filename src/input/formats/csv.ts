import { CsvError, type Options, parse } from 'csv-parse/sync';
import { count } from '../../text/wording.js';
import { InputFault } from '../fault.js';
import type { FileLog } from '../file-log.js';
import { LIMITS } from '../limits.js';
import type { Mapping } from '../value.js';
import { filled, findHeader, HEADER_ROWS, type IsKnown, type Line, rowsUnder } from './table.js';

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_CHARACTERS = 100_000;
const QUOTING_FIX = 'Put the whole cell in double quotes, and double each quote inside it.';

/** The rows that are not empty, as far as they can be read. */
function split(text: string, options: Options, firstLine = 1): { lines: Line[]; brokenAt?: number } {
  const lines: Line[] = [];
  let line = firstLine;
  // csv-parse's own trimming refuses `"Yes" it is`, however relaxed its quotes.
  const rtrim = !options.relax_quotes;
  const keep = (cells: string[], read: { lines: number }) => {
    if (filled(cells) > 0) lines.push({ cells: rtrim ? cells : cells.map((cell) => cell.trimEnd()), line });
    if (lines.length > LIMITS.cases + 1) throw new InputFault(`more than ${count(LIMITS.cases, 'case')}. Use fewer.`);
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

/** The delimiter that gives the best header. Excel's `sep=;` line is passed over like a title. */
function findDelimiter(text: string, isKnown: IsKnown): { delimiter: string; line: number } {
  let best = { delimiter: ',', header: findHeader([], isKnown) };
  for (const delimiter of DELIMITERS) {
    const { lines } = split(text.slice(0, HEADER_CHARACTERS), { delimiter, relax_quotes: true, to: HEADER_ROWS });
    const header = findHeader(lines, isKnown, best.header);
    if (header !== best.header) best = { delimiter, header };
  }
  return { delimiter: best.delimiter, line: best.header.line };
}

/** A quote within a cell, as in `a 5" screen`, is harmless. One that opens a cell and is not closed swallows rows. */
function splitBody(text: string, delimiter: string, firstLine: number): Line[] {
  const strict = split(text, { delimiter }, firstLine);
  if (strict.brokenAt === undefined) return strict.lines;
  const { lines, brokenAt } = split(text, { delimiter, relax_quotes: true }, firstLine);
  const isDoubtful = (cell: string) => cell.startsWith('"') && /\n|\\"/.test(cell);
  const doubtful = lines.find(({ cells, line }) => line >= (strict.brokenAt ?? 0) && cells.some(isDoubtful));
  const line = doubtful?.line ?? brokenAt;
  if (line !== undefined)
    throw new InputFault(`a quote in this row is not closed, or not doubled. ${QUOTING_FIX}`, line);
  return lines;
}

/** The rows of a CSV or TSV file. */
export function readCsv(text: string, isKnown: IsKnown, log: FileLog): Mapping[] {
  const { delimiter, line: headerLine } = findDelimiter(text, isKnown);
  let start = 0;
  for (let line = 1; line < headerLine; line++) start = text.indexOf('\n', start) + 1;
  const [header, ...body] = splitBody(text.slice(start), delimiter, headerLine);
  if (header === undefined) return [];
  if (/[^\s,;]/.test(text.slice(0, start))) log.notes.push(`the header is on line ${headerLine}.`);

  const names = header.cells;
  const width = names.findLastIndex((name) => name.trim() !== '') + 1;
  // An unquoted comma pushes the cells after it along, and what falls off the end may well be an empty one.
  const allEndInDelimiter = body.every(({ cells }) => cells.length > names.length);
  const lines = body.filter(({ cells, line }) => {
    const isComment = width > 1 && cells.length === 1 && cells[0]?.startsWith('# ');
    if (isComment) return false;
    const mustBeEmpty = cells.slice(names.length - (allEndInDelimiter ? 0 : 1));
    const isHeaderAgain = names.every((name, column) => cells[column] === name);
    if (cells.length <= names.length || filled(mustBeEmpty) === 0 || isHeaderAgain) return true;
    const mark = delimiter === '\t' ? 'a tab' : `"${delimiter}"`;
    log.problem(
      `${cells.length} cells under a header of ${width}. Put text that holds ${mark} in double quotes.`,
      line,
    );
    return false;
  });
  return rowsUnder(header, lines, isKnown, log);
}
