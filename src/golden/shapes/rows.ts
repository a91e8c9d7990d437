import type { FileLog } from '../../input/file-log.js';
import { readKnownPath } from '../../input/path.js';
import { describeKind, isMapping, Mapping, toJson, type Value, Workbook } from '../../input/value.js';
import { excerpt } from '../../text/wording.js';
import { isConversation, isMessages } from './conversations.js';
import { chooseLists, isContainer, isNameOf, type RowList } from './lists.js';
import { isPutAside } from './names.js';
import { DEFAULT_TEST, isTestFile, withDefaultVars } from './promptfoo.js';
import { type LoadOptions, namesFor, TURN_LISTS } from './tools.js';

/** Finds the records that are cases in a file, wherever it keeps them. */
export class RowFinder {
  /** The key that each row stood under, where it stood under one. */
  readonly listOf = new Map<Mapping, string>();
  /** The paths of all the lists in the file, read or not. */
  readonly lists: string[] = [];
  readonly #queryPaths: readonly string[];
  readonly #wanted: readonly string[];
  readonly #log: FileLog;

  constructor({ fields, lists = [] }: LoadOptions, log: FileLog) {
    this.#queryPaths = [...(fields.query === undefined ? [] : [fields.query]), ...namesFor('query')];
    this.#wanted = lists;
    this.#log = log;
  }

  /** In a file of records, one without a query is a faulty case. A lone object without one may be anything. */
  rowsIn(documents: readonly Value[], isRecords: boolean): Mapping[] {
    if (this.#isChat([...documents])) return this.#listed([[...documents]], 1);
    return documents.flatMap((document) => {
      if (Array.isArray(document)) return this.#listed(this.#isChat(document) ? [document] : document, 1);
      if (!isMapping(document)) return [];
      if (isRecords && this.#isPlainCase(document)) return document;
      const lists = document instanceof Workbook ? this.#sheets(document) : this.#within(document, []);
      for (const { path } of lists) if (path !== '') this.lists.push(path);
      if (lists.length === 0) return isRecords ? [document] : [];
      const queryOf = (row: Mapping) => toJson(this.#queryIn(row) ?? row);
      return chooseLists(lists, this.#wanted, queryOf, this.#log).flatMap((list) => this.#rowsOf(list));
    });
  }

  #rowsOf({ path, items, parent }: RowList): Mapping[] {
    const rows = this.#listed(items, parent.line).map((row) => withDefaultVars(row, parent));
    if (path !== '') for (const row of rows) this.listOf.set(row, path);
    return rows;
  }

  /** If no sheet has a question, the first is taken, so that the problem can name its columns. */
  #sheets(workbook: Workbook): RowList[] {
    const sheets = [...workbook].map(([path, rows]) => ({ path, items: [rows].flat(), parent: workbook, depth: 0 }));
    const withCases = sheets.filter(({ items }) => items.some((item) => this.#isCase(item)));
    if (withCases.length === 0) return sheets.slice(0, 1);
    const active = withCases.map(({ path }) => path).filter((path) => !isPutAside(path));
    const isChosen = withCases.some(({ path }) => this.#wanted.some((name) => isNameOf(name, path)));
    for (const { path } of isChosen ? [] : sheets.filter((sheet) => !withCases.includes(sheet))) {
      this.#log.warn(
        `the sheet "${path}" has no query column, and is not read. If it holds cases, name its columns like the others. ` +
          `If not, set case-lists: [${active.join(', ')}].`,
      );
    }
    return withCases;
  }

  #within(parent: Mapping, steps: readonly string[]): RowList[] {
    const entries = [...parent];
    const here = (items: readonly Value[]) => [{ path: steps.join('.'), items, parent, depth: steps.length }];
    const holdsCases = (value: Value) => Array.isArray(value) && value.some((item) => this.#isCase(item));
    const hasContainer = entries.some(([key, value]) => Array.isArray(value) && isContainer(key) && holdsCases(value));
    if (!hasContainer && this.#isCase(parent)) {
      return here(this.#transposed(parent) ?? [parent]);
    }
    const lists = entries.flatMap(([key, items]) =>
      Array.isArray(items) && (holdsCases(items) || isContainer(key))
        ? { path: [...steps, key].join('.'), items, parent, depth: steps.length }
        : [],
    );
    const children = entries.filter((entry): entry is [string, Mapping] => isMapping(entry[1]));
    const inner = children.filter(([key]) => key !== DEFAULT_TEST);
    if (lists.length === 0 && inner.some(([, child]) => this.#isCase(child))) {
      return here(
        children.flatMap(([id, child]) => this.#transposed(child) ?? new Mapping(child.line, [['id', id], ...child])),
      );
    }
    // Beside a list called `cases`, an object holds settings or a summary. Beside any other, it may hold the cases.
    const nested = steps.length < 2 && !hasContainer ? inner.filter(([, child]) => !this.#isCase(child)) : [];
    return [...lists, ...nested.flatMap(([key, child]) => this.#within(child, [...steps, key]))];
  }

  #queryIn(row: Mapping): Value | undefined {
    for (const path of this.#queryPaths) {
      const query = readKnownPath(row, path);
      if (query !== undefined) return query;
    }
    return undefined;
  }

  #isCase(value: Value): boolean {
    if (!isMapping(value)) return false;
    return value.has(TURN_LISTS[0]) || this.#queryIn(value) !== undefined || isConversation(value);
  }

  /** A record whose query is text and that has no list of cases or defaults, as nearly all in JSON Lines are. */
  #isPlainCase(record: Mapping): boolean {
    for (const key of record.keys())
      if (key === DEFAULT_TEST || (Array.isArray(record.get(key)) && isContainer(key))) return false;
    return typeof this.#queryIn(record) === 'string';
  }

  /** Whether a list is one conversation's messages, and not cases that happen to have a `role`. */
  #isChat(items: Value[]): boolean {
    return !items.some((item) => this.#isCase(item)) && isMessages(items);
  }

  #listed(items: readonly Value[], startLine: number): Mapping[] {
    let line = startLine;
    return items.flatMap((item, index) => {
      if (isMapping(item)) {
        line = item.line;
        return [item];
      }
      if (Array.isArray(item) && this.#isChat(item))
        return new Mapping(item.find(isMapping)?.line ?? line, [['messages', item]]);
      if (item === null || isTestFile(item)) return [];
      const what = typeof item === 'string' ? `the text "${excerpt(item, 40)}"` : describeKind(item);
      this.#log.problem(
        `item ${index + 1} of the list is ${what}, not a case. Write it as an object with a "query".`,
        line,
      );
      return [];
    });
  }

  /** A table kept by columns: `{question: [...], answer: [...]}`, or pandas' `{question: {"0": ...}}`. */
  #transposed(mapping: Mapping): Mapping[] | undefined {
    const columns: [string, Map<string, Value>][] = [];
    for (const [name, cells] of mapping) {
      if (Array.isArray(cells)) columns.push([name, new Map(cells.map((cell, at) => [`${at}`, cell]))]);
      else if (isMapping(cells) && [...cells.keys()].every((key) => /^\d+$/.test(key))) columns.push([name, cells]);
      else return undefined;
    }
    if (mapping.has(TURN_LISTS[0]) || isConversation(mapping)) return undefined;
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
}
