import { type Event } from 'js-yaml';
export { COLLECTION_STYLE, dump, EVENT_ID, type Event, getScalarValue, SCALAR_STYLE, YAMLException } from 'js-yaml';
/** The parser's events alone have both the text as typed and its place. Their offsets are into `text`. */
export interface ParsedYaml {
    text: string;
    events: Event[];
}
/**
 * Many people, and JSON pasted into YAML, close a bracket right under its key. Most parsers allow that, and js-yaml wants
 * it one space further in. A first try with every such line indented shows which brackets are only text, and must stay.
 */
export declare function parseYaml(source: string, maxDepth?: number): ParsedYaml;
/** Each document as plain values. Throws a YAMLException. */
export declare function documentsOf({ text, events }: ParsedYaml): unknown[];
/** A node's place in the text, with those of a list's items, or of a mapping's keys and values in turn. */
export interface Outline {
    event: Event;
    start: number;
    children: Outline[];
}
/** One outline for each document. */
export declare function outlinesOf({ events }: ParsedYaml): Outline[];
/** The first key that one mapping has twice, and where both stand. */
export declare function repeatedKey(node: Outline, text: string): {
    name: string;
    first: number;
    second: number;
} | undefined;
/** The key of this name in a mapping, its value, and the key after it. */
export declare function entryOf(mapping: Outline | undefined, name: string, text: string): (Outline | undefined)[];
