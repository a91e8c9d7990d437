import { basename, extname } from 'node:path';
import type { FieldName } from '../model/case.js';
import { count, excerpt, listSome } from '../text/wording.js';
import { Fault, FileLog } from './file-log.js';
import { FORMATS, type Format, type GoldenFile } from './files/find.js';
import { CONFIG_NAME, isConfigOrReport } from './files/own-files.js';
import { type ReferencedFiles, readTextFile } from './files/read.js';
import { readJson } from './formats/json.js';
import { Mapping, type Value } from './formats/value.js';
import { LIMITS } from './limits.js';
import { notePicked, warnOfChoices, warnOfMisspellings } from './shapes/advice.js';
import { Columns } from './shapes/columns.js';
import { noColumn } from './shapes/lacking.js';
import { CaseReader, type Draft } from './shapes/read-case.js';
import { RowFinder } from './shapes/rows.js';
import { type FieldMap, OWN_SHAPE } from './shapes/tools.js';

export interface FileCases {
  file: GoldenFile;
  drafts: Draft[];
  log: FileLog;
  /** The entries of `fields` whose column this file has. */
  mapped: ReadonlySet<FieldName>;
  /** The names in the file's first case. */
  columns: readonly string[];
}

const SCRIPT = /\.(py|[cm]?[jt]s)(:\w+)?$/;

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

function formatOf(name: string, text: string): Format {
  const format = FORMATS.get(extname(name).toLowerCase());
  if (format !== undefined) return format;
  if (/^\s*[[{]/.test(text)) return 'json';
  return /^(- +)?\w+:(\s|$)/m.test(text.slice(0, 200)) ? 'yaml' : 'table';
}

async function readDocuments(text: string, format: Format, fields: FieldMap, log: FileLog): Promise<Value[]> {
  if (format === 'table') return [(await import('./formats/table.js')).readTable(text, fields, log)];
  if (format === 'yaml') return (await import('./formats/yaml.js')).readYaml(text, log);
  return readJson(text, log);
}

function reportNoCases(file: GoldenFile, format: Format, [first]: readonly Value[], log: FileLog): void {
  const tests = first instanceof Mapping ? first.get('tests') : undefined;
  if (typeof tests === 'string') {
    const message = `its tests are kept in ${excerpt(tests, 100)}. Make sure that "golden" names that file.`;
    if (file.isNamed) log.problem(message, 1);
    else log.warn(message);
    return;
  }
  const keys = first instanceof Mapping ? [...first.keys()].map((key) => excerpt(key, 40)) : [];
  const holdsRecords =
    first instanceof Mapping &&
    [...first.values()].some((value) => Array.isArray(value) && value.some((item) => item instanceof Mapping));
  const found = keys.length > 0 ? ` (found: ${listSome(keys, 12)})` : '';
  const fix =
    format === 'table'
      ? 'Write a header with a "query" column, then a row for each case'
      : 'List them, each with a "query"';
  const message = `no cases in this file${found}. ${fix}`;
  if (file.isNamed) log.problem(`${message}.`, 1);
  else if (holdsRecords) log.problem(`${message}, or leave the file out of "golden".`, 1);
  else log.warn(`${message}, or leave the file out of "golden".`);
}

/** Rows that lack their query in the same way share one problem: a misnamed column is one mistake, not a thousand. */
function reportNoQuery(rows: readonly Mapping[], columns: Columns, log: FileLog): void {
  const [mapped] = columns.mapped.has('query') ? columns.candidates('query') : [];
  const groups = new Map<readonly string[], number[]>();
  for (const row of rows) {
    const names = columns.namesIn(row);
    const lines = groups.get(names) ?? [];
    lines.push(row.line);
    groups.set(names, lines);
  }
  for (const [names, [line, ...others]] of groups) {
    const message = mapped === undefined ? noColumn(names, 'query') : `no query: "${mapped}" is empty. Fill it in.`;
    const also = others.length === 0 ? '' : ` Also on line ${listSome(others.map(String))}.`;
    log.problem(message + also, line);
  }
}

async function readInto(result: FileCases, fields: FieldMap, referenced: ReferencedFiles): Promise<void> {
  const { file, log, drafts } = result;
  const { text: saved, encoding } = readTextFile(file.real, LIMITS.fileBytes);
  const text = withoutFence(saved);
  if (encoding === 'windows-1252') log.notes.push('not UTF-8, so read as Windows-1252.');
  const format = formatOf(file.name, text);
  const documents = (await readDocuments(text, format, fields, log)).filter((document) => document !== null);
  if (isConfigOrReport(documents)) return;
  const isRecords = format === 'jsonl' || documents.length > 1;
  const rows = new RowFinder({ fields }, log).rowsIn(documents, isRecords);
  if (CONFIG_NAME.test(basename(file.name))) {
    if (rows.length > 0) log.warn('this name is for the config, so its cases are not read. Move them to another file.');
    return;
  }
  if (rows.length > LIMITS.cases) throw new Fault(`more than ${count(LIMITS.cases, 'case')}. Use fewer.`);
  if (rows[0] === undefined) {
    if (log.problems.length === 0) reportNoCases(file, format, documents, log);
    return;
  }

  const columns = new Columns(rows, fields);
  const { shape, paths } = columns;
  const readFile = (path: string) => {
    if (shape.loadsVariables && SCRIPT.test(path)) {
      throw new Fault(`file://${path} is a script, which ${shape.name} would run. Use it as faithgate's "retriever".`);
    }
    return referenced.read(path, file.real);
  };
  const hasListCells = format === 'table' || shape !== OWN_SHAPE;
  const joinsWithBar = shape.joinsWithBar === true && (format === 'table' || isRecords);
  const reader = new CaseReader(columns, { paths, hasListCells, joinsWithBar, readFile }, log);
  const withoutQuery: Mapping[] = [];
  for (const row of rows) {
    const query = columns.pick(row, 'query');
    const draft = query && reader.read(row, query);
    if (draft) drafts.push(draft);
    if (!query) withoutQuery.push(row);
  }
  result.mapped = columns.mapped;
  result.columns = columns.namesIn(rows[0]);
  reportNoQuery(withoutQuery, columns, log);
  if (drafts.length === 0) return;
  notePicked(columns, drafts, reader.ignored, log);
  warnOfChoices(columns, fields, drafts, log);
  warnOfMisspellings(drafts, fields, log);
}

export async function readGoldenFile(
  file: GoldenFile,
  fields: FieldMap,
  referenced: ReferencedFiles,
): Promise<FileCases> {
  const result: FileCases = { file, drafts: [], log: new FileLog(file.name), mapped: new Set(), columns: [] };
  try {
    await readInto(result, fields, referenced);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    result.log.problem(error.message, error.line);
  }
  return result;
}
