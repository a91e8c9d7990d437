import { noColumn } from './advice/lacking.js';
import { FileLog } from './file-log.js';
import { fromPlain, isMapping } from './formats/value.js';
import { Columns } from './shapes/columns.js';
import { CaseReader, type Draft } from './shapes/read-case.js';
import type { FieldMap } from './shapes/tools.js';

/**
 * The case in one plain row, by the usual column names and `fields`, or else what is wrong with the row. The row may
 * come from production, so `file://` in it is only text.
 */
export function caseFromRow(
  plain: unknown,
  fields: FieldMap,
  { file, line }: { file: string; line: number },
): { draft?: Draft; problems: string[] } {
  const log = new FileLog(file);
  const row = log.attempt(line, () => fromPlain(plain, line));
  if (!isMapping(row)) {
    if (row !== undefined) log.problem('not an object. Write each row as {"query": ...}.', line);
    return { problems: log.problems };
  }
  const columns = new Columns([row], fields);
  const query = columns.pick(row, 'query');
  if (query === undefined) log.problem(noColumn(columns.namesIn(row), 'query'), line);
  const rules = { paths: columns.paths, hasListCells: true, joinsWithBar: false };
  const draft = query && new CaseReader(columns, rules, log).read(row, query);
  delete draft?.basis;
  const { problems } = log;
  return problems.length > 0 ? { problems } : { draft, problems };
}
