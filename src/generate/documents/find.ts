import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, relative, resolve } from 'node:path';
import { glob, isDynamicPattern } from 'tinyglobby';
import { forwardSlashes } from '../../io/paths.js';
import { InputError } from '../../text/input-error.js';
import type { Log } from '../../text/log.js';
import { didYouMean } from '../../text/nearest.js';
import { count, listSome } from '../../text/wording.js';
import { type DocumentFormat, documentFormat, FORMAT_NAMES } from './formats.js';

export interface DocumentFile {
  /** Relative to the working directory, with forward slashes. */
  name: string;
  format: DocumentFormat;
  /** Named by itself, and not found through a folder or a glob. */
  isNamed: boolean;
}

const OTHER_DOCUMENT = /\.(docx?|odt|rtf|pptx?|pages|epub|rst|adoc|asciidoc|tex|ipynb)$/i;
// What a link leads to would be sent to Claude and written into the repository, so links are not followed.
const SEARCH = { absolute: true, followSymbolicLinks: false, ignore: ['**/node_modules/**'] };

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** Undefined when there is nothing of that name. */
async function filesAt(pattern: string, cwd: string): Promise<string[] | undefined> {
  const path = resolve(cwd, pattern);
  if (isFolder(path)) return glob('**', { ...SEARCH, cwd: path });
  if (existsSync(path)) return [path];
  return isDynamicPattern(pattern) ? glob(forwardSlashes(pattern), { ...SEARCH, cwd }) : undefined;
}

function notFound(pattern: string, cwd: string): string {
  if (/^https?:\/\//i.test(pattern)) return `${pattern}: only files are read. Save the pages, and name their folder.`;
  const folder = dirname(resolve(cwd, pattern));
  const guess = isFolder(folder) ? didYouMean(basename(pattern), readdirSync(folder)) : '';
  return `${pattern}: no such file or folder.${guess} Name the place where your documents are.`;
}

/** The documents in these files, folders and globs, sorted by name. */
export async function findDocuments(patterns: readonly string[], cwd: string, log: Log): Promise<DocumentFile[]> {
  const files = new Map<string, DocumentFile>();
  const problems: string[] = [];
  const unread = new Set<string>();
  for (const pattern of patterns) {
    const paths = await filesAt(pattern, cwd);
    const isNamed = paths?.length === 1 && paths[0] === resolve(cwd, pattern);
    for (const path of paths ?? []) {
      const name = forwardSlashes(relative(cwd, path));
      const format = documentFormat(name);
      if (format && (isNamed || !files.has(name))) files.set(name, { name, format, isNamed });
      else if (OTHER_DOCUMENT.test(name)) unread.add(name);
    }
    if (!paths) problems.push(notFound(pattern, cwd));
    else if (!paths.some(documentFormat)) {
      const found =
        isNamed || paths.length === 0 ? '' : ` (found: ${listSome(paths.map((path) => basename(path)).sort())})`;
      const fix =
        paths.length === 0 ? 'Name the place where your documents are' : 'Convert documents of other kinds first';
      problems.push(`${pattern}: ${isNamed ? 'is not a' : 'has no'} ${FORMAT_NAMES} file${found}. ${fix}.`);
    }
  }
  if (problems.length > 0) throw new InputError(problems);
  if (unread.size > 0) {
    const names = listSome([...unread].sort(), 3);
    log.warn(`${count(unread.size, 'document')} left out (${names}). Only ${FORMAT_NAMES} files are read.`);
  }
  return [...files.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}
