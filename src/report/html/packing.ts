// The page's data as JSON in which each text stands once, since many cases, claims and variants share a passage.
import type { PageData } from './page-data.js';

/** A shorter text takes no more room than a reference to it. */
const SHORTEST_SHARED = 13;

/** JSON Lines: the data without its cases, then each case, and last the texts that `{"$": place}` refers to. */
export function* pack({ cases, ...rest }: PageData): Generator<string> {
  const places = new Map<string, number>();
  const refer = (_: string, value: unknown) => {
    if (typeof value !== 'string' || value.length < SHORTEST_SHARED) return value;
    if (!places.has(value)) places.set(value, places.size);
    return { $: places.get(value) };
  };
  for (const record of [rest, ...cases]) yield `${JSON.stringify(record, refer)}\n`;
  let separator = '';
  for (const text of places.keys()) {
    yield separator + JSON.stringify(text);
    separator = ',';
  }
}

export function unpack(packed: string): PageData {
  const lines = packed.split('\n');
  const texts: string[] = JSON.parse(`[${lines.pop()}]`);
  const resolve = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    const fields = value as Record<string, unknown>;
    if (typeof fields.$ === 'number') return texts[fields.$];
    for (const key of Object.keys(fields)) fields[key] = resolve(fields[key]);
    return fields;
  };
  const [rest, ...cases] = lines.map((line) => resolve(JSON.parse(line)));
  return { ...(rest as object), cases } as PageData;
}
