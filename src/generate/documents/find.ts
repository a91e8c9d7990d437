import { basename, relative } from 'node:path';
import { findFiles } from '../../input/files/find.js';
import { forwardSlashes } from '../../io/paths.js';
import { InputError } from '../../text/input-error.js';
import type { Log } from '../../text/log.js';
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

function notFound(pattern: string, suggestion: string): string {
  if (/^https?:\/\//i.test(pattern)) return `${pattern}: only files are read. Save the pages, and name their folder.`;
  return `${pattern}: no such file or folder.${suggestion} Name the place where your documents are.`;
}

/** The documents in these files, folders and globs, sorted by name. */
export async function findDocuments(patterns: readonly string[], cwd: string, log: Log): Promise<DocumentFile[]> {
  const files = new Map<string, DocumentFile>();
  const problems: string[] = [];
  const unread = new Set<string>();
  for (const pattern of patterns) {
    // What a link leads to would be sent to Claude and written into the repository, so links are not followed.
    const { kind, paths: found, suggestion } = await findFiles(pattern, cwd, { skipsLinks: true });
    const isNamed = kind === 'file';
    const paths = found.filter((path) => isNamed || !basename(path).startsWith('.'));
    for (const path of paths) {
      const name = forwardSlashes(relative(cwd, path));
      const format = documentFormat(name);
      if (format && (isNamed || !files.has(name))) files.set(name, { name, format, isNamed });
      else if (OTHER_DOCUMENT.test(name)) unread.add(name);
    }
    if (kind === 'missing') problems.push(notFound(pattern, suggestion));
    else if (!paths.some(documentFormat)) {
      const listed =
        isNamed || paths.length === 0 ? '' : ` (found: ${listSome(paths.map((path) => basename(path)).sort())})`;
      const fix =
        paths.length === 0 ? 'Name the place where your documents are' : 'Convert documents of other kinds first';
      problems.push(`${pattern}: ${isNamed ? 'is not a' : 'has no'} ${FORMAT_NAMES} file${listed}. ${fix}.`);
    }
  }
  if (problems.length > 0) throw new InputError(problems);
  if (unread.size > 0) {
    const names = listSome([...unread].sort(), 3);
    log.warn(`${count(unread.size, 'document')} left out (${names}). Only ${FORMAT_NAMES} files are read.`);
  }
  return [...files.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}
