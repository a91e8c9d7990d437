import type { Estimate, Trend } from '../model/audit.js';
import type { ReportCase } from '../model/case.js';
import type { Report } from '../model/report.js';
import { type ScoredResult } from '../model/result.js';
import type { Table } from './tables.js';
export declare const rateWithRange: (estimate: Estimate) => string;
/** What the report counts, as it follows "answers with". */
export declare const flawName: ({ measures }: Report) => string;
/** `2026-03-01`, or `2026-03-01 09:30` when that is not midnight. */
export declare const shortTime: (time: string) => string;
/** The sentence that an audit leads with. A run that gave no verdict leads with why, since its part may be a biased one. */
export declare function auditEstimate(report: Report): string | undefined;
/** What an audit's tables do not say: the window, the change, the refusals and what was skipped. */
export declare function auditRemarks({ audit, trend }: Report): string[];
/** The breakdowns that say anything, and the passages behind flawed answers. */
export declare function auditTables(report: Report): Table[];
/** The answers that the estimate counts, the lowest score first. */
export declare function flawedTraces({ variants, cases }: Report): {
    traced: ReportCase;
    result: ScoredResult;
}[];
/** Whether the point at `index` is the first of another judge, or of another way of counting. */
export declare const judgeChangesAt: ({ points }: Trend, index: number) => boolean;
