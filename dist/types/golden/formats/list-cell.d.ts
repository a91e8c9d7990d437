import { Mapping, type Value } from './value.js';
/** `broken` is text that can only have been meant as a list, but is cut short or wrongly quoted. */
export type Cell = {
    kind: 'parsed';
    value: Value[] | Mapping;
} | {
    kind: 'text';
} | {
    kind: 'broken';
};
/** Reads a list or an object that was written into one cell by JSON, by Python's `repr` or by NumPy. */
export declare function parseCell(text: string): Cell;
/** The list or object that is written in this text, or else the value as it is. */
export declare function unpacked(value: Value): Value;
