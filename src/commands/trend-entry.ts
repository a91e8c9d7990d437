// A run as the trend file keeps it: figures and hashes, and no text of a question, an answer or a trace.
import { hash } from 'node:crypto';
import type { TrendRun } from '../gate/trend/changes.js';
import {
  type AuditedRequest,
  answerFigures,
  auditFigures,
  requestsOf,
  type TrendFigure,
  totalOf,
} from '../gate/trend/figures.js';
import { groupTotals } from '../gate/trend/groups.js';
import { TREND_VERSION, type TrendEntry } from '../model/audit.js';
import { describeJudge } from '../model/judges.js';
import type { Report } from '../model/report.js';
import { isScored, type VariantResult } from '../model/result.js';

/** So many that a second export of the same traffic shares one, even when its window has grown tenfold. */
const FIRST_TRACES = 48;

const digest = (value: unknown, length: number): string => hash('sha256', JSON.stringify(value)).slice(0, length);

/** An entry holds two of its figures as counts, and the others as means. */
function storedFigures(
  rows: readonly TrendFigure[],
  requests: readonly AuditedRequest[],
): Pick<TrendEntry, 'flawed' | 'refused' | 'figures'> {
  const stored = { flawed: 0, refused: 0, figures: {} as TrendEntry['figures'] };
  for (const row of rows) {
    const [sum, answers] = totalOf(row, requests);
    const rubric = row.definition === undefined ? {} : { rubric: digest(row.definition, 8) };
    if (row.figure === 'flawed' || row.figure === 'refused') stored[row.figure] = sum;
    else if (answers > 0) stored.figures[row.figure] = { mean: sum / answers, answers, ...rubric };
  }
  return stored;
}

function windowOf({ audit, cases, origin }: Report, variant: VariantResult): Pick<TrendEntry, 'time' | 'window'> {
  const times = cases.flatMap(({ trace }) => (trace?.time ? new Date(trace.time).toISOString() : [])).sort();
  const time = times.at(-1) ?? new Date().toISOString();
  // An audit's first case is the same whatever the size of the sample. A golden set counts once a day, until it changes.
  const identity = audit
    ? [cases[0]?.id, cases[0]?.trace?.time, variant.cases[0]?.answer]
    : [origin.commit, time.slice(0, 10), variant.cases.map(({ answer }) => digest(answer, 16))];
  const { traces = 0, since = null, until = null } = audit ?? {};
  const firsts = cases.slice(0, FIRST_TRACES).map(({ id, trace, query }) => digest([id, trace?.time, query], 6));
  const window = { key: digest(identity, 16), traces, since, until, earliest: times[0] ?? null };
  return { time, window: audit ? { ...window, firsts } : window };
}

/** Undefined when nothing was judged. Of several variants, the first that is gated stands for the run. */
export function trendRunOf(report: Report): (TrendRun & { figures: TrendFigure[] }) | undefined {
  const { audit, cases, judge, measures, origin } = report;
  const variant = report.variants.find(({ gated }) => gated);
  const answers = variant?.cases.filter(isScored).length ?? 0;
  if (!variant || answers === 0) return undefined;

  const figures = audit ? auditFigures(report) : answerFigures(report);
  const sample = {
    requests: requestsOf(cases, variant.cases, audit?.skipped),
    groupBy: (audit?.breakdowns ?? []).map(({ by }) => by).filter((by) => by !== 'day'),
    keyOf: (value: string) => digest(value, 6),
  };
  const severity = measures?.severity;
  const { time, window } = windowOf(report, variant);
  const entry: TrendEntry = {
    version: TREND_VERSION,
    kind: audit ? 'audit' : 'golden',
    time,
    judge: `${describeJudge(judge)}, ${severity ? 'serious' : 'all'} flaws (${digest([judge.rubric, severity], 8)})`,
    answers,
    ...storedFigures(figures, sample.requests),
    worse: false,
    commit: origin.commit,
    window,
    ...(audit && { groups: groupTotals(figures, sample) }),
  };
  return { ...sample, entry, figures };
}
