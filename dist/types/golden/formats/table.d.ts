import { type FileLog } from '../file-log.js';
import { Mapping } from './value.js';
export interface Line {
    cells: string[];
    line: number;
}
/** Whether a cell could be the name of a column that matters. */
export type IsKnown = (name: string) => boolean;
export interface Header {
    line: number;
    known: number;
    width: number;
}
export declare const HEADER_ROWS = 50;
export declare const filled: (cells: readonly string[]) => number;
/** The row with the most known column names, which passes over titles. It is `best` unless a row here does better. */
export declare function findHeader(lines: readonly Line[], isKnown: IsKnown, best?: Header): Header;
/** The rows under a header. A column that is empty in every row holds nulls: it was never filled in. */
export declare function rowsUnder(header: Line, body: readonly Line[], isKnown: IsKnown, log: FileLog): Mapping[];
