/** What every format is read into. Numbers and booleans stay text, so that an answer of `1.10` is judged as typed. */
export type Value = string | null | Value[] | Mapping;
/** An object, or a row of a table. Being a Map, it keeps its keys in order and takes `__proto__` like any other. */
export declare class Mapping extends Map<string, Value> {
    readonly line: number;
    constructor(line: number, entries?: Iterable<readonly [string, Value]>);
}
export declare const isBlank: (value: Value | undefined) => boolean;
export declare const kindOf: (value: Value) => string;
/** Turns offsets into line numbers, in linear time overall for a reader that mostly moves forward. */
export declare function lineCounter(text: string): (offset: number) => number;
