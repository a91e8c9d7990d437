import { basename } from 'node:path';
import { InputFault } from '../input/fault.js';
import { FileLog } from '../input/file-log.js';
import { LIMITS } from '../input/limits.js';
import type { Mapper } from '../input/mapper/mapper.js';
import { findPaths } from '../input/outline.js';
import { PASSAGE_KEYS } from '../input/passage.js';
import { isMapping, Mapping, type Value } from '../input/value.js';
import { placeOf } from '../model/place.js';
import { count } from '../text/wording.js';
import { advise } from './advice/advise.js';
import { reportNoCases, reportNoQuery, reportUnreadQueries } from './advice/lacking.js';
import { readDocuments } from './files/documents.js';
import type { FileFormat, GoldenFile } from './files/find.js';
import { CONFIG_NAME, isConfig, isReport } from './files/own-files.js';
import type { ReferencedFiles } from './files/referenced.js';
import { mapRows } from './mapped-rows.js';
import { Columns, isHeaderName, NO_COLUMN } from './shapes/columns.js';
import { columnOf } from './shapes/conditions.js';
import { ConversationSplitter } from './shapes/conversations.js';
import { passOverUnrelatedErrors } from './shapes/failures.js';
import { joinRows } from './shapes/join.js';
import { withholdNonEvidence } from './shapes/not-evidence.js';
import { COLUMN_PASSAGE_KEYS } from './shapes/passage-keys.js';
import type { PassageRules } from './shapes/passages.js';
import { SCRIPT, testFilesOf, warnOfCode, withColumnsAsVars, withDefaultVars } from './shapes/promptfoo.js';
import { type CaseDraft, CaseReader } from './shapes/read-case.js';
import { listNames, recordsIn } from './shapes/records.js';
import { RowFinder } from './shapes/rows.js';
import { joinSplitCases } from './shapes/split-cases.js';
import { type LoadOptions, OWN_SHAPE, type Role } from './shapes/tools.js';

export interface FileCases {
  file: GoldenFile;
  drafts: CaseDraft[];
  log: FileLog;
  /** The entries of `fields` whose column this file has. */
  mapped: ReadonlySet<Role>;
  /** The names in the file's first case. */
  columns: readonly string[];
  /** The paths of its lists of cases, or the names of its sheets. */
  lists?: readonly string[];
  /** Whether it has the column that `join-rows` names. */
  isJoined?: boolean;
  isConfig?: boolean;
  /** Set when no answers were read, though a column may hold them. */
  possibleAnswers?: string;
  /** The other files in which a promptfoo config keeps its tests. */
  testFiles: { pattern: string; config: Mapping }[];
}

export interface FileOptions extends LoadOptions {
  referenced: ReferencedFiles;
  /** The module that `fields` names. */
  mapper?: Mapper;
  /** The promptfoo config whose tests this file holds. */
  config?: Mapping;
}

const QUERY_ID = /^(q|query|question)[ _-]?id$/i;

const isTableFormat = (format: FileFormat): boolean => format === 'csv' || format === 'xlsx';

function passageRules(
  columns: Columns,
  format: FileFormat,
  isRecords: boolean,
  { file, log }: FileCases,
  options: FileOptions,
): PassageRules {
  const { shape } = columns;
  const isTable = isTableFormat(format);
  return {
    keys: options.mapper ? PASSAGE_KEYS : COLUMN_PASSAGE_KEYS,
    hasFormulas: format === 'xlsx',
    hasListCells: isTable || format === 'parquet' || shape !== OWN_SHAPE,
    joinsWithBar: shape.joinsWithBar === true && (isTable || isRecords),
    hasTemplates: options.config !== undefined || columns.candidates('query').some((path) => path.startsWith('vars.')),
    readFile(path) {
      if (shape.loadsVariables && SCRIPT.test(path)) {
        throw new InputFault(
          `file://${path} is a script, which ${shape.name} would run. Use it as faithgate's "retriever".`,
        );
      }
      return options.referenced.read(path, file.real, log);
    },
  };
}

