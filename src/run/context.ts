import type { ClaudeContext } from '../claude/access.js';
import type { Notice } from '../model/notice.js';
import type { NoBaseCode, Report } from '../model/report.js';
import type { VariantRun } from '../model/result.js';
import type { RawLayer } from '../settings/layer.js';

/** The base to compare with, or why there is none and how to get one. `loosened` adds to what its report shows. */
export type Base = ({ report: Report } | { missing: string; code?: NoBaseCode }) & {
  loosened?: string[];
  /** For a base that was made here: further answers of one of its prompts, which it did not keep. */
  askMore?(variant: string, id: string): Promise<{ answer: string }[]>;
};

/** A copy of the workspace at the base commit, and the settings that the program was given. */
export interface BaseFiles {
  workspace: string;
  commit: string;
  inputs: RawLayer;
}

/** The run that a base is wanted for. */
export interface BaseRequest extends Pick<Report, 'selection' | 'cases'> {
  runs: readonly VariantRun[];
  /** Whether its verdict depends on the base. If not, one that can be had is still compared with. */
  needsBase: boolean;
  /** Makes a base from a commit's files, where its variants allow. Null if no gate, then or now, has a use for one. */
  makeFrom(files: BaseFiles): Promise<Base | null>;
}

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
  /** Called once the settings and the input are accepted, before anything is asked or paid for. */
  onStart?(): void;
  onProgress?(stage: string, done: number, total: number): void;
  /** Finds the base for `base-report: auto`; null where no comparison is called for. */
  findBase?(run: BaseRequest): Promise<Base | null>;
  /** Whether another workflow may judge this run's answers, because it can have no key itself, as a fork's cannot. */
  lacksSecrets?: boolean;
}
