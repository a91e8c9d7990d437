import { Mapping, type Value } from './value.js';
/** `Expected Passages`, `expected-passages` and `expectedPassages` are all the column `expected_passages`. */
export declare const simplified: (name: string) => string;
/** A column's name, or a dotted path such as `output.results[].text`. */
export type Path = string;
/** Reads values by name or path, whatever their case and spacing. It remembers names, which repeat in every row. */
export declare class PathReader {
    #private;
    /** Undefined when the row has no such field, and null when it has one without a value. */
    read(row: Mapping, path: Path): Value | undefined;
}
