import { type Passage } from '../../model/case.js';
import type { Picked } from './columns.js';
import type { PathReader } from './paths.js';
export interface PassageRules {
    paths: PathReader;
    /** Whether text can be a list that was written into one cell. */
    hasListCells: boolean;
    joinsWithBar: boolean;
    /** Whether `{{name}}` stands for a variable, as in promptfoo. */
    hasTemplates?: boolean;
    /** Without it, `file://path` is text like any other. */
    readFile?(path: string): string;
}
export declare const FILE_SCHEME = "file://";
/** The path in text that is nothing but `file://path`. */
export declare function referencedPath(text: string): string | undefined;
/** `idAt` names the passages that were written without an id. */
export declare function readPassages(picked: Picked, rules: PassageRules, idAt?: (index: number) => string): Passage[];
/** What tools returned, each as a passage named after its tool. A call whose result was not recorded is no evidence. */
export declare function readToolResults({ path, value }: Picked, paths: PathReader): Passage[];
