import type { GoldenCase } from './case.js';
import type { FieldMap } from './shapes.js';
export interface LoadOptions {
    /** Files, folders or globs: relative to `cwd`, or absolute. */
    golden: readonly string[];
    fields: FieldMap;
    cwd: string;
    /** The folder that file:// paths and symlinks may not leave. */
    workspace: string;
    /** Files that are never cases, such as the config in use. */
    exclude?: readonly string[];
}
export interface LoadedCases {
    cases: GoldenCase[];
    /** The files that the cases came from. */
    files: string[];
    /** All of them at once. With any, the cases may be incomplete and must not be run. */
    problems: string[];
    /** How files that are not in faithgate's own shape were read. */
    notes: string[];
    /** What a reviewer must know in order to trust the verdict. */
    warnings: string[];
}
/** Reads the golden set. Bad input is never thrown: it is listed in `problems`. */
export declare function loadCases({ golden, fields, cwd, workspace, exclude }: LoadOptions): Promise<LoadedCases>;
