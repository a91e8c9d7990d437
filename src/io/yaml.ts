// The only importer of the YAML parser. Import it lazily: a run from JSON Lines with no config needs none.
import {
  CORE_SCHEMA,
  constructFromEvents,
  EVENT_ID,
  type Event,
  getScalarValue,
  mergeTag,
  parseEvents,
  YAMLException,
} from 'js-yaml';

export { COLLECTION_STYLE, dump, EVENT_ID, type Event, getScalarValue, SCALAR_STYLE, YAMLException } from 'js-yaml';

/** The parser's events alone have both the text as typed and its place. Their offsets are into `text`. */
export interface ParsedYaml {
  text: string;
  events: Event[];
}

const CLOSING_BRACKET = /(?<=^ *)[\]}]/gm;
const MOST_VALUES = 1_000_000;

const parsed = (text: string, maxDepth: number): ParsedYaml => ({ text, events: parseEvents(text, { maxDepth }) });

/**
 * Many people, and JSON pasted into YAML, close a bracket right under its key. Most parsers allow that, and js-yaml wants
 * it one space further in. A first try with every such line indented shows which brackets are only text, and must stay.
 */
export function parseYaml(source: string, maxDepth = 100): ParsedYaml {
  try {
    return parsed(source, maxDepth);
  } catch (error) {
    if (!(error instanceof YAMLException) || error.reason !== 'deficient indentation') throw error;
  }
  const scalars = parsed(source.replace(CLOSING_BRACKET, ' $&'), maxDepth).events.filter(
    (event) => event.type === EVENT_ID.SCALAR,
  );
  let [added, next] = [0, 0];
  const text = source.replace(CLOSING_BRACKET, (bracket, offset: number) => {
    const at = offset + ++added;
    while ((scalars[next]?.valueEnd ?? Number.POSITIVE_INFINITY) <= at) next++;
    return (scalars[next]?.valueStart ?? Number.POSITIVE_INFINITY) <= at ? bracket : ` ${bracket}`;
  });
  return parsed(text, maxDepth);
}

/** Each document as plain values. Throws a YAMLException. */
export function documentsOf({ text, events }: ParsedYaml): unknown[] {
  const documents = constructFromEvents(events, { source: text, schema: CORE_SCHEMA.withTags(mergeTag) });
  // Aliases share their values, so a few lines can stand for more than any later walk would finish.
  const values = [...documents];
  for (const value of values) {
    if (typeof value === 'object' && value !== null) for (const inner of Object.values(value)) values.push(inner);
    if (values.length > MOST_VALUES) throw new YAMLException('its aliases stand for too many values');
  }
  return documents;
}

/** A node's place in the text, with those of a list's items, or of a mapping's keys and values in turn. */
export interface Outline {
  event: Event;
  start: number;
  children: Outline[];
}

/** One outline for each document. */
export function outlinesOf({ events }: ParsedYaml): Outline[] {
  const documents: Outline[] = [];
  const open = [documents];
  for (const event of events) {
    if (event.type === EVENT_ID.POP) open.pop();
    else if (event.type === EVENT_ID.DOCUMENT) open.push(documents);
    else {
      const start = 'start' in event ? event.start : 'valueStart' in event ? event.valueStart : event.anchorStart;
      const node: Outline = { event, start, children: [] };
      open.at(-1)?.push(node);
      if ('start' in event) open.push(node.children);
    }
  }
  return documents;
}

/** The first key that one mapping has twice, and where both stand. */
export function repeatedKey(node: Outline, text: string): { name: string; first: number; second: number } | undefined {
  const seen = new Map<string, number>();
  for (const [index, child] of node.children.entries()) {
    const inner = repeatedKey(child, text);
    if (inner) return inner;
    if (node.event.type !== EVENT_ID.MAPPING || index % 2 === 1 || child.event.type !== EVENT_ID.SCALAR) continue;
    const name = getScalarValue(text, child.event);
    const first = seen.get(name);
    if (first !== undefined) return { name, first, second: child.start };
    seen.set(name, child.start);
  }
  return undefined;
}

/** The key of this name in a mapping, its value, and the key after it. */
export function entryOf(mapping: Outline | undefined, name: string, text: string): (Outline | undefined)[] {
  const children = mapping?.event.type === EVENT_ID.MAPPING ? mapping.children : [];
  const at = children.findIndex(
    ({ event }, index) =>
      index % 2 === 0 && 'valueEnd' in event && text.slice(event.valueStart, event.valueEnd) === name,
  );
  return at === -1 ? [] : children.slice(at, at + 3);
}
