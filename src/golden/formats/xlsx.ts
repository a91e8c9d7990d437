import { unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { messageOf } from '../../text/input-error.js';
import { count, excerpt } from '../../text/wording.js';
import { Fault, type FileLog } from '../file-log.js';
import { LIMITS } from '../limits.js';
import { filled, findHeader, type IsKnown, rowsUnder } from './table.js';
import { fromPlain, Mapping, type Value } from './value.js';

async function sheetsIn(bytes: Uint8Array) {
  let size = 0;
  try {
    // The filter sees each entry's size and unpacks none.
    unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (/\.(xml|rels)$/.test(name)) size += originalSize;
        return false;
      },
    });
    if (size <= LIMITS.fileBytes) return await readXlsxFile(new Uint8Array(bytes).buffer, { trim: false });
  } catch (error) {
    throw new Fault(
      `not a readable Excel workbook (${excerpt(messageOf(error), 100)}). Save it as .xlsx, without a password.`,
    );
  }
  throw new Fault(`unpacks to more than the limit of ${count(LIMITS.fileBytes / 1e6, 'MB', 'MB')}. Split it.`);
}

/** The rows of a workbook's only table, or of each sheet by its name. A line is a row's number in its sheet. */
export async function readWorkbook(bytes: Uint8Array, isKnown: IsKnown, log: FileLog): Promise<Value> {
  const tables = (await sheetsIn(bytes)).flatMap(({ sheet, data }) => {
    const lines = data
      .map((cells, index) => ({
        line: index + 1,
        cells: cells.map((cell) =>
          String(fromPlain(cell) ?? '')
            .replace(/\r\n?/g, '\n')
            .trim(),
        ),
      }))
      .filter(({ cells }) => filled(cells) > 0);
    const { line, known } = findHeader(lines, isKnown);
    const [header, ...body] = lines.filter((each) => each.line >= line);
    return header && body.length > 0 ? { sheet, known, rows: rowsUnder(header, body, isKnown, log) } : [];
  });
  const withHeader = tables.filter(({ known }) => known > 0);
  const [first, ...others] = withHeader.length > 0 ? withHeader : tables.slice(0, 1);
  for (const { sheet } of tables.filter((table) => table !== first && !others.includes(table))) {
    log.warn(
      `the sheet "${sheet}" has no known column, and is not read. If it holds cases, name its columns like the others.`,
    );
  }
  if (first === undefined || tables.length === 1) return first?.rows ?? [];
  return others.length === 0
    ? first.rows
    : new Mapping(
        1,
        [first, ...others].map(({ sheet, rows }) => [sheet, rows]),
      );
}
