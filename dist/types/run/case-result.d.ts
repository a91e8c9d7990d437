import type { Taken } from '../judge/measures/measure.js';
import { type Case } from '../model/case.js';
import { type CaseResult } from '../model/result.js';
import type { Redact } from '../text/secrets.js';
import type { Answered } from './answerer.js';
import type { Assessment } from './assess.js';
/** One repeat: an answer and the judge's word on it. When there is no answer, `assessed` repeats the reason. */
export interface Repeat {
    answered: Answered;
    assessed: Taken<Assessment>;
}
export interface Folding {
    k: number;
    hasSeverity: boolean;
    redact: Redact;
}
/** Folds a case's repeats into one result. One repeat without a verdict or a measure leaves the case without a score. */
export declare function toCaseResult(goldenCase: Case, repeats: readonly Repeat[], folding: Folding): CaseResult;
