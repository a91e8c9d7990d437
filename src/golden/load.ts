import { resolve } from 'node:path';
import { realPath } from '../input/files/read.js';
import { Mapper } from '../input/mapper/mapper.js';
import type { Case } from '../model/case.js';
import { grouped } from '../model/grouped.js';
import { placeOf } from '../model/place.js';
import type { FieldsSetting } from '../settings/topics/cases.js';
import type { Log } from '../text/log.js';
import { didYouMean } from '../text/nearest.js';
import type { Environment } from '../text/secrets.js';
import { excerpt, listSome } from '../text/wording.js';
import { FileFinder } from './files/find.js';
import { ReferencedFiles } from './files/referenced.js';
import { withIds } from './ids.js';
import { inlineFile } from './inline.js';
import type { FileCases } from './read-file.js';
import { readGoldenFiles } from './read-files.js';
import { NO_COLUMN } from './shapes/columns.js';
import { columnOf } from './shapes/conditions.js';
import { isNameOf } from './shapes/lists.js';
import { type LoadOptions, ROLES } from './shapes/tools.js';

export interface GoldenSource extends LoadOptions {
  fields: FieldsSetting;
  /** For the module that `fields` may name. Default: this process's. */
  env?: Environment;
  log?: Log;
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

/** Files that were read the same way share a line. */
function groupedNotes(results: readonly FileCases[]): string[] {
  const notes = results.flatMap(({ file, log }) => log.notes.map((note) => ({ name: file.name, note })));
  return [...grouped(notes, ({ note }) => note)].map(
    ([note, all]) =>
      `${listSome(
        all.map(({ name }) => name),
        3,
      )}: ${note}`,
  );
}

/** One file may lack a mapped column, since a set can mix shapes. If all do, the mapping is a mistake. */
function unmatchedColumns({ fields, join }: LoadOptions, results: readonly FileCases[]): string[] {
  const first = results.find(({ columns }) => columns.length > 0);
  if (first === undefined) return [];
  const found = listSome(
    first.columns.map((column) => excerpt(column, 40)),
    12,
  );
  const unmatched = (setting: string, what: string, path: string) =>
    `${placeOf({ file: first.file.name, line: first.drafts[0]?.line ?? 1 })}: "${setting}" takes ${what} from "${path}", which no case has ` +
    `(found: ${found}).${didYouMean(path, first.columns)} Correct "${setting}".`;
  return [
    ...ROLES.flatMap((role) => {
      const path = fields[role];
      return path === undefined || results.some(({ mapped }) => mapped.has(role))
        ? []
        : unmatched('fields', role, columnOf(path));
    }),
    ...(join === undefined || join === NO_COLUMN || results.some(({ isJoined }) => isJoined)
      ? []
      : [unmatched('join-rows', 'its key', join)]),
  ];
}

/** A misspelt name would leave a list of cases out of the gate. */
function unmatchedLists({ lists: wanted = [] }: LoadOptions, results: readonly FileCases[]): string[] {
  const found = [...new Set(results.flatMap(({ lists = [] }) => lists))];
  return wanted
    .filter((name) => !found.some((path) => isNameOf(name, path)))
    .map(
      (name) =>
        `case-lists: no file has a list or a sheet of cases called "${name}" (found: ${listSome(found, 12) || 'none'}).` +
        `${didYouMean(name, found)} Correct it, or remove it.`,
    );
}

/** Reads the golden set. Bad cases are listed in `problems`. Only a module that cannot be loaded throws. */
export async function loadCases({
  golden,
  inline,
  cwd,
  workspace,
  exclude = [],
  env = process.env,
  log,
  fields: { module, ...fields },
  ...others
}: GoldenSource): Promise<LoadedCases> {
  const realWorkspace = realPath(resolve(cwd, workspace)) ?? resolve(cwd, workspace);
  const finder = new FileFinder(cwd, realWorkspace);
  for (const pattern of golden) await finder.find(pattern);

  const excluded = new Set(exclude.map((path) => realPath(resolve(cwd, path))));
  const referenced = new ReferencedFiles(realWorkspace);
  const files = finder.files.filter(({ real }) => !excluded.has(real));
  if (inline) files.push(inlineFile(inline, cwd));
  const options = { ...others, fields };
  const mapper = module === undefined ? undefined : new Mapper(module, { cwd, env, log });
  const { read, refusal } = await readGoldenFiles(files, { ...options, referenced, mapper }, cwd).finally(() =>
    mapper?.close(),
  );

  // Which files are passages is known only once all have been read.
  const results = read.filter(({ file }) => !referenced.has(file.real));
  const passedOver = read
    .filter(({ file, drafts }) => referenced.has(file.real) && drafts.length > 0)
    .map(
      ({ file }) => `${file.name}: a case names this file with file://, so it is read as a passage and not as cases.`,
    );
  const { cases, problems: duplicates } = withIds(results.flatMap(({ drafts }) => drafts));
  const problems = refusal
    ? [refusal]
    : [
        ...finder.problems,
        ...unmatchedColumns(options, results),
        ...unmatchedLists(options, results),
        ...results.flatMap(({ log }) => log.problems),
        ...duplicates,
        // A module that reads no row at all is at fault itself.
        ...(cases.every(({ isUnread }) => isUnread) ? cases.slice(0, 1).flatMap(({ error }) => error ?? []) : []),
      ];
  if (cases.length === 0 && problems.length === 0) {
    problems.push(
      `${listSome(golden) || 'golden'}: no cases. Add one with a "query", or set "golden" to where they are.`,
    );
  }
  return {
    cases: cases.some(({ isUnread }) => !isUnread) ? cases : [],
    files: results.filter(({ drafts }) => drafts.length > 0).map(({ file }) => file.name),
    problems,
    notes: groupedNotes(results),
    warnings: [...finder.warnings, ...results.flatMap(({ log }) => log.warnings), ...passedOver],
    possibleAnswers: results.flatMap(({ possibleAnswers }) => possibleAnswers ?? []),
    configs: results.filter(({ isConfig }) => isConfig).map(({ file }) => file.name),
  };
}
