import { type ReportCase } from '../../model/case.js';
import type { Report } from '../../model/report.js';
import { type CaseResult } from '../../model/result.js';
import type { AnswerView, CaseView, TextReference } from './view.js';
/** Gives a text its place in the page, the same one each time. */
export type Store = (text: string) => TextReference;
export declare function caseData(goldenCase: ReportCase, origin: Report['origin'], store: Store): CaseView<TextReference>;
export declare function answerData(result: CaseResult, variant: string, goldenCase: ReportCase, store: Store): AnswerView<TextReference>;
