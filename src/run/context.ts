import type { ClaudeContext } from '../claude/access.js';
import type { Notice } from '../model/notice.js';
import type { Report } from '../model/report.js';

/** The base to compare with, or why there is none and how to get one. */
export type Base = { report: Report } | { missing: string };

/** What a run takes from the program around it. A cancelled run resolves to an `incomplete` report of what was done. */
export interface RunContext extends ClaudeContext {
  /** The folder that `file://` passages are confined to. */
  workspace: string;
  signal: AbortSignal;
  origin: Report['origin'];
  /** Which gate this is, in a repository that has several. */
  name?: string;
  /** The pull request's label that lets a failed gate exit 0. */
  override?: string;
  /** What the program has to say in the report. */
  notices?: readonly Notice[];
  onProgress?(stage: string, done: number, total: number): void;
  /** Finds the base for `base-report: auto`; null where no comparison is called for, as on the base branch itself. */
  findBase?(run: Pick<Report, 'judge' | 'measures' | 'selection'>): Promise<Base | null>;
}
