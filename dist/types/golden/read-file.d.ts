import type { FieldName } from '../settings/field-names.js';
import { type GoldenFile } from './find-files.js';
import { Findings } from './findings.js';
import { type Draft } from './read-case.js';
import { type FieldMap } from './shapes.js';
import { type ReferencedFiles } from './text-file.js';
export interface FileCases {
    file: GoldenFile;
    drafts: Draft[];
    findings: Findings;
    /** The entries of `fields` whose column this file has. */
    mapped: ReadonlySet<FieldName>;
    /** The names in the file's first case. */
    columns: readonly string[];
}
export declare function readGoldenFile(file: GoldenFile, fields: FieldMap, referenced: ReferencedFiles): Promise<FileCases>;
