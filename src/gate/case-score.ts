import type { ReportCase } from '../model/case.js';
import { mean } from '../model/figures.js';
import type { Limits } from '../model/limits.js';
import type { CaseResult, ScoredResult } from '../model/result.js';
import { isScored } from '../model/result.js';

export type CasesById = ReadonlyMap<string, ReportCase>;

export const indexCases = (cases: readonly ReportCase[]): CasesById => new Map(cases.map((each) => [each.id, each]));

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
