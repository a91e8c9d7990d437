import { extname } from 'node:path';
import { InputFault } from '../../input/fault.js';
import type { FileLog } from '../../input/file-log.js';
import { readBytes, readTextFile } from '../../input/files/read.js';
import { readJson } from '../../input/formats/json.js';
import type { IsKnown } from '../../input/formats/table.js';
import { LIMITS } from '../../input/limits.js';
import { fromPlain, isMapping, Mapping, type Value } from '../../input/value.js';
import { decodeText } from '../../io/decode.js';
import { InputError, messageOf } from '../../text/input-error.js';
import { count, excerpt } from '../../text/wording.js';
import { readInline } from '../inline.js';
import { type FileFormat, FORMATS, type GoldenFile } from './find.js';

/** Cases written by a chat model are often saved with its Markdown fence. The lines keep their numbers. */
function withoutFence(text: string): string {
  const isFenced = /^\s*```\w*\n/.test(text) && text.trimEnd().endsWith('\n```');
  return isFenced
    ? text
        .trimEnd()
        .slice(0, -3)
        .replace(/```\w*/, '')
    : text;
}

function formatOf(text: string): FileFormat {
  if (/^\s*[[{]/.test(text)) return 'json';
  return /^(- +)?\w+:(\s|$)/m.test(text.slice(0, 200)) ? 'yaml' : 'csv';
}

/** A line is a row's number. */
async function readParquet(path: string): Promise<Value[]> {
  readBytes(path, LIMITS.fileBytes);
  const { parquetRows } = await import('../../io/parquet.js');
  const rows: Value[] = [];
  try {
    for await (const row of parquetRows(path)) {
      if (rows.push(fromPlain(row, rows.length + 1)) > LIMITS.cases) break;
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputFault(
      `not a readable Parquet file (${excerpt(messageOf(error), 100)}). Check that it was saved whole.`,
    );
  }
  if (rows.length > LIMITS.cases) throw new InputFault(`more than ${count(LIMITS.cases, 'case')}. Use fewer.`);
  return rows;
}

/** pandas, MLflow and Weights & Biases save a table as {columns: [names], data: [[cells]]}. */
function withNamedCells(document: Value): Value {
  if (!isMapping(document)) return document;
  const [names, data] = [document.get('columns'), document.get('data')];
  if (!Array.isArray(names) || !Array.isArray(data) || !data.every(Array.isArray)) return document;
  const named = (cells: Value[]) => names.map((name, at): [string, Value] => [String(name), cells[at] ?? null]);
  return data.map((cells) => new Mapping(document.line, named(cells)));
}

/** What a file holds, whatever its format. Each parser is loaded only when a file needs it. */
export async function readDocuments(
  { name, real, rows, text: given }: GoldenFile,
  isKnown: IsKnown,
  log: FileLog,
  sheets: readonly string[] = [],
): Promise<{ format: FileFormat; documents: Value[] }> {
  if (rows) return { format: 'json', documents: [readInline(rows, log)] };
  const named = FORMATS.get(extname(name).toLowerCase());
  if (named === 'parquet') return { format: named, documents: [await readParquet(real)] };
  if (named === 'xlsx') {
    const { readWorkbook } = await import('../../input/formats/xlsx/workbook.js');
    return { format: named, documents: [readWorkbook(readBytes(real, LIMITS.fileBytes), isKnown, sheets, log)] };
  }
  const text = withoutFence(
    given === undefined ? readTextFile(real, LIMITS.fileBytes, log) : decodeText(Buffer.from(given)),
  );
  const format = named ?? formatOf(text);
  if (format === 'csv')
    return { format, documents: [(await import('../../input/formats/csv.js')).readCsv(text, isKnown, log)] };
  const documents =
    format === 'yaml' ? (await import('../../input/formats/yaml.js')).readYaml(text, log) : readJson(text, log);
  return { format, documents: documents.filter((document) => document !== null).map(withNamedCells) };
}
