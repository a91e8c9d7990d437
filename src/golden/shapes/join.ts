import type { FileLog } from '../../input/file-log.js';
import type { Path } from '../../input/path.js';
import { isBlank, Mapping, toJson } from '../../input/value.js';
import { linesOf } from '../../model/place.js';
import { excerpt } from '../../text/wording.js';
import type { Columns } from './columns.js';

/** Several rows as one case. Each has passages of its own, and any of them may give the other fields. */
export class JoinedRow extends Mapping {
  readonly parts: Mapping[] = [];
}

/** Joins the rows that share a value in one column. A row without one belongs to the row above, as in merged cells. */
export function joinRows(rows: readonly Mapping[], column: Path, columns: Columns, log: FileLog): Mapping[] {
  const mustAgree = [...columns.candidates('query'), ...columns.candidates('answer')];
  const joined = new Map<string, JoinedRow>();
  let key = '';
  for (const row of rows) {
    const value = columns.read(row, column) ?? null;
    if (!isBlank(value)) key = toJson(value);
    const whole = joined.get(key) ?? new JoinedRow(row.line);
    joined.set(key, whole);
    for (const path of mustAgree) {
      const [first = null, next = null] = [columns.read(whole, path), columns.read(row, path)];
      if (isBlank(first) || isBlank(next) || toJson(first) === toJson(next)) continue;
      const shared = `this row shares "${column}" ${excerpt(key, 40)} with ${linesOf(log.file, [whole.line])}`;
      log.problem(
        `${shared}, but has another "${path}". Make them agree, or set "join-rows" to another column.`,
        row.line,
      );
    }
    for (const [name, cell] of row)
      if (!whole.has(name) || (isBlank(whole.get(name)) && !isBlank(cell))) whole.set(name, cell);
    whole.parts.push(row);
  }
  return [...joined.values()];
}
