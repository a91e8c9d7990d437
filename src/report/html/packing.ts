// The page's data as JSON in which each text and turn stands once, since many cases, claims and variants share them.
import type { PageData } from './page-data.js';

/** A shorter text takes no more room than a reference to it. */
const SHORTEST_SHARED = 13;

/** JSON Lines: the data without its cases, then each case, and last what `{"$": place}` refers to. */
export function* pack({ cases, ...rest }: PageData): Generator<string> {
  const places = new Map<string | object, number>();
  const referenceTo = (shared: string | object) => {
    if (!places.has(shared)) places.set(shared, places.size);
    return { $: places.get(shared) };
  };
  const refer = (key: string, value: unknown) => {
    if (key === 'history' && Array.isArray(value)) return value.map(referenceTo);
    return typeof value === 'string' && value.length >= SHORTEST_SHARED ? referenceTo(value) : value;
  };
  for (const record of [rest, ...cases]) yield `${JSON.stringify(record, refer)}\n`;
  let separator = '';
  // A turn's texts join the list while it is being written.
  for (const shared of places.keys()) {
    yield separator + JSON.stringify(shared, typeof shared === 'string' ? undefined : refer);
    separator = ',';
  }
}

export function unpack(packed: string): PageData {
  const lines = packed.split('\n');
  const shared: unknown[] = JSON.parse(`[${lines.pop()}]`);
  const resolve = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    const fields = value as Record<string, unknown>;
    if (typeof fields.$ === 'number') return shared[fields.$];
    for (const key of Object.keys(fields)) fields[key] = resolve(fields[key]);
    return fields;
  };
  shared.forEach(resolve);
  const [rest, ...cases] = lines.map((line) => resolve(JSON.parse(line)));
  return { ...(rest as object), cases } as PageData;
}
