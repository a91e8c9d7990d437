// The `out` folder. Nothing else in faithgate writes to it or removes from it.
import { accessSync, constants, copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { canBeBase } from '../gate/decide.js';
import { realPath } from '../input/files/read.js';
import { writePieces } from '../io/write-file.js';
import type { Report } from '../model/report.js';
import { InputError, messageOf } from '../text/input-error.js';
import type { Environment } from '../text/secrets.js';
import { REPORT_FILES, type ReportFile, whoWrote } from './report-files.js';

const DEFAULT_OUT = '.faithgate';

/** A file that a run reads, and the setting that names it. */
export interface RunInput {
  setting: string;
  path: string;
}

interface OutOptions {
  /** A base that the run reads and is meant to replace. */
  carriedOver?: string;
  /** Whether the run is known to be an audit before it has a report. */
  isAudit?: boolean;
}

/** Removes and replaces only the files that faithgate wrote, and never one that the run reads. */
export class OutFolder {
  readonly path: string;
  readonly #cwd: string;
  readonly #carriedOver: readonly ReportFile[];
  #isAudit: boolean;

  /** `out` is as the user wrote it. */
  constructor(out: string, cwd: string, { carriedOver, isAudit = false }: OutOptions = {}) {
    this.#isAudit = isAudit;
    this.path = resolve(cwd, out);
    this.#cwd = cwd;
    this.#carriedOver = carriedOver === undefined ? [] : this.#filesAt(carriedOver);
  }

  /** Throws if an input or somebody else's file is in the way. It touches nothing. */
  check(inputs: readonly RunInput[]): void {
    this.#refuseInputs(inputs);
    this.#refuseForeignFiles();
  }

  /** Makes the folder, and removes an earlier run's reports so that none can pass for this run's. */
  prepare(): void {
    this.#refuseForeignFiles();
    this.#create();
    this.#clear();
  }

  /** Writes every report, or leaves none. The one that is carried over is replaced only by another base. */
  write(report: Report, env: Environment): void {
    this.#isAudit = report.audit !== undefined;
    this.prepare();
    const spared = canBeBase(report) ? [] : this.#carriedOver;
    try {
      for (const file of this.#files().filter((each) => !spared.includes(each))) {
        writePieces(join(this.path, file.name), file.render(report, env));
      }
    } catch (error) {
      this.#clear();
      throw error;
    }
  }

  /** Copies the reports that are there now to report.LABEL.json and so on. */
  keepCopies(label: string): void {
    const copies = this.#ownFiles().map((file) => ({
      ...file,
      from: file.name,
      name: file.name.replace('.', `.${label}.`),
    }));
    this.#refuseForeignFiles(copies);
    for (const { from, name } of copies) copyFileSync(join(this.path, from), join(this.path, name));
  }

  /** A gate leaves an earlier audit's own file where the step that sends it on looks for it. */
  #files(): ReportFile[] {
    return REPORT_FILES.filter(({ isOnlyForAudits }) => this.#isAudit || !isOnlyForAudits);
  }

  #ownFiles(): ReportFile[] {
    return this.#files().filter((file) => whoWrote(this.path, file) === 'faithgate');
  }

  #filesAt(path: string): ReportFile[] {
    const real = realPath(resolve(this.#cwd, path));
    return this.#files().filter(({ name }) => real !== undefined && realPath(join(this.path, name)) === real);
  }

  #shown(name = ''): string {
    return relative(this.#cwd, join(this.path, name)) || '.';
  }

  #refuseInputs(inputs: readonly RunInput[]): void {
    const problems = inputs.flatMap(({ setting, path }) =>
      this.#filesAt(path).map(
        ({ name }) =>
          `${this.#shown(name)}: "${setting}" reads this file, and the run would replace it with its own. Move the file, or set "out" to another folder.`,
      ),
    );
    if (problems.length > 0) throw new InputError([...new Set(problems)]);
  }

  #refuseForeignFiles(files: readonly ReportFile[] = this.#files()): void {
    const problems = files
      .filter((file) => whoWrote(this.path, file) === 'somebody else')
      .map(
        ({ name }) =>
          `${this.#shown(name)}: faithgate did not write this, and will not replace it with a report. Move it, or set "out" to another folder.`,
      );
    if (problems.length > 0) throw new InputError(problems);
  }

  #create(): void {
    try {
      const isNew = mkdirSync(this.path, { recursive: true }) !== undefined;
      accessSync(this.path, constants.W_OK);
      // A folder that the user made must not vanish from git.
      if (isNew || basename(this.path) === DEFAULT_OUT) this.#hideFromGit();
    } catch (error) {
      throw new InputError(
        `out: cannot write to ${this.#shown()} (${messageOf(error)}). Name a folder that can be written to.`,
      );
    }
  }

  #hideFromGit(): void {
    try {
      writeFileSync(join(this.path, '.gitignore'), '*\n', { flag: 'wx' });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }

  #clear(): void {
    const earlier = this.#ownFiles().filter((file) => !this.#carriedOver.includes(file));
    for (const { name } of earlier) rmSync(join(this.path, name), { force: true });
  }
}
