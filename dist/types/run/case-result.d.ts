import type { CaseResult, ReportCase } from '../gate/results.js';
import type { GoldenCase } from '../golden/case.js';
import type { Redact } from '../messages/secrets.js';
import type { Sample } from './sample.js';
export declare function toReportCase(each: GoldenCase): ReportCase;
/** Folds a case's repeats into one result. One repeat without a verdict leaves the case without a score. */
export declare function toCaseResult(goldenCase: GoldenCase, samples: readonly Sample[], k: number, redact: Redact): CaseResult;
