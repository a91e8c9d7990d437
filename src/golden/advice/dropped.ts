// Columns that are not read, though their author would expect them to change a verdict.
import type { FileLog } from '../../input/file-log.js';
import type { Path } from '../../input/path.js';
import type { Columns } from '../shapes/columns.js';
import { flagIn } from '../shapes/field-values.js';
import * as names from '../shapes/names.js';
import type { CaseDraft } from '../shapes/read-case.js';
import { MESSAGE_LISTS, type Role } from '../shapes/tools.js';
import { isSentence, mapping, type UnreadColumns } from './unread.js';

/** The `fields` entry that would read a column, if it seems to hold this. */
type Sign = (path: Path, texts: readonly string[]) => string | undefined;

const enclosingList = (path: Path): Path => path.replace(/\[\].*/, '');

const evidence: Sign = (path, texts) => {
  const column = enclosingList(path);
  if (!names.holdsPassages(column) || names.isReference(column)) return undefined;
  if (/\d$/.test(column)) return names.numberedAsOne(column);
  return (/retriev/i.test(column) || path !== column) && texts.some(isSentence) ? column : undefined;
};

const history: Sign = (path, texts) => {
  if (MESSAGE_LISTS.includes(enclosingList(path))) return undefined;
  const hasRoles = path.endsWith('[].role') && texts.some((text) => /^(user|human)$/i.test(text));
  return hasRoles || (names.holdsHistory(enclosingList(path)) && texts.some(isSentence))
    ? enclosingList(path)
    : undefined;
};

/** "failed" more often says that an answer was wrong than that there was none, unless some answers are missing. */
function failure(hasGaps: boolean): Sign {
  const status = hasGaps
    ? /^(error|exception|time[ d_-]*out|[45]\d\d$|fail)/i
    : /^(error|exception|time[ d_-]*out|[45]\d\d$)/i;
  return (path, texts) => {
    if (names.holdsFailures(path)) return texts.some((text) => flagIn(text) !== false) ? path : undefined;
    if (hasGaps && /^(is )?(ok|success(ful)?|succeeded)$/.test(names.wordsOf(path)))
      return texts.some((text) => flagIn(text) === false) ? `not ${path}` : undefined;
    const values = /(^| )status( code)?$/.test(names.wordsOf(path)) ? texts.filter((text) => status.test(text)) : [];
    return values.length > 0 ? `${path} == ${values.slice(0, 5).join('|')}` : undefined;
  };
}

export function warnOfDropped(
  unread: UnreadColumns,
  drafts: readonly CaseDraft[],
  columns: Columns,
  log: FileLog,
): void {
  const warn = (role: Role, sign: Sign, risk: string) => {
    const found = [...unread].find(([path, texts]) => sign(path, texts));
    const source = found && sign(...found);
    if (!found || !source || columns.mapped.has(role)) return;
    const current = role === 'passages' ? (columns.candidates(role)[0] ?? 'none') : 'none';
    log.warn(
      `"${enclosingList(found[0])}" is not read, but seems to hold ${risk}. ` +
        `If it does, set ${mapping(role, source)}. If not, set ${mapping(role, current)}.`,
    );
  };
  const isRetrieved = [...(columns.used.get('passages')?.keys() ?? [])].some((path) => path.includes('retriev'));
  if (!isRetrieved && drafts.some(({ passages }) => passages)) warn('passages', evidence, 'retrieved passages');
  if (drafts.every((draft) => !draft.history)) warn('history', history, 'earlier turns');
  if (!columns.used.has('error') && drafts.some(({ answers }) => answers.size > 0)) {
    const hasGaps = drafts.some(({ answers }) => ![...answers.values()].some(Boolean));
    warn('error', failure(hasGaps), 'failures, whose answers are then judged like any other');
  }
}

/** A flag such as `retired: true` does not keep a case out of the gate. */
export function warnOfSwitches(unread: UnreadColumns, log: FileLog): void {
  for (const [path, texts] of unread) {
    const [, on, off] =
      /^(?:is )?(?:(enabled|active)|(retired|disabled|skip|skipped|archived))$/.exec(names.wordsOf(path)) ?? [];
    if ((on ?? off) && texts.some((text) => flagIn(text) === Boolean(off))) {
      log.warn(`"${path}" does not leave a case out. Move such cases out of the set, or choose cases with "tags".`);
    }
  }
}
