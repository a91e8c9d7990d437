import { hash } from 'node:crypto';
import { countsAsFlawed } from '../gate/audit.js';
import { isComplete } from '../gate/decide.js';
import { changesOf, placeEntry, trendOf } from '../gate/trend.js';
import { holdAgainstTrend, withoutRecentRuns } from '../gate/trend-verdict.js';
import { TREND_VERSION, type TrendEntry } from '../model/audit.js';
import { describeJudge } from '../model/judges.js';
import type { MarkName } from '../model/marks.js';
import type { Report } from '../model/report.js';
import { isScored, type VariantResult } from '../model/result.js';
import type { Settings } from '../settings/resolve.js';
import { messageOf } from '../text/input-error.js';
import { TrendFile } from './trend-file.js';

const digest = (value: unknown, length: number): string => hash('sha256', JSON.stringify(value)).slice(0, length);

function figuresOf(variant: VariantResult, { measures }: Report): TrendEntry['figures'] {
  const scored = variant.cases.filter(isScored);
  const mark = (name: MarkName, mean: number | undefined) => ({
    mean,
    answers: scored.filter((result) => result.measures?.[name]).length,
    rubric: digest(measures?.[name] ?? null, 8),
  });
  const figures = {
    score: { mean: variant.score, answers: scored.filter(({ status }) => status === 'judged').length },
    completeness: mark('completeness', variant.completeness),
    relevance: mark('relevance', variant.relevance),
    citation_accuracy: mark('citations', variant.citation_accuracy),
  };
  return Object.fromEntries(
    Object.entries(figures).flatMap(([name, { mean, ...rest }]) =>
      typeof mean === 'number' && rest.answers > 0 ? [[name, { mean, ...rest }]] : [],
    ),
  );
}

function windowOf({ audit, cases, origin }: Report, variant: VariantResult): Pick<TrendEntry, 'time' | 'window'> {
  const times = cases.flatMap(({ trace }) => (trace?.time ? new Date(trace.time).toISOString() : [])).sort();
  const time = times.at(-1) ?? new Date().toISOString();
  // An audit's first case is the same whatever the size of the sample. A golden set counts once a day, until it changes.
  const identity = audit
    ? [cases[0]?.id, cases[0]?.trace?.time, variant.cases[0]?.answer]
    : [origin.commit, time.slice(0, 10), variant.cases.map(({ answer }) => digest(answer, 16))];
  const { traces = 0, since = null, until = null } = audit ?? {};
  return { time, window: { key: digest(identity, 16), traces, since, until, earliest: times[0] ?? null } };
}

/** A complete run's figures. Of several variants, the first that is gated stands for the run. */
function entryOf(report: Report): TrendEntry | undefined {
  const variant = report.variants.find(({ gated }) => gated);
  const scored = variant?.cases.filter(isScored) ?? [];
  if (!variant || scored.length === 0) return undefined;
  const severity = report.measures?.severity;
  const { time, window } = windowOf(report, variant);
  return {
    version: TREND_VERSION,
    kind: report.audit ? 'audit' : 'golden',
    time,
    judge: `${describeJudge(report.judge)}, ${severity ? 'serious' : 'all'} flaws (${digest([report.judge.rubric, severity], 8)})`,
    answers: scored.length,
    flawed: scored.filter(countsAsFlawed).length,
    refused: scored.filter(({ status }) => status === 'refused').length,
    figures: figuresOf(variant, report),
    worse: false,
    commit: report.origin.commit,
    window,
  };
}

function addToTrend(report: Report, file: TrendFile): Report {
  const run = entryOf(report);
  if (!run) return report;
  const { entry, replaces, earlier } = placeEntry(file.entries, run);
  // A golden set asks the same questions each time, so it is held against its base, where the test is paired.
  const changes = report.audit ? changesOf(entry, earlier) : [];
  const plotted = { ...report, trend: trendOf([...earlier, entry], changes) };
  const decided = report.audit ? holdAgainstTrend(plotted, changes) : plotted;
  try {
    file.save({ ...entry, worse: changes.some(({ verdict }) => verdict === 'worse') }, replaces);
    return decided;
  } catch (error) {
    return { ...decided, notes: [...decided.notes, `This run could not be added to the trend: ${messageOf(error)}`] };
  }
}

/**
 * Checks the trend file before anything is paid for. The function that it returns adds a complete run to the file, and
 * gives the report with the trend in it.
 */
export function openTrend({ trend = 'off', cwd, shard, 'dry-run': isDryRun }: Settings): (report: Report) => Report {
  if (trend === 'off' || trend === 'auto' || shard !== undefined || isDryRun) {
    const why = 'Set "trend" to a file that is kept from one audit to the next.';
    return (report) => (report.audit ? withoutRecentRuns(report, why) : report);
  }
  const checked = new TrendFile(trend, cwd);
  // Another run may have added to the file in the meantime.
  const latest = () => {
    try {
      return new TrendFile(trend, cwd);
    } catch {
      return checked;
    }
  };
  return (report) => (isComplete(report) ? addToTrend(report, latest()) : report);
}
