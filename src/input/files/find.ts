import { existsSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { forwardSlashes } from '../../io/paths.js';
import { didYouMean } from '../../text/nearest.js';
import { realPath } from './read.js';

/** What a path that the user typed turned out to be, and the absolute paths of the files in it. */
export interface FileMatches {
  kind: 'file' | 'folder' | 'glob' | 'missing';
  /** Within a folder or a glob they are sorted by code unit, so that every system gives one order. */
  paths: string[];
  /** For a missing path: ` Did you mean "x"?`, or nothing. */
  suggestion: string;
}

export interface SearchRules {
  /** Whether a folder may be listed. Default: any. */
  mayList?(folder: string): boolean;
  /** Passes over the symlinks within a folder or a glob. */
  skipsLinks?: boolean;
}

/** What macOS and Office leave beside a file. */
const LITTER = /^(\._|~\$)/;
const GLOB = /[*?[{(]/;

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();
const isSkippedFolder = (name: string): boolean => name.startsWith('.') || name === 'node_modules';

/** The longest start of the path that exists. Only the rest can be a pattern: a folder may have brackets in its name. */
export function existingPart(path: string): string {
  return existsSync(path) || path === dirname(path) ? path : existingPart(dirname(path));
}

function* filesUnder(path: string, rules: SearchRules, seen: Set<string | undefined>): Generator<string> {
  if (!isFolder(path)) {
    yield path;
    return;
  }
  if (rules.mayList?.(path) === false || seen.has(realPath(path))) return;
  seen.add(realPath(path));
  for (const name of readdirSync(path).sort()) {
    const child = join(path, name);
    if (LITTER.test(name) || (isSkippedFolder(name) && isFolder(child))) continue;
    if (!(rules.skipsLinks && lstatSync(child).isSymbolicLink())) yield* filesUnder(child, rules, seen);
  }
}

/** The files that a file's name, a folder or a glob stands for. */
export async function findFiles(pattern: string, cwd: string, rules: SearchRules = {}): Promise<FileMatches> {
  const path = resolve(cwd, pattern);
  const base = existingPart(path);
  const rest = relative(base, path);
  const seen = new Set<string | undefined>();
  if (rest === '') {
    return { kind: isFolder(path) ? 'folder' : 'file', paths: [...filesUnder(path, rules, seen)], suggestion: '' };
  }
  if (!GLOB.test(rest)) {
    const names = isFolder(base) && rules.mayList?.(base) !== false ? readdirSync(base) : [];
    return { kind: 'missing', paths: [], suggestion: didYouMean(rest.split(sep)[0] ?? '', names) };
  }
  const { glob } = await import('tinyglobby');
  const matches = await glob(forwardSlashes(rest), {
    cwd: base,
    onlyFiles: false,
    expandDirectories: false,
    followSymbolicLinks: !rules.skipsLinks,
    ignore: ['**/node_modules/**'],
  });
  const paths = matches.sort().flatMap((match) => [...filesUnder(resolve(base, match), rules, seen)]);
  return { kind: 'glob', paths: [...new Set(paths)], suggestion: '' };
}
