import { isMapping, type Mapping, type Value, Workbook } from '../../input/value.js';
import { isContainer, isNameOf } from './lists.js';

const DEEPEST_LIST = 3;

function listsIn(parent: Mapping, steps: readonly string[]): { path: string; records: Mapping[] }[] {
  return [...parent].flatMap(([key, value]) => {
    if (isMapping(value)) return steps.length + 1 < DEEPEST_LIST ? listsIn(value, [...steps, key]) : [];
    const records = Array.isArray(value) ? value.filter(isMapping) : [];
    return records.length > 0 ? { path: [...steps, key].join('.'), records } : [];
  });
}

/**
 * A file's records when no query shows which they are: its lines, rows or items. Of a lone object, they are the lists
 * that `wanted` names, or one with a name such as `cases`, or its only list. With several others, it is one record.
 */
export function recordsIn(documents: readonly Value[], wanted: readonly string[]): Mapping[] {
  const [only] = documents;
  if (documents.length > 1 || !isMapping(only)) return documents.flat().filter(isMapping);
  const lists = listsIn(only, []);
  const chosen = [
    lists.filter(({ path }) => wanted.some((name) => isNameOf(name, path))),
    lists.filter(({ path }) => isContainer(path)),
    lists.length === 1 || only instanceof Workbook ? lists : [],
  ].find((some) => some.length > 0);
  return chosen?.flatMap(({ records }) => records) ?? [only];
}

/** The names that `case-lists` can give for these documents. */
export const listNames = (documents: readonly Value[]): string[] =>
  documents.slice(0, 1).flatMap((only) => (isMapping(only) ? listsIn(only, []).map(({ path }) => path) : []));
