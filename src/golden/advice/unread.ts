// The columns that no field was taken from, and whether they may hold the answers.

import { lastStep, type Path, simplified } from '../../input/path.js';
import { isMapping, isPlaceholder, type Mapping, type Value } from '../../input/value.js';
import { excerpt, listSome } from '../../text/wording.js';
import type { Columns } from '../shapes/columns.js';
import * as names from '../shapes/names.js';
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
  const isRead = (path: Path) => read.has(bare(path)) || read.has(`${bare(path).replace(/\d+$/, '')}*`);
  const found = new Map<Path, Set<string> | undefined>();
  const visit = (value: Value, path: Path, steps: number): void => {
    if (!found.has(path) && found.size < MOST.columns) found.set(path, isRead(path) ? undefined : new Set());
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
export const isSentence = (text: string): boolean => wordCount(text) >= (/[.!。]\s*$/.test(text.slice(-3)) ? 3 : 5);

/** The columns that are named like an answer, and are no flag such as `has_answer`. */
export const namedLikeAnswers = (unread: UnreadColumns): Path[] =>
  [...unread.keys()].filter(
    (path) =>
      names.endsInAnswer(path) && ![names.isReference, names.asksYesOrNo, names.meansRefusal].some((is) => is(path)),
  );

/** Why this file's cases must not simply be answered by a built-in prompt, if they must not. */
export function possibleAnswers(unread: UnreadColumns, cases: number): string | undefined {
  // The same text in every row, such as a model's name, answers none of them.
  const isConstant = (texts: readonly string[]) => texts.length === 1 && cases > 2 && !isSentence(texts[0] ?? '');
  const isAside = (path: Path) => names.isAside(names.mentionsAnswer(lastStep(path)) ? lastStep(path) : path);
  const others = [...unread].filter(
    ([path, texts]) => !names.isReference(path) && !isAside(path) && !isConstant(texts),
  );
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
