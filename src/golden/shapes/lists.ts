import type { FileLog } from '../../input/file-log.js';
import { simplified } from '../../input/path.js';
import { isBlank, isMapping, type Mapping, toJson, type Value } from '../../input/value.js';
import { count, listSome } from '../../text/wording.js';
import { endsInAnswer, isPutAside, isReference, meansRefusal, namesCases } from './names.js';
import { CONTAINERS } from './tools.js';

/** Records that could be cases, and the dotted path of the key that they stand under. */
export interface RowList {
  path: string;
  items: readonly Value[];
  parent: Mapping;
  /** How many objects lie between the file and `parent`. */
  depth: number;
}

const CONTAINER_NAMES = new Set(CONTAINERS.map(simplified));
export const isContainer = (key: string): boolean => CONTAINER_NAMES.has(simplified(key));

/** An entry of `case-lists` is a list's whole path, or its last key. */
export const isNameOf = (name: string, path: string): boolean =>
  `.${simplified(path)}`.endsWith(`.${simplified(name)}`);

const rowsOf = ({ items }: RowList): Mapping[] => items.filter(isMapping);
const quoted = (lists: readonly RowList[]): string => listSome(lists.map(({ path }) => `"${path}"`));

function hasAnswers(list: RowList): boolean {
  const filled = new Set(rowsOf(list).flatMap((row) => [...row.keys()].filter((key) => !isBlank(row.get(key)))));
  return [...filled].some((key) => endsInAnswer(key) && !isReference(key));
}

const agrees = (row: Mapping, other: Mapping): boolean =>
  [...row].every(([key, value]) => !other.has(key) || toJson(value) === toJson(other.get(key) ?? null));

/** A results file repeats its cases: as they were given, as the failures, as the worst ten. The fullest list is kept. */
function repeatsAmong(lists: readonly RowList[], queryOf: (row: Mapping) => string) {
  const ranked = lists
    .map((list) => ({ list, rows: rowsOf(list), weight: isPutAside(list.path) ? -1 : Number(hasAnswers(list)) }))
    .sort(
      (a, b) => b.weight - a.weight || b.rows.length - a.rows.length || (b.rows[0]?.size ?? 0) - (a.rows[0]?.size ?? 0),
    );
  const kept = new Map<string, Mapping[]>();
  const copies = new Set<RowList>();
  const lookalikes = new Set<RowList>();
  for (const { list, rows } of ranked) {
    const isAskedAlready = rows.length > 0 && rows.every((row) => kept.has(queryOf(row)));
    if (isAskedAlready && rows.every((row) => kept.get(queryOf(row))?.some((other) => agrees(row, other)))) {
      copies.add(list);
      continue;
    }
    if (isAskedAlready) lookalikes.add(list);
    for (const row of rows) kept.set(queryOf(row), [...(kept.get(queryOf(row)) ?? []).slice(0, 50), row]);
  }
  return { copies, lookalikes };
}

/** Which of a file's lists are its cases. `wanted` is the `case-lists` setting. */
export function chooseLists(
  lists: readonly RowList[],
  wanted: readonly string[],
  queryOf: (row: Mapping) => string,
  log: FileLog,
): readonly RowList[] {
  const named = lists.filter(({ path }) => wanted.some((name) => isNameOf(name, path)));
  if (named.length > 0) return named;
  if (lists.length < 2) return lists;

  const { copies, lookalikes } = repeatsAmong(lists, queryOf);
  const active = lists.filter((list) => !copies.has(list) && !isPutAside(list.path));
  // Beside a list at the top, one within an object is a part of a summary, unless it alone has the answers.
  const top = active.filter((list) => list.depth === 0 && list.items.length > 0);
  const distinct = active.filter(
    (list) => top.length === 0 || list.depth === 0 || (hasAnswers(list) && !top.some(hasAnswers)),
  );
  // Beside `cases`, a list under some other name is there for another purpose, unless it alone has the answers.
  const main = distinct.filter(({ path }) => path.split('.').some(isContainer));
  const isAnswered = main.some(hasAnswers);
  const isCases = (list: RowList) =>
    main.includes(list) || namesCases(list.path) || meansRefusal(list.path) || (!isAnswered && hasAnswers(list));
  const read = main.length > 0 ? distinct.filter(isCases) : distinct;

  const setting = (chosen: readonly RowList[]) => `case-lists: [${chosen.map(({ path }) => path).join(', ')}]`;
  const left = lists.filter((list) => !read.includes(list) && !copies.has(list) && rowsOf(list).length > 0);
  if (copies.size > 0)
    log.notes.push(`the cases under ${quoted([...copies])} are read only once, from ${quoted(read)}.`);
  if (left.length > 0) {
    const amount = count(left.flatMap(rowsOf).length, 'case');
    const choice = read.length > 0 ? `${setting(read)}, or ` : '';
    log.warn(
      `not read: ${amount} under ${quoted(left)}. Say which lists to read in the config: ${choice}${setting([...read, ...left])}.`,
    );
  }
  const again = read.filter((list) => lookalikes.has(list));
  if (again.length > 0) {
    const others = read.filter((list) => !lookalikes.has(list));
    log.warn(
      `the questions under ${quoted(again)} are in another list too, and count twice. To leave them out, set ${setting(others)}.`,
    );
  }
  return read;
}
