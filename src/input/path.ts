// The one path language, for `fields`, `reply` and `group-by`, and for the names that other tools use.
//
//   output.text      a key within a key, in any letter case or spacing; a key may hold dots itself
//   hits[].text      every item of a list; hits[*].text and hits.text mean the same
//   hits[0], hits.-1 one item
//   context_*        the columns context_1, context_2 and so on, as one list
//   outputs.*        the only value of an object
//
// A path goes on into a list or an object that is written as text, in JSON or as Python prints it.
import { decoded, unpacked } from './literal.js';
import { isPlaceholder, Mapping, type Value } from './value.js';

/** A column's name, or a dotted path such as `output.results[].text`. */
export type Path = string;

/** Remembers results for the names and paths that repeat in every row, up to a bound. */
function remembered<Result>(compute: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    const result = results.get(text) ?? compute(text);
    if (results.size < 10_000 && text.length < 200) results.set(text, result);
    return result;
  };
}

/** `Expected Passages`, `expected-passages` and `expected_passages` are all the column `expected_passages`. */
export const simplified = remembered((name) => name.toLowerCase().replace(/[\s_\u200b-]/g, ''));

/** The step for `[]` where an index follows, as in `pairs[][0]`. Before a key it goes without saying. */
const EACH = '*';

export const stepsOf: (path: Path) => readonly string[] = remembered((path) =>
  path
    .replaceAll('[*]', '[]')
    .replace(/\[\](?=[.[]-?\d+(?:$|[.\]]))/g, `.${EACH}`)
    .split(/[.[\]]+/)
    .filter((step) => step !== ''),
);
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

type Keyed = Map<string, unknown> | Record<string, unknown>;

/** What differs between reading a Value and reading parsed JSON. */
interface Representation {
  /** The list or object that a text holds, or else the text. */
  open(text: string): unknown;
  /** Builds an object from keys such as `hits.0.id`. Without it, they are only read one by one. */
  gather?(entries: [string, unknown][]): Keyed;
}

const isKeyed = (value: unknown): value is Keyed =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const entriesOf = (keyed: Keyed): [string, unknown][] => (keyed instanceof Map ? [...keyed] : Object.entries(keyed));

/** The value of the key with this name, or failing that of one which differs only in letter case and spacing. */
export function readKey(keyed: Keyed, name: string): unknown {
  const isMap = keyed instanceof Map;
  const exact = isMap ? keyed.get(name) : Object.hasOwn(keyed, name) ? keyed[name] : undefined;
  if (exact !== undefined) return exact;
  const wanted = simplified(name);
  for (const key of isMap ? keyed.keys() : Object.keys(keyed)) {
    if (simplified(key) === wanted) return isMap ? keyed.get(key) : keyed[key];
  }
  return undefined;
}

function numberedColumns(keyed: Keyed, start: string): unknown[] | undefined {
  const columns = entriesOf(keyed).filter(([key]) => simplified(key).replace(/\d+$/, '') === simplified(start));
  const values = columns.map(([, value]) => value).filter((value) => !isPlaceholder(value));
  return columns.length > 0 ? values : undefined;
}

/** Tables and OpenTelemetry have no nesting, so `documents.0.id` and `documents.1.id` stand for a list of two. */
function flattened(keyed: Keyed, name: string, { gather }: Representation): unknown {
  if (gather === undefined) return undefined;
  const prefix = `${name}.`;
  const items = new Map<number, [string, unknown][]>();
  const others: [string, unknown][] = [];
  for (const [key, value] of entriesOf(keyed)) {
    if (!key.startsWith(prefix) || value === null) continue;
    const [, index, rest = ''] = /^(\d+)(?:\.(.*))?$/s.exec(key.slice(prefix.length)) ?? [];
    if (index === undefined) others.push([key.slice(prefix.length), value]);
    else if (!items.get(Number(index))?.push([rest, value])) items.set(Number(index), [[rest, value]]);
  }
  if (items.size === 0) return others.length > 0 ? gather(others) : undefined;
  const toItem = (entries: [string, unknown][]) => (entries[0]?.[0] === '' ? entries[0][1] : gather(entries));
  return [...items].sort(([a], [b]) => a - b).map(([, entries]) => toItem(entries));
}

function followKeys(keyed: Keyed, steps: readonly string[], representation: Representation): unknown {
  const [step = ''] = steps;
  if (step === '*') {
    const [only, ...others] = entriesOf(keyed);
    return only && others.length === 0 ? follow(only[1], steps.slice(1), representation) : undefined;
  }
  if (isNumbered(step)) return follow(numberedColumns(keyed, step.slice(0, -1)), steps.slice(1), representation);
  // A key can hold dots itself, so the longest one that the path starts with is tried first.
  let empty: null | undefined;
  for (const isFlattened of [false, true]) {
    for (let end = steps.length; end > 0; end--) {
      const name = end === 1 ? step : steps.slice(0, end).join('.');
      const value = isFlattened ? flattened(keyed, name, representation) : readKey(keyed, name);
      const found = value === undefined ? value : follow(value, steps.slice(end), representation);
      if (found === null) empty = null;
      else if (found !== undefined) return found;
    }
    if (representation.gather === undefined) break;
  }
  return empty;
}

function follow(container: unknown, steps: readonly string[], representation: Representation): unknown {
  const [step] = steps;
  if (step === undefined || container === undefined || container === null) return container;
  const value = typeof container === 'string' ? representation.open(container) : container;
  if (isKeyed(value)) return followKeys(value, steps, representation);
  if (!Array.isArray(value)) return undefined;
  if (isIndex(step)) return follow(value.at(Number(step)), steps.slice(1), representation);
  const rest = step === EACH && isIndex(steps[1] ?? '') ? steps.slice(1) : steps;
  const found = value.map((item) => follow(item, rest, representation) ?? undefined);
  const isThere = value.length === 0 || found.some((each) => each !== undefined);
  return isThere ? found.flatMap((each) => each ?? []) : undefined;
}

function read(container: unknown, path: Path, representation: Representation): unknown {
  const steps = stepsOf(path);
  // A column's name may have brackets or a star of its own, as in "Answer [final]".
  const mayBeName = isKeyed(container) && (steps.length === 0 || /[[\]*]|^\.|\.$|\.\./.test(path));
  const whole = mayBeName ? readKey(container, path) : undefined;
  return whole === undefined && steps.length > 0 ? follow(container, steps, representation) : whole;
}

const VALUES: Representation = { open: unpacked, gather: (entries) => new Mapping(0, entries as [string, Value][]) };
const WRITTEN_VALUES: Representation = { open: unpacked };
const PARSED_JSON: Representation = { open: decoded, gather: Object.fromEntries };

/** What a user's path names. Undefined when there is no such field, and null when there is one without a value. */
export const readPath = (value: Value, path: Path): Value | undefined => read(value, path, VALUES) as Value | undefined;

/**
 * Reads a name that faithgate tries unasked. Unlike a user's path it gathers no dotted columns, since `context.length`
 * does not show that a table has a `context`.
 */
export const readKnownPath = (value: Value, path: Path): Value | undefined =>
  read(value, path, WRITTEN_VALUES) as Value | undefined;

/** What a user's path names in parsed JSON, such as a span's attributes. A null counts as nothing. */
export const readJsonPath = (json: unknown, path: Path): unknown => read(json, path, PARSED_JSON) ?? undefined;

/** The first of these names that holds text, with that text. */
export function firstText(item: Mapping, names: readonly Path[]): [Path, string] | undefined {
  for (const name of names) {
    const text = readKnownPath(item, name);
    if (typeof text === 'string') return [name, text];
  }
  return undefined;
}
