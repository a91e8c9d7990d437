import { firstStep, isNumbered, keysIn, type Path, readKnownPath, readPath, simplified } from '../../input/path.js';
import { isBlank, isPlaceholder, Mapping, type Value } from '../../input/value.js';
import type { FieldName } from '../../model/case.js';
import { type Condition, columnOf, conditionIn } from './conditions.js';
import type { Picked } from './picked.js';
import {
  COLUMN_GROUPS,
  type FieldMap,
  namesFor,
  OWN_SHAPE,
  ROLES,
  type Role,
  SHAPES,
  TAG_COLUMNS,
  TELLING_ROLES,
  type ToolShape,
} from './tools.js';

/** In `fields` and `join-rows`, this says that no column holds the field, whatever the columns are called. */
export const NO_COLUMN = 'none';
const YES_OR_NO_FIELDS: readonly Role[] = ['answerable', 'label', 'error'];

/** The shape's own names, then other tools'. DeepEval's `context` is a reference and Azure's is not: the shape decides. */
function ranked(role: Role, { columns }: ToolShape): Path[] {
  if (role === 'passages') return namesFor(role).filter((path) => !columns.reference_passages?.includes(path));
  const others = namesFor(role).filter((path) => !namesFor('passages').includes(path));
  return [...new Set([...(columns[role] ?? []), ...others])];
}

/** The names by which a table's header is told from a title. */
export function isHeaderName(fields: FieldMap): (name: string) => boolean {
  const roles: Role[] = [...TELLING_ROLES, 'id', 'answerable', 'tags', 'waive', 'label'];
  const known = new Set([...roles.flatMap(namesFor), ...Object.values(fields).map(columnOf)].map(simplified));
  return (name) => known.has(simplified(name)) || /^answers\s*\./i.test(name);
}

/** Which columns of one file hold which fields. */
export class Columns {
  readonly shape: ToolShape;
  /** The fields that `fields` maps to a column which this file has. */
  readonly mapped = new Set<Role>();
  /** Whether some row says what was retrieved for it. */
  readonly recordsRetrieval: boolean;
  /** How many cases took each role from each column. */
  readonly used = new Map<Role, Map<Path, number>>();
  /** Those of the columns whose value is a tag that this file has. */
  readonly tagColumns: readonly Path[];
  /** The paths that `fields` names. */
  readonly #usersPaths: ReadonlySet<Path>;
  readonly #candidates = new Map<Role, readonly Path[]>();
  readonly #conditions = new Map<Role, Condition | undefined>();
  readonly #names = new Map<string, readonly string[]>();
  readonly #hasDottedNames: boolean;
  #lastNames: readonly string[] = [];

  constructor(rows: readonly Mapping[], fields: FieldMap) {
    this.#usersPaths = new Set(Object.values(fields).flatMap((path) => [path, columnOf(path)]));
    const keys = keysIn(rows);
    this.#hasDottedNames = keys.some((key) => key.includes('.'));
    const starts = new Set(keys.map(firstStep));
    const has = (path: Path) =>
      (starts.has(firstStep(path)) || isNumbered(path)) && rows.some((row) => this.read(row, path) !== undefined);

    this.tagColumns = TAG_COLUMNS.filter(has);

    const fit = ({ columns, marks }: ToolShape): number => {
      if (marks && !marks.some(has)) return 0;
      const found = TELLING_ROLES.filter((role) => columns[role]?.some(has));
      return found.length + (found.includes('query') ? 0.5 : 0);
    };
    const fits = SHAPES.map(fit);
    this.shape = SHAPES[fits.indexOf(Math.max(...fits))] ?? OWN_SHAPE;

    for (const field of ROLES) {
      const path = fields[field];
      if (path === undefined) continue;
      const condition = YES_OR_NO_FIELDS.includes(field) && !has(path) ? conditionIn(path) : undefined;
      const column = condition?.path ?? path;
      if (!has(column) && path !== NO_COLUMN) continue;
      this.mapped.add(field);
      this.#candidates.set(field, has(column) ? [column] : []);
      if (condition) this.#conditions.set(field, condition);
    }
    // A column that a condition only looks at keeps its own meaning too, as in "answerable: tags != negative".
    const taken = new Set(
      [...this.#candidates].flatMap(([role, paths]) => (this.#conditions.has(role) ? [] : paths.map(simplified))),
    );
    if (this.mapped.has('passages')) this.#candidates.set('reference_passages', []);
    // With the answers named by the user, a column that happens to be called "answer" is likely their reference.
    if (this.mapped.has('answers') && !this.mapped.has('answer')) this.#candidates.set('answer', []);
    for (const role of ROLES.filter((each) => !this.#candidates.has(each))) {
      const free = ranked(role, this.shape).filter((path) => !taken.has(simplified(path)));
      const found = free.filter(has);
      // Of "response" and "response.output", the inner one holds the answer if it holds anything.
      const isInner = (path: Path) => found.some((outer) => path.startsWith(`${outer}.`));
      const inner = found.filter((path) => isInner(path) && rows.some((row) => this.read(row, path)));
      const isOuter = (path: Path) => inner.some((each) => each.startsWith(`${path}.`));
      this.#candidates.set(
        role,
        found.filter((path) => inner.includes(path) || !(isInner(path) || isOuter(path))),
      );
    }
    if (!this.mapped.has('passages')) this.#preferRetrieved(rows);
    this.recordsRetrieval = this.candidates('passages').some((path) =>
      rows.some((row) => !isPlaceholder(this.read(row, path))),
    );

    // attune-rag keeps the questions that are outside its corpus in a file of their own, each "far" or "near".
    const flavors = rows.flatMap((row) => (row.has('query') && row.get('flavor')) || []);
    const isOutside = flavors.length > 0 && flavors.every((flavor) => flavor === 'far' || flavor === 'near');
    if (isOutside && !this.mapped.has('answerable') && !has('answerable')) {
      this.#candidates.set('answerable', ['flavor']);
      this.#conditions.set('answerable', conditionIn('flavor != far|near'));
    }
  }

  /** Beside `retrieved_contexts`, a `context` is a reference, and must not fill in where nothing was retrieved. */
  #preferRetrieved(rows: readonly Mapping[]): void {
    const [first = '', ...others] = this.candidates('passages');
    if (!first.includes('retriev')) return;
    const isBeside = (path: Path) =>
      rows.some((row) => this.read(row, first) !== undefined && this.read(row, path) !== undefined);
    const references = others.filter((path) => !path.includes('retriev') && isBeside(path));
    this.#candidates.set('passages', [first, ...others.filter((path) => !references.includes(path))]);
    if (!this.mapped.has('reference_passages'))
      this.#candidates.set('reference_passages', [...this.candidates('reference_passages'), ...references]);
  }

