import { FileLog } from '../input/file-log.js';
import { PASSAGE_KEYS } from '../input/passage.js';
import { fromPlain, isMapping } from '../input/value.js';
import { Columns } from './shapes/columns.js';
import { type CaseDraft, CaseReader } from './shapes/read-case.js';
import type { FieldMap } from './shapes/tools.js';

/** Why a row is no case. A message could quote the row, and with it a user's words. */
export type RowFault = 'no-query' | 'unreadable';

/** The case in one row of a production log, by the usual column names and `fields`. `file://` in it is only text. */
export function caseFromRow(json: unknown, fields: FieldMap): CaseDraft | RowFault {
  const log = new FileLog('');
  const row = log.attempt(0, () => fromPlain(json));
  if (!isMapping(row)) return 'unreadable';
  const columns = new Columns([row], fields);
  const query = columns.pick(row, 'query');
  if (query === undefined) return 'no-query';
  const rules = { keys: PASSAGE_KEYS, hasListCells: true, joinsWithBar: false };
  const draft = new CaseReader(columns, rules, log).read(row, query);
  return draft && log.problems.length === 0 ? draft : 'unreadable';
}
