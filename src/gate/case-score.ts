import type { Limits } from './limits.js';
import type { CaseResult, ReportCase, ScoredResult } from './results.js';
import { mean } from './statistics/mean.js';

export type CasesById = ReadonlyMap<string, ReportCase>;

export const indexCases = (cases: readonly ReportCase[]): CasesById => new Map(cases.map((each) => [each.id, each]));

export const isScored = (result: CaseResult): result is ScoredResult => result.status !== 'error';

/** The share of a case's repeats that have an unsupported claim. */
export const flawedShare = ({ samples }: ScoredResult): number => mean(samples.map(({ flawed }) => Number(flawed)));

export const refusedShare = ({ samples }: ScoredResult): number => mean(samples.map(({ refused }) => Number(refused)));

/** For "newly flawed" and "fixed", a case is what at least half of its repeats are. */
export const isMostlyFlawed = (result: ScoredResult): boolean => flawedShare(result) >= 0.5;

/** What a case adds to its variant's mean; null when it is left out. */
export function countedScore(result: CaseResult, cases: CasesById, refusals: Limits['refusals']): number | null {
  if (!isScored(result)) return null;
  if (refusals === 'zero' || cases.get(result.id)?.answerable === false) return result.score;
  const answered = result.samples.filter(({ refused }) => !refused);
  return answered.length > 0 ? mean(answered.map(({ score }) => score)) : null;
}
