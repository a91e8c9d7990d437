// What report.html carries for its script: the report's own cases and results, and the words for them.
import type { ReportCase } from '../../model/case.js';
import type { Report } from '../../model/report.js';
import type { CaseResult, VariantResult } from '../../model/result.js';
import type { State } from '../../model/states.js';
import type { Point } from '../blocks.js';

/** A fault against the base, or a change that is still faithful, which has no state. */
export interface PageChange extends Point {
  state?: State;
  /** The place in the result's claims of the one that it is about. */
  claim?: number;
}

export interface PageAnswer {
  variant: string;
  result: CaseResult;
  /** The answer's place among all that need a look, worst first. */
  rank?: number;
  /** The result's faults, in their order, and then its edits. */
  changes?: PageChange[];
  /** The keys of the figures in which it is worse than the base's answer. */
  worseIn?: string[];
  breaksLimit?: boolean;
  badges?: string[];
  remarks?: string[];
}

export interface PageCase {
  goldenCase: ReportCase;
  /** The case's own tags, and in an audit its group in each breakdown. */
  tags: string[];
  isAdded?: boolean;
  /** In the order of `PageData.variants`. */
  answers: PageAnswer[];
}

export interface PageData extends Pick<Report, 'judge' | 'origin' | 'limits' | 'k'> {
  /** Those that failed come first. */
  variants: Pick<VariantResult, 'name' | 'gated' | 'ran' | 'source'>[];
  cases: PageCase[];
  /** The names of the figures in `worseIn`, by key. */
  figures: Record<string, string>;
  /** The ids of the base's cases that this run lacks. */
  removed: string[];
  /** Sets of an audit's answers that its overview links to. `key` is the value of `show`. */
  lists: { key: string; label: string; cases: string[] }[];
  isAudit: boolean;
}
