import { isUtf8 } from 'node:buffer';
import { accessSync, constants, existsSync, mkdtempSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { appendYamlCases } from '../golden/edit/append-yaml.js';
import { CONFIG_NAME } from '../golden/files/own-files.js';
import { realPath } from '../input/files/read.js';
import { type LockedFile, type LockWait, withLockedFile } from '../io/locked-file.js';
import { forwardSlashes } from '../io/paths.js';
import { InputError, messageOf } from '../text/input-error.js';
import { SCHEMAS_URL } from '../version.js';
import type { GeneratedCase } from './to-case.js';

const DEFAULT_NAME = 'generated.yml';
const MARK = '# Model-written cases, from "faithgate generate".';
const HEADER = `# yaml-language-server: $schema=${SCHEMAS_URL}/golden.json
${MARK} Read them before you rely on them: correct what is wrong, and delete
# what your users would not ask. Running the command again adds cases, and changes none.
`;
/** The cache would give a deleted case again, word for word, so the file remembers what it has held. */
const RECORD = '# Keep this line, so that cases you delete do not come back:';
const ANOTHER_FILE = 'Name another file with --to.';

/** A place that does not exist yet is a folder unless it has an extension or is a glob. */
const isFolder = (path: string): boolean =>
  existsSync(path) ? statSync(path).isDirectory() : !/[.*?{]/.test(basename(path)) && !/[*?{]/.test(path);

function withCases(text: string, cases: readonly GeneratedCase[]): string {
  const record = `${RECORD} ${cases.map(({ id }) => id).join(' ')}${text.includes('\r\n') ? '\r\n' : '\n'}`;
  return appendYamlCases(text, cases) + record;
}

/** The YAML file that cases go to: a new one, or one from an earlier run, of which no line is changed. */
export class GeneratedFile {
  readonly #path: string;
  /** Relative to the working directory, with forward slashes. */
  readonly name: string;

  /** `to`, or else generated.yml in the first folder of the golden set. */
  constructor(to: string | undefined, golden: readonly string[], cwd: string) {
    const folder = golden.map((each) => resolve(cwd, each)).find(isFolder) ?? join(cwd, 'golden');
    const place = to === undefined ? folder : resolve(cwd, to);
    const path = isFolder(place) ? join(place, DEFAULT_NAME) : place;
    this.#path = realPath(path) ?? path;
    this.name = forwardSlashes(relative(cwd, path));
  }

  /** Throws, before anything is paid for, whatever adding cases would. Returns the ids that were written here before. */
  check(): string[] {
    try {
      if (!/\.ya?ml$/i.test(this.name) || CONFIG_NAME.test(basename(this.name))) {
        throw new InputError(`cases are written as YAML, to a file such as golden/${DEFAULT_NAME}. ${ANOTHER_FILE}`);
      }
      let folder = dirname(this.#path);
      while (!existsSync(folder)) folder = dirname(folder);
      accessSync(`${folder}/.`, constants.W_OK);
      const text = this.#read();
      appendYamlCases(text, [{ query: 'Can a case be added?' }]);
      return text.split('\n').flatMap((line) => line.split(RECORD)[1]?.trim().split(' ') ?? []);
    } catch (error) {
      throw new InputError(this.#explain(error));
    }
  }

  /** Runs `work` when no other writer has the file, so that a second run sees the first one's cases and adds others. */
  inTurn<T>(wait: LockWait, work: (add: (cases: readonly GeneratedCase[]) => void) => Promise<T>): Promise<T> {
    return withLockedFile(this.#path, (file) => work((cases) => this.#add(file, cases)), wait);
  }

  /** Reads the file afresh, since it may have been edited while the cases were written. */
  #add(file: LockedFile, cases: readonly GeneratedCase[]): void {
    try {
      file.replace(withCases(this.#read(), cases));
    } catch (error) {
      const spare = join(mkdtempSync(join(tmpdir(), 'faithgate-')), DEFAULT_NAME);
      writeFileSync(spare, withCases(HEADER, cases));
      throw new InputError([this.#explain(error), `The new cases are in ${spare}.`]);
    }
  }

  #read(): string {
    const bytes = existsSync(this.#path) ? readFileSync(this.#path) : Buffer.alloc(0);
    const text = bytes.toString();
    if (text.trim() === '') return HEADER;
    if (!isUtf8(bytes)) throw new InputError(`it is not saved as UTF-8. ${ANOTHER_FILE}`);
    if (text.includes(MARK) || text.includes(RECORD)) return text;
    throw new InputError(`it exists and was not written by "faithgate generate", so it is left alone. ${ANOTHER_FILE}`);
  }

  #explain(error: unknown): string {
    const why =
      error instanceof InputError ? error.message : `it cannot be written (${messageOf(error)}). ${ANOTHER_FILE}`;
    return `${this.name}: ${why}`;
  }
}
