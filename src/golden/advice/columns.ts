import type { FileLog } from '../../input/file-log.js';
import { simplified } from '../../input/path.js';
import { count, excerpt } from '../../text/wording.js';
import type { Columns } from '../shapes/columns.js';
import { columnOf } from '../shapes/conditions.js';
import type { CaseDraft } from '../shapes/read-case.js';
import { type FieldMap, OWN_SHAPE, ROLES, type Role, TELLING_ROLES } from '../shapes/tools.js';
import { misspelt } from './lacking.js';
import { fieldsLine } from './unread.js';

const quoted = (names: Iterable<string>): string => [...names].map((name) => `"${name}"`).join(' or ');

/** Says which columns were picked, unless they are all faithgate's own. */
export function notePicked(
  columns: Columns,
  drafts: readonly CaseDraft[],
  ignored: ReadonlySet<string>,
  log: FileLog,
): void {
  const picked = ROLES.map((role) => ({ role, paths: [...(columns.used.get(role)?.keys() ?? [])] }))
    .map(({ role, paths }) => ({ role, paths: paths.filter((path) => !ignored.has(path)) }))
    .filter(({ paths }) => paths.length > 0);
  const isOwn = ({ role, paths }: (typeof picked)[number]) => paths.every((path) => path === role);
  if (ignored.size > 0) log.notes.push(`${quoted(ignored)} is ignored where it does not fit faithgate's field.`);
  if (picked.every(isOwn)) return;
  const shown = picked.filter((each) => !isOwn(each) || ['query', 'passages', 'answer'].includes(each.role));
  const parts = shown.map(({ role, paths }) => `${role.replace('_', ' ')} from ${quoted(paths)}`);
  if (drafts.every(({ answers }) => answers.size === 0)) parts.push('no answers');
  const { shape } = columns;
  const fitsShape =
    shape !== OWN_SHAPE &&
    shown
      .filter(({ role }) => TELLING_ROLES.includes(role))
      .every((each) => each.paths.every((path) => shape.columns[each.role]?.includes(path)));
  log.notes.push(`${fitsShape ? `read as ${shape.name}: ` : ''}${parts.join(', ')}.`);
}

/** Warns of each choice that could make a run pass for the wrong reason. */
export function warnOfChoices(
  columns: Columns,
  fields: FieldMap,
  drafts: readonly CaseDraft[],
  answerLike: readonly string[],
  log: FileLog,
): void {
  const total = drafts.length;
  for (const [path, amount] of columns.used.get('reference_passages') ?? []) {
    log.warn(
      `in ${amount === total ? 'every case' : `${amount} of ${count(total, 'case')}`}, the reference passages in "${path}" ` +
        'stand in for retrieved ones, so retrieval is not tested. Add the retrieved passages, or set a retriever.',
    );
  }
  const judged = [...(columns.used.get('answer')?.keys() ?? [])];
  if (judged.length === 0 || columns.mapped.has('answer')) return;
  const spellings = [...answerLike, ...columns.candidates('answer')];
  const rivals = new Map(spellings.map((path) => [simplified(path), path]));
  const [first, ...others] = new Set([...columns.candidates('answer'), ...rivals.values()]);
  if (fields.answer !== undefined) {
    log.warn(`there is no "${fields.answer}" column, so ${quoted(judged)} is judged. Rename it if that is right.`);
  } else if (others.length > 0) {
    log.warn(
      `both "${first}" and ${quoted(others)} could be the answer; "${first}" is judged where a case has it. ` +
        `Choose in the config: ${fieldsLine('answer', others[0] ?? '')}.`,
    );
  }
}

const IS_PRESENT: Partial<Record<Role, (draft: CaseDraft) => boolean>> = {
  id: () => true,
  // Plurals such as "references" and "errors" usually mean something else.
  reference: () => true,
  error: () => true,
  tool_results: () => true,
  query: () => true,
  passages: (draft) => draft.passages !== undefined,
  reference_passages: (draft) => draft.passages !== undefined,
  answer: (draft) => draft.answers.size > 0,
  answers: (draft) => draft.answers.size > 0,
  expected_passages: (draft) => draft.expected_passages.length > 0,
};

/** Unknown columns are ignored, so `answerble: false` would otherwise change a verdict without a word. */
export function warnOfMisspellings(drafts: readonly CaseDraft[], fields: FieldMap, log: FileLog): void {
  const guesses = new Map<string, ReturnType<typeof misspelt>>(
    Object.values(fields).map((path) => [columnOf(path), undefined]),
  );
  for (const draft of drafts) {
    for (const column of draft.columns) {
      if (!guesses.has(column)) guesses.set(column, misspelt(column));
      const guess = guesses.get(column);
      if (guess === undefined || IS_PRESENT[guess.role]?.(draft) || draft.columns.includes(guess.name)) continue;
      log.warn(
        `"${excerpt(column, 40)}" is not a known column, and is ignored. Did you mean "${guess.name}"?`,
        draft.line,
      );
      guesses.set(column, undefined);
    }
  }
}
