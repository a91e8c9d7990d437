import { mean } from '../model/figures.js';
import type { Limits } from '../model/limits.js';
import type { CaseResult, ScoredResult, VariantResult, VariantRun } from '../model/result.js';
import { isScored } from '../model/result.js';
import { type CasesById, countedScore, flawedShare, refusedShare } from './case-score.js';
import { meanInterval } from './statistics/likelihood.js';

const meanOrNull = (values: readonly number[]): number | null => (values.length > 0 ? mean(values) : null);

function latency(times: (number | null)[]): VariantResult['latency']['judge_ms'] {
  const sorted = times.filter((ms) => ms !== null).sort((a, b) => a - b);
  const percentile = (share: number) => sorted[Math.ceil(share * sorted.length) - 1] ?? 0;
  return sorted.length > 0 ? { median: percentile(0.5), p95: percentile(0.95) } : null;
}

function retrieval(results: readonly CaseResult[]): VariantResult['retrieval'] {
  const measured = results.flatMap((result) => result.retrieval ?? []);
  if (measured.length === 0) return null;
  return {
    cases: measured.length,
    precision_at_1: mean(measured.map(({ first }) => first)),
    recall_at_k: mean(measured.map(({ in_top_k }) => in_top_k)),
  };
}

function byTag(results: readonly CaseResult[], cases: CasesById): [string, CaseResult[]][] {
  const groups = new Map<string, CaseResult[]>();
  for (const result of results) {
    for (const tag of cases.get(result.id)?.tags ?? []) {
      const group = groups.get(tag) ?? [];
      group.push(result);
      groups.set(tag, group);
    }
  }
  return [...groups].sort(([a], [b]) => (a < b ? -1 : 1));
}

const isUnstable = ({ samples }: ScoredResult): boolean =>
  new Set(samples.map(({ flawed, refused }) => `${flawed} ${refused}`)).size > 1;

export function summarise(
  { cases: results, ...run }: VariantRun,
  cases: CasesById,
  refusals: Limits['refusals'],
): VariantResult {
  const scoresOf = (some: readonly CaseResult[]) =>
    some.flatMap((result) => countedScore(result, cases, refusals) ?? []);
  const rateOf = (some: readonly CaseResult[]) => meanOrNull(some.filter(isScored).map(flawedShare));
  const scored = results.filter(isScored);
  const answerable = scored.filter(({ id }) => cases.get(id)?.answerable);
  const scores = scoresOf(results);
  return {
    name: run.name,
    gated: run.gated,
    source: run.source,
    ran: run.ran,
    score: meanOrNull(scores),
    interval: scores.length > 0 ? meanInterval(scores) : null,
    hallucination_rate: rateOf(results),
    refusal_rate: meanOrNull(answerable.map(refusedShare)),
    flawed: scored.filter((result) => flawedShare(result) > 0).length,
    refusals: answerable.filter((result) => refusedShare(result) > 0).length,
    errors: results.length - scored.length,
    retrieval: retrieval(results),
    latency: {
      answer_ms: latency(scored.map(({ answer_ms }) => answer_ms)),
      judge_ms: latency(scored.map(({ judge_ms }) => judge_ms)),
    },
    tags: byTag(results, cases).map(([tag, some]) => ({
      tag,
      cases: some.length,
      score: meanOrNull(scoresOf(some)),
      hallucination_rate: rateOf(some),
    })),
    unstable: scored.filter(isUnstable).map(({ id }) => id),
    cases: results,
  };
}
