import { readdirSync, statSync } from 'node:fs';
import { dirname, extname, join, relative, resolve, sep } from 'node:path';
import { forwardSlashes, isWithin } from '../../io/paths.js';
import { messageOf } from '../../text/input-error.js';
import { didYouMean } from '../../text/nearest.js';
import { realPath } from './read.js';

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
}

const UNREADABLE_DATA = /\.(xlsb?|ods|numbers|arrow|feather|pkl|(jsonl?|csv|tsv)\.(gz|zip|zst|bz2))$/i;
const EXPORT_FIX = 'Save it as .xlsx, CSV or JSON Lines.';
/** What macOS and Office leave beside a file. */
const LITTER = /^(\._|~\$)/;
const GLOB = /[*?[{(]/;

const isSkippedFolder = (name: string): boolean => name.startsWith('.') || name === 'node_modules';
const isFolder = (path: string): boolean => realPath(path) !== undefined && statSync(path).isDirectory();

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
    // Only what follows the last existing folder is a pattern: the folders above may have brackets in their names.
    let base = path;
    while (realPath(base) === undefined && base !== dirname(base)) base = dirname(base);
    const root = this.#rootFor(base);
    try {
      if (base === path) this.#visit(path, root, true, new Set());
      else if (GLOB.test(relative(base, path))) await this.#glob(base, forwardSlashes(relative(base, path)), root);
      else {
        const [missing = ''] = relative(base, path).split(sep);
        const guess = isFolder(base) && this.#realWithin(base, root) ? didYouMean(missing, readdirSync(base)) : '';
        this.problems.push(`${this.#name(path)}: no such file or folder.${guess} Set "golden" to where the cases are.`);
      }
    } catch (error) {
      this.problems.push(
        `${this.#name(path)}: cannot be searched (${messageOf(error)}). Check the path and its permissions.`,
      );
    }
    if (this.#matches === matches && this.problems.length === problems) {
      const what = base === path ? 'holds' : 'matches';
      this.problems.push(
        `${this.#name(path)}: ${what} no YAML, JSON, JSONL, CSV, TSV, Excel or Parquet file. Set "golden" to where the cases are.`,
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

  async #glob(base: string, pattern: string, root: string): Promise<void> {
    const { glob } = await import('tinyglobby');
    const options = { cwd: base, onlyFiles: false, expandDirectories: false, ignore: ['**/node_modules/**'] };
    const seen = new Set<string>();
    for (const match of (await glob(pattern, options)).sort()) this.#visit(resolve(base, match), root, false, seen);
  }

  #visit(path: string, root: string, isNamed: boolean, seen: Set<string>): void {
    const name = this.#name(path);
    if (isFolder(path)) {
      const real = this.#realWithin(path, root);
      if (real === undefined || seen.has(real)) return;
      seen.add(real);
      for (const entry of readdirSync(path).sort()) {
        const child = join(path, entry);
        if (!LITTER.test(entry) && !(isSkippedFolder(entry) && isFolder(child))) this.#visit(child, root, false, seen);
      }
    } else if (UNREADABLE_DATA.test(path)) {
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
