import type { CasesById } from '../model/case.js';
import { mean } from '../model/figures.js';
import type { Limits } from '../model/limits.js';
import {
  type CaseResult,
  isFlawed,
  isScored,
  type ScoredResult,
  type VariantResult,
  type VariantRun,
} from '../model/result.js';
import { CITING, HALLUCINATIONS, METRICS, type Metric, REFUSALS, SCORE } from './metrics.js';
import { meanInterval } from './statistics/likelihood.js';

const meanOrNull = (values: readonly number[]): number | null => (values.length > 0 ? mean(values) : null);

export function latencyOf(
  results: readonly CaseResult[],
  of: 'answer_ms' | 'judge_ms',
): VariantResult['latency']['judge_ms'] {
  const sorted = results
    .filter(isScored)
    .flatMap((result) => result[of] ?? [])
    .sort((a, b) => a - b);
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
  limits: Pick<Limits, 'refusals'>,
): VariantResult {
  const figuresOf = (measure: Metric, some = results) =>
    some.filter(isScored).flatMap((result) => {
      const goldenCase = cases.get(result.id);
      return (goldenCase && measure.of(result, goldenCase, limits)) ?? [];
    });
  const scored = results.filter(isScored);
  const [scores = [], flaws = [], refusals = []] = [SCORE, HALLUCINATIONS, REFUSALS].map((each) => figuresOf(each));
  const taken = METRICS.filter((measure) => measure.needs)
    .map((measure) => [measure.key, meanOrNull(figuresOf(measure))])
    // A system that never cites needs no column that says so.
    .filter(([key, figure]) => figure !== null && !(key === CITING.key && figure === 0));
  return {
    name: run.name,
    gated: run.gated,
    source: run.source,
    ran: run.ran,
    ...(run.compared_with && { compared_with: run.compared_with }),
    score: meanOrNull(scores),
    interval: scores.length > 0 ? meanInterval(scores) : null,
    hallucination_rate: meanOrNull(flaws),
    refusal_rate: meanOrNull(refusals),
    ...Object.fromEntries(taken),
    flawed: scored.filter((result) => isFlawed(result, 'any')).length,
    refusals: refusals.filter((share) => share > 0).length,
    errors: results.length - scored.length,
    retrieval: retrieval(results),
    latency: {
      answer_ms: latencyOf(scored, 'answer_ms'),
      judge_ms: latencyOf(scored, 'judge_ms'),
    },
    tags: byTag(results, cases).map(([tag, some]) => ({
      tag,
      cases: some.length,
      score: meanOrNull(figuresOf(SCORE, some)),
      hallucination_rate: meanOrNull(figuresOf(HALLUCINATIONS, some)),
    })),
    unstable: scored.filter(isUnstable).map(({ id }) => id),
    cases: results,
  };
}
