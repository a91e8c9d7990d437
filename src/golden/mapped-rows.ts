// The rows of a golden file, as the user's own module reads them.
import { InputFault } from '../input/fault.js';
import type { FileLog } from '../input/file-log.js';
import type { Mapper } from '../input/mapper/mapper.js';
import { fromPlain, isMapping, type Mapping, toPlain, type Value } from '../input/value.js';
import { count } from '../text/wording.js';

/** A value as parsed JSON would have it. A number that would lose a digit, such as 1.10, stays text. */
function typed(value: Value): unknown {
  if (isMapping(value)) return Object.fromEntries([...value].map(([key, item]) => [key, typed(item)]));
  if (Array.isArray(value)) return value.map(typed);
  if (value === 'true' || value === 'false') return value === 'true';
  return value !== null && Number.isFinite(Number(value)) && String(Number(value)) === value ? Number(value) : value;
}

/** `generate` and `promote` write their cases beside the user's, in a shape that the module does not expect. */
const isFaithgates = (row: Mapping): boolean => row.has('query') && row.has('origin') && row.has('id');

function casesIn(returned: unknown, line: number, { name }: Mapper): Mapping[] {
  return [fromPlain(returned, line)].flat().map((row) => {
    if (isMapping(row) && typeof row.get('query') === 'string') return row;
    throw new InputFault(
      `${name} returned no "query" text. Return {query, answer, passages}, or null to skip the row.`,
    );
  });
}

/** Each row's cases, in faithgate's own shape. A table's cells reach the module as text. */
export async function mapRows(
  rows: readonly Mapping[],
  mapper: Mapper,
  isTable: boolean,
  log: FileLog,
): Promise<Mapping[]> {
  const cases: Mapping[] = [];
  let skipped = 0;
  for (const row of rows) {
    const mapped = isFaithgates(row) ? undefined : await mapper.map(isTable ? toPlain(row) : typed(row));
    if (mapped === undefined) cases.push(row);
    else if (!mapped.ok) log.problem(mapped.error, row.line);
    else {
      const found = mapped.value === null ? [] : log.attempt(row.line, () => casesIn(mapped.value, row.line, mapper));
      for (const each of found ?? []) cases.push(each);
      if (found?.length === 0) skipped++;
    }
  }
  if (skipped > 0) log.warn(`${mapper.name} left out ${skipped} of ${count(rows.length, 'row')}.`);
  return cases;
}