  read(row: Mapping, path: Path): Value | undefined {
    return this.#usersPaths.has(path) ? readPath(row, path) : readKnownPath(row, path);
  }

  candidates(role: Role): readonly Path[] {
    return this.#candidates.get(role) ?? [];
  }

  /**
   * The row's first column for this role that is filled in. An empty answer counts as filled in, since the next column
   * may be a reference.
   */
  pick(row: Mapping, role: Role): Picked | undefined {
    for (const path of this.candidates(role)) {
      const value = this.read(row, path);
      if (role === 'answer' && value === null) return undefined;
      const isEmpty = role === 'query' ? isBlank(value) : role !== 'answer' && isPlaceholder(value);
      if (value === undefined || value === null || isEmpty) continue;
      const counts = this.used.get(role) ?? new Map<Path, number>();
      this.used.set(role, counts.set(path, (counts.get(path) ?? 0) + 1));
      return { path, value };
    }
    return undefined;
  }

  /** A table has no nesting, so it spells `answers: {old: ...}` as a column `answers.old`. */
  under(row: Mapping, group: 'answers' | 'vars'): [string, string][] {
    if (!this.#hasDottedNames) return [];
    return [...row].flatMap(([column, text]): [string, string][] => {
      const [, start, name] = /^(\w+)\s*\.(.+)$/.exec(column) ?? [];
      const isUnder = start?.toLowerCase() === group && !this.candidates('answer').includes(column);
      return isUnder && name !== undefined && typeof text === 'string' ? [[name.trim(), text]] : [];
    });
  }

  /** Whether some case has taken a field from this column. */
  isRead(column: Path): boolean {
    const wanted = simplified(column);
    return [...this.used.values()].some((paths) => [...paths.keys()].some((path) => simplified(path) === wanted));
  }

  conditionFor(field: FieldName): Condition | undefined {
    return this.#conditions.get(field);
  }

  /** Whether a column named like this field was surely meant as one. In another tool's file, `label` can be anything. */
  isMeant(field: FieldName): boolean {
    const isOwn = this.shape === OWN_SHAPE && this.candidates('query').every((path) => path === 'query');
    return isOwn || this.mapped.has(field);
  }

  /** The names that a row was written with. Rows with the same names share one list. */
  namesIn(row: Mapping): readonly string[] {
    const names: string[] = [];
    row.forEach((value, key) => {
      if (!(value instanceof Mapping && COLUMN_GROUPS.includes(key))) names.push(key);
      else for (const name of value.keys()) names.push(`${key}.${name}`);
    });
    const last = this.#lastNames;
    if (names.length === last.length && names.every((name, at) => name === last[at])) return last;
    const signature = names.join('\n');
    this.#lastNames = this.#names.get(signature) ?? names;
    this.#names.set(signature, this.#lastNames);
    return this.#lastNames;
  }
}
