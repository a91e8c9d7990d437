import { excerpt } from '../../text/wording.js';
import type { FileLog } from '../file-log.js';
import { isBlank, kindOf, Mapping, type Value } from '../formats/value.js';
import { PathReader, simplified } from './paths.js';
import { CONTAINERS, DEFAULTS, type FieldMap, namesFor, TURNS } from './tools.js';

const CONTAINER_NAMES = new Set(CONTAINERS.map(simplified));
const isMapping = (value: Value | undefined): value is Mapping => value instanceof Mapping;

/** Finds the records that are cases in a JSON or YAML file, wherever it keeps them. */
export class RowFinder {
  readonly #paths = new PathReader();
  readonly #queryPaths: readonly string[];
  readonly #log: FileLog;

  constructor({ fields }: { fields: FieldMap }, log: FileLog) {
    this.#queryPaths = [...(fields.query === undefined ? [] : [fields.query]), ...namesFor('query')];
    this.#log = log;
  }

  /** In a file of records, one without a query is a faulty case. A lone object without one may be anything. */
  rowsIn(documents: readonly Value[], isRecords: boolean): Mapping[] {
    return documents
      .flatMap((document) => {
        if (Array.isArray(document)) return this.#listed(document, 1);
        if (!isMapping(document)) return [];
        return this.#within(document, 0) ?? (isRecords ? [document] : []);
      })
      .flatMap((row) => this.#turns(row));
  }

  #within(mapping: Mapping, depth: number): Mapping[] | undefined {
    const entries = [...mapping];
    const isContainer = (key: string) => CONTAINER_NAMES.has(simplified(key));
    const holdsCases = (value: Value) => Array.isArray(value) && value.some((item) => this.#isCase(item));
    const isCase = this.#isCase(mapping);
    if (isCase && !entries.some(([key, value]) => isContainer(key) && holdsCases(value))) {
      return this.#transposed(mapping) ?? [mapping];
    }
    const lists = entries.filter(([key, value]) => holdsCases(value) || (isContainer(key) && Array.isArray(value)));
    if (lists.length > 0) {
      const rows = lists.flatMap(([, list]) => (Array.isArray(list) ? this.#listed(list, mapping.line) : []));
      return rows.map((row) => this.#withDefaults(row, mapping));
    }
    const children = entries.filter((entry): entry is [string, Mapping] => isMapping(entry[1]));
    if (children.some(([key, child]) => key !== DEFAULTS.holder && this.#isCase(child))) {
      return children.flatMap(
        ([id, child]) => this.#transposed(child) ?? new Mapping(child.line, [['id', id], ...child]),
      );
    }
    const nested = depth < 2 ? children.filter(([key]) => key !== DEFAULTS.holder) : [];
    const rows = nested.flatMap(([, child]) => this.#within(child, depth + 1) ?? []);
    return rows.length > 0 ? rows : undefined;
  }

  #isCase(value: Value): boolean {
    if (!isMapping(value)) return false;
    return value.has(TURNS) || this.#queryPaths.some((path) => this.#paths.read(value, path) !== undefined);
  }

  #listed(items: readonly Value[], startLine: number): Mapping[] {
    let line = startLine;
    return items.flatMap((item, index) => {
      if (isMapping(item)) {
        line = item.line;
        return [item];
      }
      if (item === null) return [];
      const what = typeof item === 'string' ? `the text "${excerpt(item, 40)}"` : kindOf(item);
      const isPath = typeof item === 'string' && item.startsWith('file://');
      const fix = isPath ? 'Name that file in the "golden" setting instead.' : 'Write it as an object with a "query".';
      this.#log.problem(`item ${index + 1} of the list is ${what}, not a case. ${fix}`, line);
      return [];
    });
  }

  /** A table kept by columns: `{question: [...], answer: [...]}`, or pandas' `{question: {"0": ...}}`. */
  #transposed(mapping: Mapping): Mapping[] | undefined {
    const columns: [string, Map<string, Value>][] = [];
    for (const [name, cells] of mapping) {
      if (Array.isArray(cells) && name !== TURNS)
        columns.push([name, new Map(cells.map((cell, at) => [`${at}`, cell]))]);
      else if (isMapping(cells) && [...cells.keys()].every((key) => /^\d+$/.test(key))) columns.push([name, cells]);
      else return undefined;
    }
    const keys = [...(columns[0]?.[1].keys() ?? [])];
    if (columns.some(([, cells]) => cells.size !== keys.length)) return undefined;
    return keys.map(
      (key) =>
        new Mapping(
          mapping.line,
          columns.map(([name, cells]) => [name, cells.get(key) ?? null]),
        ),
    );
  }

  #withDefaults(row: Mapping, parent: Mapping): Mapping {
    const holder = parent.get(DEFAULTS.holder);
    const defaults = isMapping(holder) ? holder.get(DEFAULTS.field) : undefined;
    const own = row.get(DEFAULTS.field) ?? new Mapping(row.line);
    if (!isMapping(defaults) || !isMapping(own)) return row;
    return new Mapping(row.line, [...row, [DEFAULTS.field, new Mapping(own.line, [...defaults, ...own])]]);
  }

  #turns(row: Mapping): Mapping[] {
    const listed = row.get(TURNS);
    if (!Array.isArray(listed) || listed.length === 0) return [row];
    const shared = [...row].filter(([key]) => key !== TURNS);
    const id = row.get('id');
    return this.#listed(listed, row.line).map((turn, index) => {
      const merged = new Mapping(turn.line, [...shared, ...turn]);
      if (listed.length > 1 && !isBlank(id) && !turn.has('id')) merged.set('id', `${id}-${index + 1}`);
      return merged;
    });
  }
}
