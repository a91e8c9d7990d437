import { dirname, extname, relative, resolve } from 'node:path';
import { existingPart, findFiles } from '../../input/files/find.js';
import { realPath } from '../../input/files/read.js';
import { forwardSlashes, isWithin } from '../../io/paths.js';
import { messageOf } from '../../text/input-error.js';

export type FileFormat = 'yaml' | 'json' | 'jsonl' | 'csv' | 'xlsx' | 'parquet';

export const FORMATS: ReadonlyMap<string, FileFormat> = new Map([
  ['.yaml', 'yaml'],
  ['.yml', 'yaml'],
  ['.json', 'json'],
  ['.jsonl', 'jsonl'],
  ['.ndjson', 'jsonl'],
  ['.csv', 'csv'],
  ['.tsv', 'csv'],
  ['.xlsx', 'xlsx'],
  ['.xlsm', 'xlsx'],
  ['.parquet', 'parquet'],
]);

export const isBinary = (name: string): boolean => /\.(xls[xm]|parquet)$/i.test(name);

export interface GoldenFile {
  /** Relative to the working directory, with forward slashes. */
  name: string;
  real: string;
  /** Named by itself, and not found through a folder or a glob. */
  isNamed: boolean;
  /** What a program handed over, which stands for the file's content. */
  rows?: readonly unknown[];
  /** What the file is about to hold, to be read in place of what it holds. */
  text?: string;
}

const UNREADABLE_DATA = /\.(xlsb?|ods|numbers|arrow|feather|pkl|(jsonl?|csv|tsv)\.(gz|zip|zst|bz2))$/i;
const WHERE_FIX = 'Set "golden" to where the cases are.';
const EXPORT_FIX = 'Save it as .xlsx, CSV or JSON Lines.';

/** Turns the `golden` setting into files: in the order given, and within a folder or glob by code unit. */
export class FileFinder {
  readonly problems: string[] = [];
  readonly warnings: string[] = [];
  readonly #files = new Map<string, GoldenFile>();
  readonly #cwd: string;
  readonly #workspace: string;
  #matches = 0;

  constructor(cwd: string, realWorkspace: string) {
    this.#cwd = cwd;
    this.#workspace = realWorkspace;
  }

  get files(): GoldenFile[] {
    return [...this.#files.values()];
  }

  async find(pattern: string): Promise<void> {
    const path = resolve(this.#cwd, pattern);
    const [matches, problems] = [this.#matches, this.problems.length];
    const base = existingPart(path);
    const root = this.#rootFor(base);
    try {
      const mayList = (folder: string) => this.#realWithin(folder, root) !== undefined;
      const { kind, paths, suggestion } = await findFiles(pattern, this.#cwd, { mayList });
      for (const file of paths) this.#add(file, root, kind === 'file');
      if (kind === 'missing') {
        this.problems.push(`${this.#name(path)}: no such file or folder.${suggestion} ${WHERE_FIX}`);
      }
    } catch (error) {
      this.problems.push(
        `${this.#name(path)}: cannot be searched (${messageOf(error)}). Check the path and its permissions.`,
      );
    }
    if (this.#matches === matches && this.problems.length === problems) {
      const what = base === path ? 'holds' : 'matches';
      this.problems.push(
        `${this.#name(path)}: ${what} no YAML, JSON, JSONL, CSV, TSV, Excel or Parquet file. ${WHERE_FIX}`,
      );
    }
  }

  /** What symlinks may not leave: the workspace, or a place outside it that the user named outright. */
  #rootFor(base: string): string {
    for (let folder = base; ; folder = dirname(folder)) {
      if (isWithin(this.#workspace, realPath(folder) ?? folder)) return this.#workspace;
      if (folder === dirname(folder)) return realPath(base) ?? base;
    }
  }

  #realWithin(path: string, root: string): string | undefined {
    const real = realPath(path);
    if (real !== undefined && (isWithin(root, real) || isWithin(this.#workspace, real))) return real;
    const what = real === undefined ? 'is broken' : 'leads out of the workspace';
    this.problems.push(`${this.#name(path)}: a symlink here ${what}. Replace it with a copy of its target.`);
    return undefined;
  }

  #add(path: string, root: string, isNamed: boolean): void {
    const name = this.#name(path);
    if (UNREADABLE_DATA.test(path)) {
      (isNamed ? this.problems : this.warnings).push(`${name}: this kind of file is not read. ${EXPORT_FIX}`);
    } else if (isNamed || FORMATS.has(extname(path).toLowerCase())) {
      const real = this.#realWithin(path, root);
      if (real === undefined) return;
      this.#matches++;
      if (isNamed || !this.#files.has(real)) this.#files.set(real, { name, real, isNamed });
    }
  }

  #name(path: string): string {
    return forwardSlashes(relative(this.#cwd, path)) || '.';
  }
}
