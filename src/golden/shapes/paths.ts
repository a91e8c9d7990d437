import { parseCell } from '../formats/list-cell.js';
import { isPlaceholder, Mapping, type Value } from '../formats/value.js';

/** `Expected Passages`, `expected-passages` and `expected_passages` are all the column `expected_passages`. */
export const simplified = (name: string): string => name.toLowerCase().replace(/[\s_\u200b-]/g, '');

/** A column's name, or a dotted path such as `output.results[].text`. */
export type Path = string;

export const stepsOf = (path: Path): string[] => path.split(/[.[\]]+/).filter((step) => step !== '');
export const isIndex = (step: string): boolean => /^-?\d+$/.test(step);
/** `context_*` stands for the columns `context_1`, `context_2` and so on. */
export const isNumbered = (path: Path): boolean => path.endsWith('*') && /[^.]\*$/.test(path);
export const firstStep = (path: Path): string => simplified(path.split(/[.[]/)[0] ?? '');
export const lastStep = (path: Path): string => path.slice(path.lastIndexOf('.') + 1);

/** The names that any of the rows has. */
export function keysIn(rows: readonly Mapping[]): string[] {
  const keys = new Set<string>();
  for (const row of rows) for (const key of row.keys()) keys.add(key);
  return [...keys];
}

/** Reads values by name or path, whatever their case and spacing. It remembers names, which repeat in every row. */
export class PathReader {
  readonly #simple = new Map<string, string>();
  readonly #steps = new Map<Path, string[]>();

  /** Undefined when the row has no such field, and null when it has one without a value. */
  read(row: Mapping, path: Path): Value | undefined {
    const whole = this.#field(row, path);
    if (whole !== undefined) return whole;
    if (isNumbered(path)) return this.#allStarting(row, path.slice(0, -1));
    let steps = this.#steps.get(path);
    if (steps === undefined) {
      steps = stepsOf(path);
      this.#steps.set(path, steps);
    }
    if (steps.length < 2) return undefined;
    // A flattened table has dots in its names, and may go on within them, as in Azure's "inputs.conversation".
    const inner = steps.length > 2 ? row.get(`${steps[0]}.${steps[1]}`) : undefined;
    return inner === undefined ? this.#follow(row, steps, 0) : this.#follow(inner, steps, 2);
  }

  #allStarting(row: Mapping, start: string): Value[] | undefined {
    const isOne = (key: string) => this.#simplified(key).replace(/\d+$/, '') === this.#simplified(start);
    const values = [...row].filter(([key]) => isOne(key)).map(([, value]) => value);
    return values.length > 0 ? values.filter((value) => !isPlaceholder(value)) : undefined;
  }

  #follow(value: Value | undefined, steps: readonly string[], at: number): Value | undefined {
    const step = steps[at];
    if (step === undefined || value === undefined || value === null) return value;
    if (typeof value === 'string') {
      const cell = parseCell(value);
      return cell.kind === 'parsed' ? this.#follow(cell.value, steps, at) : undefined;
    }
    if (value instanceof Mapping) {
      const only = step === '*' && value.size === 1 ? [...value.values()][0] : undefined;
      return this.#follow(only ?? this.#field(value, step), steps, at + 1);
    }
    if (isIndex(step)) return this.#follow(value.at(Number(step)), steps, at + 1);
    const found = value.flatMap((item) => this.#follow(item, steps, at) ?? []);
    return found.length === 0 && value.length > 0 ? undefined : found;
  }

  #field(mapping: Mapping, name: string): Value | undefined {
    const exact = mapping.get(name);
    if (exact !== undefined) return exact;
    const wanted = this.#simplified(name);
    for (const key of mapping.keys()) if (this.#simplified(key) === wanted) return mapping.get(key);
    return undefined;
  }

  #simplified(name: string): string {
    let simple = this.#simple.get(name);
    if (simple === undefined) {
      simple = simplified(name);
      this.#simple.set(name, simple);
    }
    return simple;
  }
}
