// The rows of a golden file, as the user's own module reads them.
import type { FileLog } from '../input/file-log.js';
import type { Mapped, Mapper } from '../input/mapper/mapper.js';
import { fromPlain, isMapping, type Mapping, toPlain, type Value } from '../input/value.js';
import { placeOf } from '../model/place.js';
import { count } from '../text/wording.js';
import type { CaseDraft } from './shapes/read-case.js';

/** A value as parsed JSON would have it. A number that would lose a digit, such as 1.10, stays text. */
function typed(value: Value): unknown {
  if (isMapping(value)) return Object.fromEntries([...value].map(([key, item]) => [key, typed(item)]));
  if (Array.isArray(value)) return value.map(typed);
  if (value === 'true' || value === 'false') return value === 'true';
  return value !== null && Number.isFinite(Number(value)) && String(Number(value)) === value ? Number(value) : value;
}

/** `generate` and `promote` write their cases beside the user's, in a shape that the module does not expect. */
const isFaithgates = (row: Mapping): boolean => row.has('query') && row.has('origin') && row.has('id');

/** The cases that the module returned for a row, or why there are none. */
function casesIn(mapped: Mapped, line: number, { name }: Mapper): Mapping[] | string {
  if (!mapped.ok) return mapped.error;
  const cases = mapped.value === null ? [] : [fromPlain(mapped.value, line)].flat();
  return cases.every((row): row is Mapping => isMapping(row) && typeof row.get('query') === 'string')
    ? cases
    : `${name} returned no "query" text. Return {query, answer, passages}, or null to skip the row.`;
}

/** The question is not known, so the row's place stands for it. */
function unreadCase(file: string, line: number, why: string): CaseDraft {
  const place = placeOf({ file, line });
  return {
    id: undefined,
    query: `The row at ${place}`,
    file,
    line,
    error: `${place}: ${why}`,
    isUnread: true,
    passages: [],
    answers: new Map(),
    answerable: true,
    expected_passages: [],
    tags: [],
    columns: [],
  };
}

/** Each row's cases, in faithgate's own shape, and a case with an error for each row that the module could not read. */
export async function mapRows(
  rows: readonly Mapping[],
  mapper: Mapper,
  isTable: boolean,
  log: FileLog,
): Promise<{ rows: Mapping[]; unread: CaseDraft[] }> {
  const cases: Mapping[] = [];
  const unread: CaseDraft[] = [];
  let skipped = 0;
  for (const row of rows) {
    // A table's cells reach the module as text.
    const mapped = isFaithgates(row) ? undefined : await mapper.map(isTable ? toPlain(row) : typed(row));
    const found = mapped ? casesIn(mapped, row.line, mapper) : [row];
    if (typeof found === 'string') unread.push(unreadCase(log.file, row.line, found));
    else if (found.length === 0) skipped++;
    else for (const each of found) cases.push(each);
  }
  if (skipped > 0) log.warn(`${mapper.name} left out ${skipped} of ${count(rows.length, 'row')}.`);
  return { rows: cases, unread };
}
