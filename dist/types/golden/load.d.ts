import type { Case } from '../model/case.js';
import { type Reading } from './shapes/tools.js';
export interface LoadOptions extends Reading {
    /** Files, folders or globs: relative to `cwd`, or absolute. */
    golden: readonly string[];
    /** Cases that a program hands over, read after the files. */
    inline?: readonly unknown[];
    cwd: string;
    /** The folder that file:// paths and symlinks may not leave. */
    workspace: string;
    /** Files that are never cases, such as the config in use. */
    exclude?: readonly string[];
}
export interface LoadedCases {
    cases: Case[];
    /** The files that the cases came from. */
    files: string[];
    /** All of them at once. With any, the cases may be incomplete and must not be run. */
    problems: string[];
    /** How files that are not in faithgate's own shape were read. */
    notes: string[];
    /** What a reviewer must know in order to trust the verdict. */
    warnings: string[];
    /** The problems that there would be if a built-in prompt were to answer unasked: columns that may hold answers. */
    possibleAnswers: string[];
    /** The faithgate configs that lie among the cases. */
    configs: string[];
}
/** Reads the golden set. Bad input is never thrown: it is listed in `problems`. */
export declare function loadCases({ golden, inline, cwd, workspace, exclude, ...reading }: LoadOptions): Promise<LoadedCases>;