async function readInto(result: FileCases, options: FileOptions): Promise<void> {
  const { file, log } = result;
  const { fields, config, join, mapper } = options;
  const { format, documents } = await readDocuments(file, isHeaderName(fields), log, options.lists);
  result.isConfig = isConfig(documents) || CONFIG_NAME.test(basename(file.name));
  if (isReport(documents) || isConfig(documents)) return;
  const isRecords = format === 'jsonl' || documents.length > 1;
  const finder = new RowFinder(options, log);
  const isMapped = mapper !== undefined && !result.isConfig;
  const records = () => (format === 'jsonl' ? documents.filter(isMapping) : recordsIn(documents, options.lists ?? []));
  const { rows: found, unread } = isMapped
    ? await mapRows(records(), mapper, isTableFormat(format), log)
    : { rows: finder.rowsIn(documents, isRecords), unread: [] };
  result.lists = isMapped ? listNames(documents) : finder.lists;
  if (result.isConfig) {
    if (found.length > 0)
      log.warn('this name is for the config, so its cases are not read. Move them to another file.');
    return;
  }
  result.testFiles = documents.flatMap((document: Value) =>
    testFilesOf(document).map((pattern) => ({
      pattern,
      config: isMapping(document) ? document : (config ?? new Mapping(1)),
    })),
  );
  const wanted = Object.values(fields).map(columnOf);
  const placed = found.map((row) => {
    const test = config ? withDefaultVars(withColumnsAsVars(row), config) : row;
    if (!wanted.includes('$file') && !wanted.includes('$list')) return test;
    // Every row has these columns, for sets that say what a case is by where they keep it.
    const place = Object.entries({ $file: basename(file.name), $list: finder.listOf.get(row) ?? '' });
    return new Mapping(row.line, [...test, ...place.filter(([name]) => wanted.includes(name))]);
  });
  const split = new ConversationSplitter(fields, log).split(placed);
  const columns = new Columns(split, fields);
  result.isJoined = join !== undefined && split.some((row) => columns.read(row, join) !== undefined);
  const rows = join !== undefined && result.isJoined ? joinRows(split, join, columns, log) : split;
  if (rows.length > LIMITS.cases) throw new InputFault(`more than ${count(LIMITS.cases, 'case')}. Use fewer.`);

  const rules = passageRules(columns, format, isRecords, result, options);
  const reader = new CaseReader(columns, rules, log);
  const read: CaseDraft[] = [];
  const withoutQuery: Mapping[] = [];
  for (const row of rows) {
    const query = columns.pick(row, 'query');
    const draft = query && reader.read(row, query);
    if (draft) read.push(draft);
    if (!query) withoutQuery.push(row);
  }
  passOverUnrelatedErrors(read, reader.doubtfulFailures, columns, log);
  const key = read[0]?.columns.find((name) => QUERY_ID.test(name)) ?? columns.candidates('query')[0] ?? 'query';
  const drafts = result.isJoined || join === NO_COLUMN ? read : joinSplitCases(read, key, log);
  withholdNonEvidence(drafts, columns);
  result.drafts = unread.length > 0 ? [...drafts, ...unread].sort((a, b) => a.line - b.line) : drafts;
  const hasAnswers = drafts.some(({ answers }) => answers.size > 0);
  if (rules.hasTemplates || result.testFiles.length > 0 || withoutQuery.some((row) => row.has('vars'))) {
    const isMoot = (key: string) =>
      key === 'transform' ? !hasAnswers || 'answer' in fields : key === 'contextTransform' && 'passages' in fields;
    warnOfCode([...documents], isMoot, log);
  }
  if (rows[0] === undefined) {
    if (log.problems.length + result.testFiles.length === 0 && !isMapped)
      reportNoCases(file, format, documents, fields, log);
    return;
  }
  result.mapped = columns.mapped;
  result.columns = columns.namesIn(rows[0]);
  reportNoQuery(withoutQuery, columns, fields, log);
  if (drafts.length === 0) {
    if (isMapping(columns.pick(rows[0], 'query')?.value)) reportUnreadQueries(rows, columns, fields, log);
    return;
  }

  const lists = finder.listOf.values();
  const advice = advise(
    { rows, found: findPaths(rows), drafts, columns, fields, ignored: reader.fields.ignored, lists },
    log,
  );
  if (advice !== undefined) result.possibleAnswers = `${placeOf({ file: file.name, line: rows[0].line })}: ${advice}`;
}

export const unreadFile = (file: GoldenFile): FileCases => ({
  file,
  drafts: [],
  log: new FileLog(file.name),
  mapped: new Set(),
  columns: [],
  testFiles: [],
});

export async function readGoldenFile(file: GoldenFile, options: FileOptions): Promise<FileCases> {
  const result = unreadFile(file);
  try {
    await readInto(result, options);
  } catch (error) {
    if (!(error instanceof InputFault)) throw error;
    result.log.problem(error.message, error.line);
  }
  return result;
}
