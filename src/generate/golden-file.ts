import { accessSync, constants, existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, relative, resolve } from 'node:path';
import { appendCases } from '../golden/append.js';
import { CONFIG_NAME } from '../golden/files/own-files.js';
import { realPath } from '../golden/files/read.js';
import { forwardSlashes } from '../io/paths.js';
import { writePieces } from '../io/write-file.js';
import { InputError, messageOf } from '../text/input-error.js';
import { SCHEMAS_URL } from '../version.js';
import type { GeneratedCase } from './to-case.js';

const DEFAULT_NAME = 'generated.yml';
const HEADER = `# yaml-language-server: $schema=${SCHEMAS_URL}/golden.json
# Model-written cases, from "faithgate generate". Read them before you rely on them: correct what is wrong, and delete
# what your users would not ask. Running the command again adds cases, and changes none.
`;
/** The cache would give a deleted case again, word for word, so the file remembers what it has held. */
const RECORD = '# Keep this line, so that cases you delete do not come back:';

const isFolder = (path: string): boolean =>
  existsSync(path) ? statSync(path).isDirectory() : !/[.*?{]/.test(basename(path));

/** The YAML file that cases are added to. No line that it has is ever changed. */
export class GoldenFile {
  readonly #path: string;
  /** Relative to the working directory, with forward slashes. */
  readonly name: string;

  /** `to`, or else generated.yml in the first folder of the golden set. */
  constructor(to: string | undefined, golden: readonly string[], cwd: string) {
    const folder = golden.map((each) => resolve(cwd, each)).find(isFolder) ?? join(cwd, 'golden');
    const place = to === undefined ? folder : resolve(cwd, to);
    this.#path = isFolder(place) ? join(place, DEFAULT_NAME) : place;
    this.name = forwardSlashes(relative(cwd, this.#path));
  }

  /** Throws, before anything is paid for, whatever `add` would. Returns the ids that were written here before. */
  async check(): Promise<string[]> {
    if (!/^\.ya?ml$/i.test(extname(this.#path)) || CONFIG_NAME.test(basename(this.#path))) {
      throw new InputError(
        `${this.name}: cases cannot be written there. Give --to a name such as golden/${DEFAULT_NAME}.`,
      );
    }
    return this.#attempt(async () => {
      let folder = dirname(this.#path);
      while (!existsSync(folder)) folder = dirname(folder);
      accessSync(`${folder}/.`, constants.W_OK);
      const text = this.#read();
      await appendCases(text, [{ query: 'Can a case be added?' }]);
      return text
        .split(/\r?\n/)
        .flatMap((line) => (line.startsWith(RECORD) ? line.slice(RECORD.length).split(' ') : []));
    });
  }

  /** Reads the file afresh, since it may have been edited while the cases were written. */
  add(cases: readonly GeneratedCase[]): Promise<void> {
    return this.#attempt(async () => {
      const text = await appendCases(this.#read(), cases);
      const record = `${RECORD} ${cases.map(({ id }) => id).join(' ')}${text.includes('\r\n') ? '\r\n' : '\n'}`;
      mkdirSync(dirname(this.#path), { recursive: true });
      writePieces(realPath(this.#path) ?? this.#path, [text, record]);
    });
  }

  #read(): string {
    return existsSync(this.#path) ? readFileSync(this.#path, 'utf8') : HEADER;
  }

  async #attempt<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      const why =
        error instanceof InputError
          ? error.message
          : `it cannot be written (${messageOf(error)}). Name another file with --to.`;
      throw new InputError(`${this.name}: ${why}`);
    }
  }
}
