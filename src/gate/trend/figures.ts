// The figures that an audit reports and its trend follows. A new one is a row of this table.
import type { AuditFigure, SkipCount } from '../../model/audit.js';
import type { ReportCase, TraceFacts } from '../../model/case.js';
import { isJudged } from '../../model/case-rule.js';
import { retrievedNothing } from '../../model/evidence.js';
import { JUDGES } from '../../model/judges.js';
import type { Report } from '../../model/report.js';
import { type CaseResult, isFlawed, isScored, type ScoredResult } from '../../model/result.js';
import { CITING, MARK_METRICS, type Metric, SCORE } from '../metrics.js';
import { wilsonInterval } from '../statistics/wilson.js';

/** One request to the assistant: a sampled answer, or a trace that had to be skipped. */
export interface AuditedRequest {
  trace: TraceFacts | undefined;
  /** How many requests it stands for. Only some of the skipped traces are listed. */
  weight: number;
  answer?: { traced: ReportCase; result: CaseResult };
  skip?: SkipCount;
}

export interface TrendFigure extends Pick<AuditFigure, 'figure' | 'title' | 'noun' | 'better'> {
  /** One request's value, from 0 to 1. Undefined leaves the request out. */
  of(request: AuditedRequest): number | undefined;
  /** Its part of the false alarms that an unchanged assistant may get. The parts add up to less than 1. */
  allowance: number;
  /** Whether runs of different judges can be compared in it. */
  needsNoJudge?: true;
  /** What else two runs must share to be compared in it. */
  definition?: unknown;
}

type JudgedRun = Pick<Report, 'measures' | 'limits'>;
type AuditedRun = JudgedRun & Pick<Report, 'cases' | 'judge'>;

const ofJudged =
  (value: (result: ScoredResult, traced: ReportCase) => number | boolean | undefined): TrendFigure['of'] =>
  ({ answer }) => {
    const found = answer && isScored(answer.result) ? value(answer.result, answer.traced) : undefined;
    return found === undefined ? undefined : Number(found);
  };

export const FAILED_REQUESTS: TrendFigure = {
  figure: 'failed_requests',
  title: 'Failed requests',
  noun: 'share of failed requests',
  better: 'lower',
  of: ({ skip }) => Number(skip?.code === 'failed'),
  allowance: 0.05,
  needsNoJudge: true,
};

export const EMPTY_RETRIEVALS: TrendFigure = {
  figure: 'empty_retrievals',
  title: 'Empty retrievals',
  noun: 'share of retrievals that found nothing or failed',
  better: 'lower',
  of({ answer, skip }) {
    // A trace that a module could not read has no answer, and says nothing of its retrieval.
    if (answer && !answer.result.answer) return undefined;
    if (answer) return Number(retrievedNothing(answer.traced));
    return skip?.code === 'retrieval-failed' ? 1 : undefined;
  },
  allowance: 0.05,
  needsNoJudge: true,
};

export const REFUSED: TrendFigure = {
  figure: 'refused',
  title: 'Refusals',
  noun: 'share of refusals',
  better: 'lower',
  of: ofJudged(({ status }) => status === 'refused'),
  allowance: 0.1,
};

export const flawedFigure = ({ measures }: Pick<Report, 'measures'>): TrendFigure => ({
  figure: 'flawed',
  title: 'Flawed answers',
  noun: `share of answers with ${measures?.severity ? 'a serious flaw' : 'an unsupported claim'}`,
  better: 'lower',
  of: ofJudged((result) => isFlawed(result, 'serious')),
  allowance: 0.4,
});

/** An outage can also show only as traces that stop holding their evidence. */
const UNJUDGED: TrendFigure = {
  figure: 'unjudged',
  title: 'Not judged',
  noun: 'share of answers that could not be judged',
  better: 'lower',
  of({ answer, skip }) {
    if (answer) return Number(!isScored(answer.result));
    return skip?.code === undefined ? 1 : undefined;
  },
  allowance: 0.03,
};

const MEANS_ALLOWANCE = 0.06;

function meanFigures({ measures, limits }: JudgedRun): TrendFigure[] {
  const taken = [SCORE, ...Object.values(MARK_METRICS), CITING].filter(({ needs }) => !needs || measures?.[needs]);
  return taken.map(({ key, title, noun, better, needs, of }: Metric) => ({
    figure: key,
    title,
    noun,
    better,
    of: ofJudged((result, traced) => of(result, traced, limits)),
    allowance: MEANS_ALLOWANCE / taken.length,
    definition: needs && measures?.[needs],
  }));
}

