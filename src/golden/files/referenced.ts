import { dirname, relative, resolve, sep } from 'node:path';
import { InputFault } from '../../input/fault.js';
import type { FileLog } from '../../input/file-log.js';
import { readTextFile, realPath } from '../../input/files/read.js';
import { LIMITS } from '../../input/limits.js';
import { isWithin } from '../../io/paths.js';
import { excerpt } from '../../text/wording.js';
import { FILE_SCHEME } from '../shapes/passages.js';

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
      throw error instanceof InputFault ? new InputFault(label + error.message) : error;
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
      throw new InputFault(
        `outside ${isInWorkspace ? 'the workspace' : "the golden file's folder"}. Copy the file into it.`,
      );
    }
    if (real === undefined) throw new InputFault('no such file. Write its path relative to this golden file.');
    // A checkout can leave its token in .git/config, and passages are quoted in the comment.
    if (relative(root, real).toLowerCase().split(sep).includes('.git')) {
      throw new InputFault('inside .git, which is never read. Name a file of the repository.');
    }
    return real;
  }
}
