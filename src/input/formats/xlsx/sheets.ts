// The filled cells of each sheet. A sheet is never laid out as a grid, which one stray cell can make vast.
import { posix } from 'node:path';
import { unzipSync } from 'fflate';
import { decodeText } from '../../../io/decode.js';
import { count } from '../../../text/wording.js';
import { InputFault } from '../../fault.js';
import { LIMITS } from '../../limits.js';
import { dateText, numberText, readNumberFormats } from './numbers.js';
import { walkXml } from './xml.js';

export interface SheetCell {
  /** From 0. */
  column: number;
  text: string;
  /** A formatted number, without its format. */
  bare?: string;
}

export interface SheetRow {
  line: number;
  cells: SheetCell[];
}

export interface Sheet {
  name: string;
  isHidden: boolean;
  rows(): SheetRow[];
}

/** What all sheets of a workbook draw on. */
interface Shared {
  strings: string[];
  formats: (string | undefined)[];
  countsFrom1904: boolean;
}

/** Gives the text of a part by its path. The sizes are checked first, and only the part asked for is unpacked. */
function openZip(bytes: Uint8Array): (path: string | undefined) => string | undefined {
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (/\.(xml|rels)$/.test(name)) size += originalSize;
      return false;
    },
  });
  if (size > LIMITS.fileBytes) {
    throw new InputFault(`unpacks to more than the limit of ${count(LIMITS.fileBytes / 1e6, 'MB', 'MB')}. Split it.`);
  }
  return (path) => {
    const [part] = Object.values(
      unzipSync(bytes, { filter: ({ name }) => name === path && /\.(xml|rels)$/.test(name) }),
    );
    return part && decodeText(part);
  };
}

/** Excel writes a control character as `_x000D_`. */
const unescaped = (text: string): string =>
  text
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r\n?/g, '\n')
    .trim();

/** Gathers the runs of one string, without the phonetic guide that Japanese text carries. */
class RichText {
  #text = '';
  #isGuide = false;

  open(tag: string): void {
    if (tag === 'rPh') this.#isGuide = true;
  }

  close(tag: string, text: string): void {
    if (tag === 'rPh') this.#isGuide = false;
    if (tag === 't' && !this.#isGuide) this.#text += text;
  }

  take(): string {
    const text = unescaped(this.#text);
    this.#text = '';
    return text;
  }
}

function readStrings(xml: string): string[] {
  const strings: string[] = [];
  const rich = new RichText();
  walkXml(xml, {
    open: (tag) => rich.open(tag),
    close: (tag, text) => (tag === 'si' ? strings.push(rich.take()) : rich.close(tag, text)),
  });
  return strings;
}

/** `AB12` is in column 27. */
const columnIn = (reference: string): number =>
  [...reference.replace(/\d+$/, '')].reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0) - 1;

export const columnName = (column: number): string =>
  (column >= 26 ? columnName(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));

/** A formula's error, such as #N/A, is its text. */
function cellContent(type: string, value: string, style: number, shared: Shared): Omit<SheetCell, 'column'> {
  if (value === '') return { text: '' };
  if (type === 's') return { text: shared.strings[Number(value)] ?? '' };
  if (type === 'b') return { text: String(value === '1') };
  if (type === 'd') return { text: dateText(new Date(/T[\d:.]+$/.test(value) ? `${value}Z` : value)) };
  if (type !== 'n' || Number.isNaN(Number(value))) return { text: unescaped(value) };
  const pattern = shared.formats[style];
  return { text: numberText(Number(value), pattern, shared.countsFrom1904), bare: pattern && String(Number(value)) };
}

function readRows(xml: string, shared: Shared): SheetRow[] {
  const rows: SheetRow[] = [];
  const rich = new RichText();
  let row: SheetRow = { line: 0, cells: [] };
  let cell = { column: -1, type: 'n', style: 0, value: '' };
  let total = 0;
  walkXml(xml, {
    open(tag, attribute) {
      rich.open(tag);
      if (tag === 'row') {
        row = { line: Number(attribute('r') ?? row.line + 1), cells: [] };
        cell.column = -1;
      } else if (tag === 'c') {
        const reference = attribute('r');
        const column = reference ? columnIn(reference) : cell.column + 1;
        cell = { column, type: attribute('t') ?? 'n', style: Number(attribute('s') ?? 0), value: '' };
      }
    },
    close(tag, text) {
      rich.close(tag, text);
      if (tag === 'v') cell.value = text;
      if (tag === 'row' && row.cells.length > 0) rows.push(row);
      if (tag !== 'c') return;
      const inline = rich.take();
      const content = inline === '' ? cellContent(cell.type, cell.value, cell.style, shared) : { text: inline };
      if (content.text === '') return;
      row.cells.push({ column: cell.column, ...content });
      if (++total > LIMITS.values) throw new InputFault(`more than ${count(LIMITS.values, 'value')}. Split the file.`);
    },
  });
  return rows;
}

/** Throws an InputFault past a limit, and any other error for a file that is no workbook. */
export function readSheets(bytes: Uint8Array): Sheet[] {
  const part = openZip(bytes);
  const workbook = part('xl/workbook.xml');
  if (workbook === undefined) throw new Error('it has no xl/workbook.xml');
  // Each part's path, by its id and by the end of its type.
  const paths = new Map<string | undefined, string>();
  walkXml(part('xl/_rels/workbook.xml.rels') ?? '<none/>', {
    open(tag, attribute) {
      if (tag !== 'Relationship') return;
      const path = posix.resolve('/xl', attribute('Target') ?? '').slice(1);
      paths.set(attribute('Id'), path).set(posix.basename(attribute('Type') ?? ''), path);
    },
  });
  const shared = {
    strings: readStrings(part(paths.get('sharedStrings') ?? 'xl/sharedStrings.xml') ?? '<none/>'),
    formats: readNumberFormats(part(paths.get('styles') ?? 'xl/styles.xml') ?? '<none/>'),
    countsFrom1904: false,
  };
  const sheets: Sheet[] = [];
  walkXml(workbook, {
    open(tag, attribute) {
      if (tag === 'workbookPr' && /^(1|true)$/.test(attribute('date1904') ?? '')) shared.countsFrom1904 = true;
      if (tag !== 'sheet') return;
      const [name = '', path] = [attribute('name'), paths.get(attribute('id'))];
      const rows = () => {
        const xml = part(path);
        if (xml === undefined) throw new Error(`the sheet "${name}" is missing`);
        return readRows(xml, shared);
      };
      sheets.push({ name, isHidden: /hidden/i.test(attribute('state') ?? ''), rows });
    },
  });
  return sheets;
}
