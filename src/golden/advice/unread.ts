// The columns that no field was taken from. Any that holds sentences may be an answer, evidence or an earlier turn.
import type { FileLog } from '../../input/file-log.js';
import { type FoundPaths, isSentence, passagesPath, settingLine } from '../../input/outline.js';
import { type Path, simplified } from '../../input/path.js';
import { excerpt, listSome } from '../../text/wording.js';
import type { Columns } from '../shapes/columns.js';
import { flagIn } from '../shapes/field-values.js';
import { endsInAnswer, holdsFailures, isReference, isRemark, wordsOf } from '../shapes/names.js';
import { ROLES, type Role } from '../shapes/tools.js';

/** What is read as one of these can mean more than that. */
const LOOSE_ROLES: readonly Role[] = ['vars', 'tags', 'label'];

const bare = (path: Path): string => simplified(path.replace(/\[-?\d*\]|\.-?\d+(?=\.|$)|\.\*$/g, ''));

export const fieldsLine = (field: string, source: string): string => settingLine('fields', { [field]: source });

/** Those of the paths found that have a value, and that lie in no column which was read. */
export function unreadPaths(found: FoundPaths, columns: Columns, hasAnswers: boolean): FoundPaths {
  const roles = ROLES.filter((role) =>
    role === 'answer' || role === 'answers' ? hasAnswers : !LOOSE_ROLES.includes(role),
  );
  const used = roles.flatMap((role) => [...(columns.used.get(role)?.keys() ?? [])]);
  const read = [...used, ...columns.candidates('reference_passages')].map(bare);
  const isRead = (path: Path) =>
    read.some((each) => `${bare(path)}.`.startsWith(`${each}.`) || `${bare(path).replace(/\d+$/, '')}*` === each) ||
    (hasAnswers && bare(path).startsWith('answers.'));
  return new Map([...found].filter(([path, texts]) => texts.length > 0 && !isRead(path)));
}

/** The columns that are named like an answer, and hold more than a flag. */
export const namedLikeAnswers = (unread: FoundPaths): Path[] =>
  [...unread]
    .filter(([path, texts]) => endsInAnswer(path) && !isReference(path) && !isRemark(path) && !isFlags(path, texts))
    .map(([path]) => path);

const isFlags = (path: Path, texts: readonly string[]): boolean =>
  /^(is|has|should|must|can|no) /.test(wordsOf(path)) || texts.every((text) => /^(true|false)$/i.test(text));

/** The columns with sentences, but for those whose name says that they are a remark or a reference. */
export const withSentences = (unread: FoundPaths): Path[] =>
  [...unread]
    .filter(([path, texts]) => texts.some(isSentence) && !isRemark(path) && !isReference(path))
    .map(([path]) => path);

/** Names the text that the judge will not see. Whoever has mapped the passages has chosen already, so it is then a note. */
export function reportUnreadText(paths: readonly Path[], found: FoundPaths, columns: Columns, log: FileLog): void {
  const [first] = paths;
  if (first === undefined) return;
  const unread = `the text in ${listSome(paths.map((path) => `"${excerpt(path, 60)}"`))} is not read.`;
  if (columns.mapped.has('passages')) {
    log.notes.push(unread);
    return;
  }
  const list = first.replace(/\[\].*/, '');
  const [current = 'none'] = columns.used.get('passages')?.keys() ?? [];
  const fix = found.has(`${list}[].role`)
    ? `earlier turns, set ${fieldsLine('history', list)}`
    : `the passages, set ${fieldsLine('passages', passagesPath(first))}`;
  log.warn(`${unread} If it holds ${fix}. If not, set ${fieldsLine('passages', current)}.`);
}

/** Warns of flags that their author would expect to keep a case from being judged. */
export function warnOfFlags(unread: FoundPaths, columns: Columns, log: FileLog): void {
  for (const [path, texts] of unread) {
    const [, on, off] =
      /^(?:is )?(?:(enabled|active)|(retired|disabled|skip|skipped|archived))$/.exec(wordsOf(path)) ?? [];
    if ((on ?? off) && texts.some((text) => flagIn(text) === Boolean(off))) {
      log.warn(`"${path}" does not leave a case out. Move such cases out of the set, or choose cases with "tags".`);
    }
    const isUnmapped = !columns.mapped.has('error') && !columns.used.has('error') && columns.used.has('answer');
    if (isUnmapped && holdsFailures(path) && texts.some((text) => flagIn(text) !== false)) {
      log.warn(
        `"${path}" is not read, but seems to hold failures, whose answers are then judged like any other. ` +
          `If it does, set ${fieldsLine('error', path)}. If not, set ${fieldsLine('error', 'none')}.`,
      );
    }
  }
}
