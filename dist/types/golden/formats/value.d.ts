/** What every format is read into. Numbers and booleans stay text, so that an answer of `1.10` is judged as typed. */
export type Value = string | null | Value[] | Mapping;
/** An object, or a row of a table. Being a Map, it keeps its keys in order and takes `__proto__` like any other. */
export declare class Mapping extends Map<string, Value> {
    readonly line: number;
    constructor(line: number, entries?: Iterable<readonly [string, Value]>);
}
/** The rows of each sheet, by its name. */
export declare class Workbook extends Mapping {
}
export declare const isBlank: (value: Value | undefined) => boolean;
/** Whether a value is blank, or is what spreadsheets, pandas and databases write where there is none. */
export declare const isPlaceholder: (value: Value | undefined) => boolean;
export declare const isMapping: (value: Value | undefined) => value is Mapping;
export declare const kindOf: (value: Value) => string;
/** What JSON.parse or a library gave, as a Value. */
export declare function fromPlain(plain: unknown, line?: number, depth?: number): Value;
export declare function toPlain(value: Value): unknown;
/** A value as JSON, with its numbers as they were typed. */
export declare function toJson(value: Value): string;
/** Turns offsets into line numbers, in linear time overall for a reader that mostly moves forward. */
export declare function lineCounter(text: string): (offset: number) => number;
