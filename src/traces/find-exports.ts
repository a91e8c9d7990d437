import { basename, relative, resolve } from 'node:path';
import { findFiles } from '../input/files/find.js';
import { realPath } from '../input/files/read.js';
import { forwardSlashes, isWithin } from '../io/paths.js';
import { InputError } from '../text/input-error.js';
import { count, listSome } from '../text/wording.js';

export const STANDARD_INPUT = '-';

export interface ExportFile {
  /** Relative to the working directory, with forward slashes. */
  name: string;
  /** Absolute, or `STANDARD_INPUT`. */
  path: string;
}

/** With the numbers that log rotation adds. */
const EXPORT = /\.(?:json|jsonl|ndjson|parquet)(?:[.-][\d_T.-]+)?(?:\.gz)?$/i;

/** The files that the paths name, each once, with a note about any that were passed over. */
export async function findExports(
  paths: readonly string[],
  cwd: string,
  exclude: readonly string[],
): Promise<{ files: ExportFile[]; notes: string[] }> {
  const nameOf = (path: string) => forwardSlashes(relative(cwd, path));
  const files = new Map<string, ExportFile>();
  const passedOver = new Set<string>();
  const problems: string[] = [];
  for (const given of paths) {
    if (given === STANDARD_INPUT) {
      files.set(given, { name: 'stdin', path: given });
      continue;
    }
    const path = resolve(cwd, given);
    const isOwn = (file: string) =>
      exclude.map((each) => resolve(cwd, each)).some((own) => isWithin(own, file) && !isWithin(own, path));
    const { kind, paths: found, suggestion } = await findFiles(given, cwd);
    const matches = found.filter((file) => kind === 'file' || !(isOwn(file) || basename(file).startsWith('.')));
    // A file that is named, or a pattern such as *.log, says what to read. A folder holds other things too.
    const isChosen = kind === 'file' || (kind === 'glob' && !given.endsWith('*'));
    const chosen = new Set(matches.filter((file) => isChosen || EXPORT.test(file)));
    for (const file of matches) {
      if (chosen.has(file)) files.set(realPath(file) ?? file, { name: nameOf(file), path: file });
      else passedOver.add(nameOf(file));
    }
    if (chosen.size > 0) continue;
    const what =
      matches.length > 0 || kind === 'folder'
        ? 'has no .json, .jsonl, .jsonl.gz or .parquet file'
        : 'no such file or folder';
    problems.push(`${given}: ${what}.${suggestion} Give the path of a trace export, or - for standard input.`);
  }
  if (problems.length > 0) throw new InputError(problems);
  for (const { name } of files.values()) passedOver.delete(name);
  const unread = [...passedOver];
  const note = `Passed over ${count(unread.length, 'file')} not named as JSON, JSON Lines or Parquet: ${listSome(unread, 3)}.`;
  return { files: [...files.values()], notes: unread.length > 0 ? [note] : [] };
}
