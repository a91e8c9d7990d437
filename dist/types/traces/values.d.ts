export type Fields = Record<string, unknown>;
export declare const isFields: (value: unknown) => value is Fields;
export declare const fieldsOf: (value: unknown) => Fields;
export declare const listOf: (value: unknown) => unknown[];
/** Text that says something, or a number as text. */
export declare function textOf(value: unknown): string | undefined;
/** The first thing that `read` finds in any of the items. */
export declare function firstOf<Item, Found>(items: Iterable<Item>, read: (item: Item) => Found | undefined): Found | undefined;
export declare const valueAt: (fields: Fields, keys: readonly string[]) => unknown;
export declare const textAt: (fields: Fields, keys: readonly string[]) => string | undefined;
/** The value of a column, whether it is spelt `trace_id`, `traceId` or `Trace ID`. */
export declare function looselyAt(fields: Fields, name: string): unknown;
/** Reads what Python prints for lists and dicts, and the NaN that its `json` module writes. */
export declare function parsePython(text: string): unknown;
/** The value that a string encodes, however many times over. Anything else comes back as it is. */
export declare function decoded(value: unknown): unknown;
/** What instrumentations write in place of content that they were told to hide, or could not record. */
export declare const isHidden: (value: unknown) => boolean;
/** How Python and JavaScript print nothing, or an object such as a stream that was never read. */
export declare const isUnprinted: (text: string) => boolean;
/** How an app marks a text that it has shortened for the log. */
export declare const ELLIPSIS: RegExp;
/** Whether a value that `decoded` left as text is JSON that a length limit cut short. */
export declare const isCut: (value: unknown) => boolean;
