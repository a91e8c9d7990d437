import type { Limits } from './limits.js';
import type { CaseResult, ReportCase, ScoredResult } from './results.js';
export type CasesById = ReadonlyMap<string, ReportCase>;
export declare const indexCases: (cases: readonly ReportCase[]) => CasesById;
export declare const isScored: (result: CaseResult) => result is ScoredResult;
/** The share of a case's repeats that have an unsupported claim. */
export declare const flawedShare: ({ samples }: ScoredResult) => number;
export declare const refusedShare: ({ samples }: ScoredResult) => number;
/** For "newly flawed" and "fixed", a case is what at least half of its repeats are. */
export declare const isMostlyFlawed: (result: ScoredResult) => boolean;
/** What a case adds to its variant's mean; null when it is left out. */
export declare function countedScore(result: CaseResult, cases: CasesById, refusals: Limits['refusals']): number | null;
