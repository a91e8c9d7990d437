import { hash } from 'node:crypto';
import { decide, type Gate, isComplete } from '../gate/decide.js';
import type { Undecided } from '../gate/rules/rule.js';
import { changesOf, placeEntry, trendOf } from '../gate/trend.js';
import { TREND_VERSION, type TrendEntry } from '../model/audit.js';
import { describeJudge } from '../model/judges.js';
import { byMark, MARKS } from '../model/marks.js';
import { notice } from '../model/notice.js';
import type { Report } from '../model/report.js';
import { isFlawed, isScored, type VariantResult } from '../model/result.js';
import type { Settings } from '../settings/resolve.js';
import { messageOf } from '../text/input-error.js';
import { TrendFile } from './trend-file.js';

/** So many that a second export of the same traffic shares one, even when its window has grown tenfold. */
const FIRST_TRACES = 48;

const digest = (value: unknown, length: number): string => hash('sha256', JSON.stringify(value)).slice(0, length);

function figuresOf(variant: VariantResult, { measures }: Report): TrendEntry['figures'] {
  const scored = variant.cases.filter(isScored);
  const figures = {
    score: { mean: variant.score, answers: scored.filter(({ status }) => status === 'judged').length },
    ...byMark('key', (name) => ({
      mean: variant[MARKS[name].key],
      answers: scored.filter((result) => result.measures?.[name]).length,
      rubric: digest(measures?.[name] ?? null, 8),
    })),
    citation_rate: {
      mean: variant.citation_rate ?? 0,
      answers: scored.filter(({ citing }) => citing).length,
      rubric: digest(measures?.citations ?? null, 8),
    },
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
  const firsts = cases.slice(0, FIRST_TRACES).map(({ id, trace, query }) => digest([id, trace?.time, query], 6));
  const window = { key: digest(identity, 16), traces, since, until, earliest: times[0] ?? null };
  return { time, window: audit ? { ...window, firsts } : window };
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
    flawed: scored.filter((result) => isFlawed(result, 'serious')).length,
    refused: scored.filter(({ status }) => status === 'refused').length,
    figures: figuresOf(variant, report),
    worse: false,
    commit: report.origin.commit,
    window,
  };
}

/** Decides on a run with the trend in it, and adds the run to the trend if it is complete. */
export interface TrendKeeper {
  decide(run: Undecided, gate: Gate): Promise<Report>;
}

async function decideWithTrend(run: Undecided, gate: Gate, file: TrendFile): Promise<Report> {
  const alone = decide(run, gate);
  const own = isComplete(alone) ? entryOf(alone) : undefined;
  if (!own) return alone;
  function place(entries: readonly TrendEntry[], added: TrendEntry) {
    const { entry, replaces, earlier } = placeEntry(entries, added);
    // A golden set asks the same questions each time, so it is held against its base, where the test is paired.
    const changes = run.audit ? changesOf(entry, earlier) : [];
    return {
      entry: { ...entry, worse: changes.some(({ verdict }) => verdict === 'worse') },
      replaces,
      earlier,
      changes,
    };
  }
  const notices = [...run.notices];
  const { entry, earlier, changes } = await file
    .add((entries) => place(entries, own))
    .catch((error) => {
      notices.push(notice('note', 'trend-unsaved', `This run could not be added to the trend: ${messageOf(error)}`));
      return place(file.entries, own);
    });
  return decide({ ...run, notices, trend: trendOf([...earlier, entry], changes) }, gate);
}

/** Checks the trend file before anything is paid for. */
export function openTrend({ trend = 'off', cwd, shard, 'dry-run': isDryRun }: Settings): TrendKeeper {
  if (trend === 'off' || trend === 'auto' || shard !== undefined || isDryRun) {
    return { decide: async (run, gate) => decide(run, gate) };
  }
  const file = new TrendFile(trend, cwd);
  return { decide: (run, gate) => decideWithTrend(run, gate, file) };
}
