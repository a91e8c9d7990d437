import { Mapping, type Value } from '../formats/value.js';
/** `Expected Passages`, `expected-passages` and `expected_passages` are all the column `expected_passages`. */
export declare const simplified: (name: string) => string;
/** A column's name, or a dotted path such as `output.results[].text`. */
export type Path = string;
export declare const stepsOf: (path: Path) => string[];
export declare const isIndex: (step: string) => boolean;
/** `context_*` stands for the columns `context_1`, `context_2` and so on. */
export declare const isNumbered: (path: Path) => boolean;
export declare const firstStep: (path: Path) => string;
export declare const lastStep: (path: Path) => string;
/** The names that any of the rows has. */
export declare function keysIn(rows: readonly Mapping[]): string[];
/** Reads values by name or path, whatever their case and spacing. It remembers names, which repeat in every row. */
export declare class PathReader {
    #private;
    /** Undefined when the row has no such field, and null when it has one without a value. */
    read(row: Mapping, path: Path): Value | undefined;
}
