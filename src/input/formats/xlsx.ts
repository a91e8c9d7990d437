import { unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { messageOf } from '../../text/input-error.js';
import { count, excerpt } from '../../text/wording.js';
import { InputFault } from '../fault.js';
import type { FileLog } from '../file-log.js';
import { LIMITS } from '../limits.js';
import { fromPlain, Workbook } from '../value.js';
import { filled, findHeader, type IsKnown, rowsUnder } from './table.js';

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
    throw new InputFault(
      `not a readable Excel workbook (${excerpt(messageOf(error), 100)}). Save it as .xlsx, without a password.`,
    );
  }
  throw new InputFault(`unpacks to more than the limit of ${count(LIMITS.fileBytes / 1e6, 'MB', 'MB')}. Split it.`);
}

/** Excel keeps a time of day as a date before 1900. */
function cellText(cell: unknown): string {
  const isTime = cell instanceof Date && cell.getUTCFullYear() < 1900;
  const text = isTime ? new Date(cell.getTime() + 500).toJSON().slice(11, 19).replace(/:00$/, '') : fromPlain(cell);
  return String(text ?? '')
    .replace(/\r\n?/g, '\n')
    .trim();
}

/** The sheets that have a header and rows below it. A line is a row's number in its sheet. */
export async function readWorkbook(bytes: Uint8Array, isKnown: IsKnown, log: FileLog): Promise<Workbook> {
  const tables = (await sheetsIn(bytes)).flatMap(({ sheet, data }) => {
    const lines = data
      .map((cells, index) => ({ line: index + 1, cells: cells.map(cellText) }))
      .filter(({ cells }) => filled(cells) > 0);
    const { line } = findHeader(lines, isKnown);
    const [header, ...body] = lines.filter((each) => each.line >= line);
    return header && body.length > 0 ? [[sheet, rowsUnder(header, body, isKnown, log)] as const] : [];
  });
  return new Workbook(1, tables);
}
