// What report.html carries for its script: the report's own cases and results, and the words for them.
import type { ReportCase } from '../../model/case.js';
import type { Report } from '../../model/report.js';
import type { CaseResult, VariantResult } from '../../model/result.js';
import type { State } from '../../model/states.js';
import type { Point } from '../blocks.js';

/** A fault, a stale expectation, or a change that is still faithful. Only a fault has a state. */
export interface PageChange extends Point {
  state?: State;
  /** Its place in the result's faults, and that of the claim that it is about in the result's claims. */
  fault?: number;
  claim?: number;
}

export interface PageAnswer {
  variant: string;
  result: CaseResult;
  /** The answer's place among all that need a look, worst first. */
  rank?: number;
  changes?: PageChange[];
  /** The keys of the figures in which it is worse than the base's answer. */
  worseIn?: string[];
  breaksLimit?: boolean;
  badges?: string[];
  /** What else is wrong with it. */
  remarks?: Point[];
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
