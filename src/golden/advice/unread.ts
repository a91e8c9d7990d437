// What the columns that no field was taken from may mean for the verdict.
import { basename } from 'node:path';
import { excerpt, listSome } from '../../text/wording.js';
import type { FileLog } from '../file-log.js';
import { isMapping, isPlaceholder, type Mapping, type Value } from '../formats/value.js';
import type { Columns } from '../shapes/columns.js';
import { flagIn } from '../shapes/field-values.js';
import * as names from '../shapes/names.js';
import { type Path, simplified } from '../shapes/paths.js';
import { ROLES, type Role } from '../shapes/tools.js';

/** Some of the different texts in each column that was not read, by its path. */
export type UnreadColumns = ReadonlyMap<Path, readonly string[]>;

const MOST = { columns: 500, texts: 100, steps: 4 };
/** What is read as one of these can mean more than that. */
const LOOSE_ROLES: readonly Role[] = ['vars', 'tags', 'label', 'answers'];

const bare = (path: Path): string => simplified(path.replace(/\[\d*\]|\.\d+(?=\.|$)|\.\*$/g, ''));

export function unreadColumns(rows: readonly Mapping[], columns: Columns, hasAnswers: boolean): UnreadColumns {
  const roles = ROLES.filter((role) => !LOOSE_ROLES.includes(role) || (role === 'answers' && hasAnswers));
  const read = new Set(roles.flatMap((role) => [...(columns.used.get(role)?.keys() ?? [])].map(bare)));
  const found = new Map<Path, Set<string> | undefined>();
  const visit = (value: Value, path: Path, steps: number): void => {
    if (!found.has(path) && found.size < MOST.columns) found.set(path, read.has(bare(path)) ? undefined : new Set());
    const texts = found.get(path);
    if (texts === undefined || steps > MOST.steps) return;
    if (isMapping(value)) for (const [key, inner] of value) visit(inner, `${path}.${key}`, steps + 1);
    else if (Array.isArray(value)) for (const item of value) visit(item, isMapping(item) ? `${path}[]` : path, steps);
    else if (value !== null && texts.size < MOST.texts && !isPlaceholder(value)) texts.add(value);
  };
  for (const row of rows) for (const [key, value] of row) visit(value, key, 1);
  return new Map([...found].flatMap(([path, texts]) => (texts?.size ? [[path, [...texts]]] : [])));
}

const wordCount = (text: string): number =>
  text.slice(0, 200).match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Thai}]{2}|[^\s\p{sc=Han}]+/gu)?.length ?? 0;
const isSentence = (text: string): boolean => wordCount(text) >= (/[.!。]\s*$/.test(text.slice(-3)) ? 3 : 5);

/** The columns that are named like an answer, and hold something other than flags. */
export const namedLikeAnswers = (unread: UnreadColumns): Path[] =>
  [...unread]
    .filter(
      ([path, texts]) =>
        names.endsInAnswer(path) && !names.isReference(path) && texts.some((text) => flagIn(text) === undefined),
    )
    .map(([path]) => path);

/** Why this file's cases must not simply be answered by a built-in prompt, if they must not. */
export function possibleAnswers(unread: UnreadColumns): string | undefined {
  const others = [...unread].filter(([path]) => !names.isReference(path) && !names.isAside(path));
  const found = new Set([
    ...namedLikeAnswers(unread),
    ...others.flatMap(([path, texts]) =>
      names.mentionsAnswer(path) && texts.some((text) => wordCount(text) > 1) ? path : [],
    ),
    ...others.flatMap(([path, texts]) => (texts.filter(isSentence).length * 2 >= texts.length ? path : [])),
  ]);
  const [first] = found;
  if (first === undefined) return undefined;
  return (
    `no answers were read, but ${listSome([...found].map((path) => `"${excerpt(path, 60)}"`))} may hold them. ` +
    `To judge them, set ${mapping('answer', first)}. To have the built-in prompt answer instead, set variants: baseline.`
  );
}

/** One line of config, quoted where YAML needs it. */
export const mapping = (field: string, source: string): string =>
  `fields: {${field}: ${/[[\]{},#]|: |^\W/u.test(source) ? JSON.stringify(source) : source}}`;

const isMark = (text: string): boolean =>
  text.length <= 40 && names.wordsOf(text).split(' ').length <= 4 && names.meansRefusal(text);

/** The `answerable` mapping that a column suggests. */
function refusalCondition(path: Path, texts: readonly string[]): string | undefined {
  const flags = texts.map(flagIn);
  if (flags.every((flag) => flag !== undefined)) {
    if (names.meansRefusal(path)) return flags.includes(true) ? `not ${path}` : undefined;
    return names.meansAnswerable(path) && flags.includes(false) ? path : undefined;
  }
  const marks = /sentiment|polarity|feedback|(^| )id$/.test(names.wordsOf(path))
    ? []
    : texts.flatMap((text) => text.split(/[,;|]/)).filter(isMark);
  return marks.length > 0
    ? `${path} != ${[...new Set(marks.map((mark) => mark.trim()))].slice(0, 5).join('|')}`
    : undefined;
}

/** A set that marks "should refuse" in its own way would fail an app that refuses rightly. */
export function warnOfRefusalMarks(unread: UnreadColumns, lists: Iterable<string>, log: FileLog): void {
  const marked = [...new Set(lists)].filter(names.meansRefusal);
  const [what, condition] =
    [...unread].map(([path, texts]) => [`"${path}"`, refusalCondition(path, texts)]).find(([, found]) => found) ??
    (marked.length > 0 ? [`the list "${marked[0]}"`, `$list != ${marked.join('|')}`] : undefined) ??
    (names.meansRefusal(basename(log.file)) ? ["this file's name", `$file != ${basename(log.file)}`] : []);
  if (condition === undefined) return;
  log.warn(
    `${what} seems to mark questions that should be refused, but they are read as answerable, so a refusal fails. ` +
      `If it does, set ${mapping('answerable', condition)}. If not, set fields: {answerable: none}.`,
  );
}

/** Warns of flags that faithgate does not act on, though their author expects it. */
export function warnOfFlags(unread: UnreadColumns, columns: Columns, log: FileLog): void {
  for (const [path, texts] of unread) {
    const words = names.wordsOf(path);
    const isOff = /^(is )?(enabled|active)$/.test(words)
      ? false
      : /^(is )?(retired|disabled|skip|skipped|archived)$/.test(words) || undefined;
    if (isOff !== undefined && texts.some((text) => flagIn(text) === isOff)) {
      log.warn(`"${path}" does not leave a case out. Move such cases out of the set, or choose cases with "tags".`);
    }
    const failures = /(^| )status$/.test(words)
      ? texts.filter((text) => /^(error|errored|exception|time[ d_-]*out)$/i.test(text))
      : [];
    if (failures.length > 0 && !columns.used.has('error') && !columns.mapped.has('error')) {
      const setting = mapping('error', `${path} == ${failures.join('|')}`);
      log.warn(
        `"${path}" marks failed runs, whose answers are judged like any other. To count them as errors, set ${setting}.`,
      );
    }
  }
}
