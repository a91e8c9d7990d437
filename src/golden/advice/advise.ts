import type { FileLog } from '../../input/file-log.js';
import type { Mapping } from '../../input/value.js';
import type { Columns } from '../shapes/columns.js';
import { JoinedRow } from '../shapes/join.js';
import type { CaseDraft } from '../shapes/read-case.js';
import type { FieldMap } from '../shapes/tools.js';
import { warnOfCuts, warnOfFailures, warnOfSplitCases } from './cases.js';
import { notePicked, warnOfChoices, warnOfMisspellings } from './columns.js';
import { warnOfDropped, warnOfSwitches } from './dropped.js';
import { warnOfRefusalMarks } from './refusals.js';
import { possibleAnswers, unreadColumns } from './unread.js';

/** One file, as it was read. */
export interface FileAsRead {
  rows: readonly Mapping[];
  drafts: readonly CaseDraft[];
  columns: Columns;
  fields: FieldMap;
  /** Columns with a field's name but another meaning. */
  ignored: ReadonlySet<string>;
  /** The keys that the rows stood under. */
  lists: Iterable<string>;
}

/**
 * Logs how a file was read, and every sign that its author meant something else. Returns why a built-in prompt must not
 * answer its cases unasked, if it must not.
 */
export function advise(
  { rows, drafts, columns, fields, ignored, lists }: FileAsRead,
  log: FileLog,
): string | undefined {
  const hasAnswers = drafts.some(({ answers }) => answers.size > 0);
  const unread = unreadColumns(rows, columns, hasAnswers);
  notePicked(columns, drafts, ignored, log);
  warnOfChoices(columns, fields, drafts, unread, log);
  warnOfMisspellings(drafts, fields, log);
  warnOfRefusalMarks({ unread, drafts, lists }, columns, log);
  warnOfDropped(unread, drafts, columns, log);
  warnOfSwitches(unread, log);
  warnOfCuts(rows, columns, log);
  warnOfFailures(drafts, columns, log);
  if (!(rows[0] instanceof JoinedRow)) warnOfSplitCases(drafts, columns, log);
  if (hasAnswers || fields.answer === 'none') return undefined;
  const isFailedRun = drafts.some(({ error }) => error !== undefined);
  return (
    possibleAnswers(unread, drafts.length) ??
    (isFailedRun
      ? 'this file records errors and no answers. Record it again. To have the built-in prompt answer instead, set variants: baseline.'
      : undefined)
  );
}
