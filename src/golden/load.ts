import { resolve } from 'node:path';
import type { Case, FieldName } from '../model/case.js';
import { didYouMean } from '../text/nearest.js';
import { count, excerpt, listSome } from '../text/wording.js';
import { FileFinder } from './files/find.js';
import { ReferencedFiles, realPath } from './files/read.js';
import { withIds } from './ids.js';
import { LIMITS } from './limits.js';
import { type FileCases, readGoldenFile } from './read-file.js';
import type { FieldMap } from './shapes/tools.js';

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
  cases: Case[];
  /** The files that the cases came from. */
  files: string[];
  /** All of them at once. With any, the cases may be incomplete and must not be run. */
  problems: string[];
  /** How files that are not in faithgate's own shape were read. */
  notes: string[];
  /** What a reviewer must know in order to trust the verdict. */
  warnings: string[];
}

/** Files that were read the same way share a line. */
function groupedNotes(results: readonly FileCases[]): string[] {
  const filesByNote = new Map<string, string[]>();
  for (const { file, log } of results) {
    for (const note of log.notes) {
      const files = filesByNote.get(note) ?? [];
      files.push(file.name);
      filesByNote.set(note, files);
    }
  }
  return [...filesByNote].map(([note, files]) => `${listSome(files, 3)}: ${note}`);
}

/** One file may lack a mapped column, since a set can mix shapes. If all do, the mapping is a mistake. */
function unmatchedFields(fields: FieldMap, results: readonly FileCases[]): string[] {
  const first = results.find(({ columns }) => columns.length > 0);
  if (first === undefined) return [];
  const found = listSome(
    first.columns.map((column) => excerpt(column, 40)),
    12,
  );
  return (Object.entries(fields) as [FieldName, string | undefined][]).flatMap(([field, path]) =>
    path === undefined || results.some(({ mapped }) => mapped.has(field))
      ? []
      : `${first.file.name}:${first.drafts[0]?.line ?? 1}: "fields" takes ${field} from "${path}", which no case has ` +
        `(found: ${found}).${didYouMean(path, first.columns)} Correct "fields".`,
  );
}

/** Reads the golden set. Bad input is never thrown: it is listed in `problems`. */
export async function loadCases({ golden, fields, cwd, workspace, exclude = [] }: LoadOptions): Promise<LoadedCases> {
  const realWorkspace = realPath(resolve(cwd, workspace)) ?? resolve(cwd, workspace);
  const finder = new FileFinder(cwd, realWorkspace);
  for (const pattern of golden) await finder.find(pattern);

  const excluded = new Set(exclude.map((path) => realPath(resolve(cwd, path))));
  const referenced = new ReferencedFiles(realWorkspace);
  const read: FileCases[] = [];
  let total = 0;
  for (const file of finder.files.filter(({ real }) => !excluded.has(real))) {
    const result = await readGoldenFile(file, fields, referenced);
    read.push(result);
    total += result.drafts.length;
    if (total > LIMITS.cases) {
      const problem = `${file.name}: with this file the set has more than ${count(LIMITS.cases, 'case')}. Use fewer.`;
      return { cases: [], files: [], problems: [problem], notes: [], warnings: [] };
    }
  }

  // Which files are passages is known only once all have been read.
  const results = read.filter(({ file }) => !referenced.has(file.real));
  const passedOver = read
    .filter(({ file, drafts }) => referenced.has(file.real) && drafts.length > 0)
    .map(
      ({ file }) => `${file.name}: a case names this file with file://, so it is read as a passage and not as cases.`,
    );
  const { cases, problems: duplicates } = withIds(results.flatMap(({ drafts }) => drafts));
  const problems = [
    ...finder.problems,
    ...unmatchedFields(fields, results),
    ...results.flatMap(({ log }) => log.problems),
    ...duplicates,
  ];
  if (cases.length === 0 && problems.length === 0) {
    problems.push(
      `${listSome(golden) || 'golden'}: no cases. Add one with a "query", or set "golden" to where they are.`,
    );
  }
  return {
    cases,
    files: results.filter(({ drafts }) => drafts.length > 0).map(({ file }) => file.name),
    problems,
    notes: groupedNotes(results),
    warnings: [...finder.warnings, ...results.flatMap(({ log }) => log.warnings), ...passedOver],
  };
}
