import { parseCell } from '../formats/list-cell.js';
import { Mapping, type Value } from '../formats/value.js';

/** `Expected Passages`, `expected-passages` and `expected_passages` are all the column `expected_passages`. */
export const simplified = (name: string): string => name.toLowerCase().replace(/[\s_\u200b-]/g, '');

/** A column's name, or a dotted path such as `output.results[].text`. */
export type Path = string;

export const firstStep = (path: Path): string => simplified(path.split(/[.[]/)[0] ?? '');

/** Reads values by name or path, whatever their case and spacing. It remembers names, which repeat in every row. */
export class PathReader {
  readonly #simple = new Map<string, string>();
  readonly #steps = new Map<Path, string[]>();

  /** Undefined when the row has no such field, and null when it has one without a value. */
  read(row: Mapping, path: Path): Value | undefined {
    const whole = this.#field(row, path);
    if (whole !== undefined) return whole;
    let steps = this.#steps.get(path);
    if (steps === undefined) {
      steps = path.split(/[.[\]]+/).filter((step) => step !== '');
      this.#steps.set(path, steps);
    }
    return steps.length > 1 ? this.#follow(row, steps, 0) : undefined;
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
    if (/^\d+$/.test(step)) return this.#follow(value[Number(step)], steps, at + 1);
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