/** The figures of what the judge found, which a run of the golden set has too. */
export const answerFigures = (run: JudgedRun): TrendFigure[] => [REFUSED, flawedFigure(run), ...meanFigures(run)];

const RULES_ALLOWANCE = 0.1;

/** The share of breaches for each rule that the judge could check. */
function ruleFigures({ cases, judge }: AuditedRun): TrendFigure[] {
  const byName = new Map(cases.flatMap(({ rules = [] }) => rules).map((rule) => [rule.name, rule]));
  const checked = [...byName.values()].filter((rule) => JUDGES[judge.kind].usesClaude || !isJudged(rule));
  return checked.map(({ name, ...definition }) => ({
    figure: `rule:${name}`,
    title: `Breaks ${name}`,
    noun: `share of answers that break the rule "${name}"`,
    better: 'lower',
    of({ answer }) {
      if (!answer?.traced.rules?.some((rule) => rule.name === name)) return undefined;
      const { result } = answer;
      // Code checks an answer that the judge failed on too.
      const wasChecked = isJudged(definition) ? isScored(result) : result.answer !== null;
      return wasChecked ? Number(result.breaches?.some(({ rule }) => rule === name) ?? false) : undefined;
    },
    allowance: RULES_ALLOWANCE / checked.length,
    definition,
  }));
}

/** Causes come before their effects, and reasons are given in this order. */
export const auditFigures = (run: AuditedRun): TrendFigure[] => [
  FAILED_REQUESTS,
  EMPTY_RETRIEVALS,
  ...answerFigures(run),
  ...ruleFigures(run),
  UNJUDGED,
];

/** The requests that were looked at to fill the sample. Health checks and the like are none. */
export function requestsOf(
  cases: readonly ReportCase[],
  results: readonly CaseResult[],
  skipped: readonly SkipCount[] = [],
): AuditedRequest[] {
  const answered = results.map((result, index) => {
    const traced = cases[index] as ReportCase;
    return { trace: traced.trace, weight: 1, answer: { traced, result } };
  });
  const unanswered = skipped
    .filter(({ among, code }) => among === 'examined' && code !== 'no-request')
    .flatMap((skip) => {
      const traces = skip.traces?.length ? skip.traces : [undefined];
      return traces.map((trace) => ({ trace, weight: skip.count / traces.length, skip }));
    });
  return [...answered, ...unanswered];
}

/** A figure's sum over some requests, and how many of them have it. */
export type Total = [sum: number, count: number];

export function totalOf({ of }: TrendFigure, requests: readonly AuditedRequest[]): Total {
  let [sum, count] = [0, 0];
  for (const request of requests) {
    const value = of(request);
    if (value === undefined) continue;
    sum += value * request.weight;
    count += request.weight;
  }
  // Weights are fractions that add up to whole requests, but for floating-point noise.
  const rounded = (value: number) => Math.round(value * 1e9) / 1e9;
  return [rounded(sum), rounded(count)];
}

/** No mean of values from 0 to 1 varies more than a share does, so Wilson's interval is wide enough for a mean too. */
export const figureValue = (value: number, of: number) => ({ value, of, interval: wilsonInterval(value * of, of) });

/** Each of the figures that any request has. */
export function measureFigures(figures: readonly TrendFigure[], requests: readonly AuditedRequest[]): AuditFigure[] {
  return figures.flatMap((row) => {
    const { figure, title, noun, better } = row;
    const [sum, count] = totalOf(row, requests);
    return count > 0 ? { figure, title, noun, better, ...figureValue(sum / count, count) } : [];
  });
}

/**
 * The figures which say, with no earlier run to go by, that the assistant is mostly not answering. Whoever sets
 * `max-refusal-rate` has said how many refusals are normal.
 */
export function outagesIn({ audit, limits }: Pick<Report, 'audit' | 'limits'>): AuditFigure[] {
  const watched = [FAILED_REQUESTS, EMPTY_RETRIEVALS, ...(limits['max-refusal-rate'] === null ? [REFUSED] : [])];
  return (audit?.figures ?? []).filter(
    ({ figure, value }) => value > 0.5 && watched.some((row) => row.figure === figure),
  );
}
