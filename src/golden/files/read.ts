import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { Fault } from '../../input/fault.js';
import type { FileLog } from '../../input/file-log.js';
import { LIMITS } from '../../input/limits.js';
import { lineCounter } from '../../input/value.js';
import { decodeText, encodingNotice } from '../../io/decode.js';
import { isWithin } from '../../io/paths.js';
import { messageOf } from '../../text/input-error.js';
import { count, excerpt } from '../../text/wording.js';
import { FILE_SCHEME } from '../shapes/passages.js';

/** The path with its symlinks resolved, or undefined if nothing is there. */
export function realPath(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

export function readBytes(path: string, mostBytes: number): Uint8Array {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Fault('not a regular file. Name a text file.');
    if (stats.size > mostBytes)
      throw new Fault(`larger than the limit of ${count(mostBytes / 1e6, 'MB', 'MB')}. Split it.`);
    const bytes = readFileSync(path);
    if (bytes.toString('latin1', 0, 60).startsWith('version https://git-lfs.github.com/spec/')) {
      throw new Fault('a Git LFS pointer, not the file itself. Run "git lfs pull", or check out with "lfs: true".');
    }
    return bytes;
  } catch (error) {
    throw error instanceof Fault ? error : new Fault(`cannot be read (${messageOf(error)}). Check its permissions.`);
  }
}

/** `label` says which file this is, when it is not the one that `log` is about. */
export function readTextFile(path: string, mostBytes: number, log: FileLog, label = ''): string {
  const bytes = readBytes(path, mostBytes);
  const text = decodeText(bytes);
  if (text.startsWith('%PDF-') || text.startsWith('PK\x03\x04')) {
    throw new Fault('a PDF, Office or zip file, not text. Export it as text.');
  }
  const nul = text.indexOf('\0');
  if (nul !== -1) {
    throw new Fault('holds a NUL character, so it is not plain text. Save it as UTF-8 text.', lineCounter(text)(nul));
  }
  const notice = encodingNotice(bytes);
  if (notice?.isDamaged) log.warn(label + notice.text);
  else if (notice) log.notes.push(label + notice.text);
  return text;
}

/** The files that cases name with file://. Each is read once, and the cases that name it share one string. */
export class ReferencedFiles {
  readonly #workspace: string;
  readonly #texts = new Map<string, string>();
  readonly #referenced = new Set<string>();

  constructor(realWorkspace: string) {
    this.#workspace = realWorkspace;
  }

  /** Whether a case in some other file names this one. */
  has(real: string): boolean {
    return this.#referenced.has(real);
  }

  read(written: string, goldenFile: string, log: FileLog): string {
    const label = `${FILE_SCHEME}${excerpt(written, 200)}: `;
    try {
      const real = this.locate(written, goldenFile);
      if (real !== goldenFile) this.#referenced.add(real);
      const text = this.#texts.get(real) ?? readTextFile(real, LIMITS.caseCharacters * 4, log, label);
      this.#texts.set(real, text);
      return text;
    } catch (error) {
      throw error instanceof Fault ? new Fault(label + error.message) : error;
    }
  }

  /** The real path of a file that a golden file names. */
  locate(written: string, goldenFile: string): string {
    const isInWorkspace = isWithin(this.#workspace, goldenFile);
    const root = isInWorkspace ? this.#workspace : dirname(goldenFile);
    const path = resolve(dirname(goldenFile), written.replaceAll('\\', '/'));
    const real = realPath(path);
    // The same words whether or not it exists, so that a pull request cannot probe the runner's disk.
    if (!isWithin(root, real ?? path)) {
      throw new Fault(
        `outside ${isInWorkspace ? 'the workspace' : "the golden file's folder"}. Copy the file into it.`,
      );
    }
    if (real === undefined) throw new Fault('no such file. Write its path relative to this golden file.');
    // A checkout can leave its token in .git/config, and passages are quoted in the comment.
    if (relative(root, real).toLowerCase().split(sep).includes('.git')) {
      throw new Fault('inside .git, which is never read. Name a file of the repository.');
    }
    return real;
  }
}
