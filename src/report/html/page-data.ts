// What report.html carries for its script: the report's own cases and results, and the words for them.
import type { ReportCase } from '../../model/case.js';
import type { Report } from '../../model/report.js';
import type { CaseResult, VariantResult } from '../../model/result.js';

export type Shift = 'newly flawed' | 'newly refused' | 'fixed';

export interface PageAnswer {
  variant: string;
  result: CaseResult;
  /** The answer's place among all that need a look, worst first. */
  rank?: number;
  shift?: Shift;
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
  isAudit: boolean;
}
