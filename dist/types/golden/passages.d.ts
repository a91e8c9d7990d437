import { type Passage } from './case.js';
import type { Picked } from './columns.js';
import type { PathReader } from './paths.js';
export interface PassageRules {
    paths: PathReader;
    /** Whether text can be a list that was written into one cell. */
    hasListCells: boolean;
    joinsWithBar: boolean;
    readFile(path: string): string;
}
/** The path in text that is nothing but `file://path`. */
export declare function referencedPath(text: string): string | undefined;
export declare function readPassages(picked: Picked, rules: PassageRules): Passage[];
