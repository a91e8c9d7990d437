import { InputFault } from '../../input/fault.js';
import type { FileLog } from '../../input/file-log.js';
import type { Mapping, Value } from '../../input/value.js';
import type { FieldName } from '../../model/case.js';
import type { Columns } from './columns.js';
import { hasRoles } from './history.js';
import type { Picked } from './picked.js';

type Convert<T> = (picked: Picked) => T;
type Excuse = (picked: Picked, fault: InputFault) => boolean;

/** Reads one field of a row, with the strictness that its name deserves. */
export class FieldReader {
  /** Columns that have a field's name but, in this tool's file, another meaning. */
  readonly ignored = new Set<string>();
  readonly #columns: Columns;
  readonly #log: FileLog;

  constructor(columns: Columns, log: FileLog) {
    this.#columns = columns;
    this.#log = log;
  }

  /** A value that does not fit is a problem, unless `excuse` deals with it. */
  strict<T>(row: Mapping, field: FieldName, convert: Convert<T>, excuse?: Excuse): T | undefined {
    const picked = this.#columns.pick(row, field);
    if (!picked) return undefined;
    return this.#log.attempt(row.line, () => {
      try {
        return convert(picked);
      } catch (error) {
        if (error instanceof InputFault && excuse?.(picked, error)) return undefined;
        throw error;
      }
    });
  }

  /** In another tool's file, a column such as `label` can mean anything. What does not fit the field is passed over. */
  ifSound<T>(row: Mapping, field: FieldName, convert: Convert<T>): T | undefined {
    return this.strict(row, field, convert, ({ path }) => {
      if (this.#columns.isMeant(field)) return false;
      this.ignored.add(path);
      return true;
    });
  }

  /** For names that are everyday words too: a `history` may be a change log, in a file that is otherwise sound. */
  orWarning<T>(row: Mapping, field: FieldName, convert: Convert<T>, isOurs?: (value: Value) => boolean): T | undefined {
    return this.strict(row, field, convert, ({ path, value }, { message }) => {
      if (isOurs?.(value)) return false;
      if (this.#columns.mapped.has(field) || (this.#columns.isMeant(field) && hasRoles(value))) return false;
      const advice = `Until then it is ignored. If it means something else, set fields: {${field}: none}.`;
      this.#log.warnOnce(path, `${message} ${advice}`, row.line);
      return true;
    });
  }

  /** What the condition that `fields` gives for this field comes to, if it gives one. */
  outcome(row: Mapping, field: FieldName): { holds?: boolean; isFilled: boolean; why: string } | undefined {
    const condition = this.#columns.conditionFor(field);
    if (condition === undefined) return undefined;
    const found = this.#columns.pick(row, field)?.value;
    const holds = this.#log.attempt(row.line, () => condition.holds(found));
    return { holds, isFilled: found !== undefined, why: condition.describe(found) };
  }
}
