import type { Report } from '../model/report.js';
import type { Log } from '../text/log.js';
import type { Environment } from '../text/secrets.js';

/** The base to compare with, or why there is none and how to get one. */
export type Base = { report: Report } | { missing: string };

/** What a run takes from the program around it. */
export interface RunContext {
  /** The folder that `file://` passages are confined to. */
  workspace: string;
  env: Environment;
  log: Log;
  /** Cancels the run; it then resolves to an `incomplete` report of what was done. */
  signal: AbortSignal;
  origin: Report['origin'];
  onProgress?(stage: string, done: number, total: number): void;
  /** Finds the base for `base-report: auto`; null where no comparison is called for, as on the base branch itself. */
  findBase?(run: Pick<Report, 'judge' | 'selection'>): Promise<Base | null>;
}
