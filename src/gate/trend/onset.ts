// Since when a figure has been worse.
import type { TrendEntry } from '../../model/audit.js';
import { grouped } from '../../model/grouped.js';
import { figureIn, type PastRun } from './compare.js';
import { type AuditedRequest, type Total, type TrendFigure, totalOf } from './figures.js';

/** Another day is named only if it makes the figures 20 times as likely as the start of this run does. */
const LEAST_GAIN = Math.log(20);

interface RunOfDays {
  day: string;
  total: Total;
}

export const firstDayOf = ({ window, time }: TrendEntry): string => (window.earliest ?? time).slice(0, 10);

/** The log-likelihood ratio of a total's own rate to the usual one. It is 0 unless that rate is worse. */
function surprise([sum, count]: Total, usual: number, { better }: TrendFigure): number {
  const rate = sum / count;
  if (count === 0 || (better === 'lower' ? rate <= usual : rate >= usual)) return 0;
  // A figure that has always been 0 may still be one in a thousand.
  const part = (seen: number, expected: number) => (seen > 0 ? seen * Math.log(seen / Math.max(expected, 0.001)) : 0);
  return count * (part(rate, usual) + part(1 - rate, 1 - usual));
}

/** The run day by day. Requests without a time count with its first. */
function daysOf(row: TrendFigure, requests: readonly AuditedRequest[], first: string): RunOfDays[] {
  const dayOf = ({ trace }: AuditedRequest) => [trace?.time?.slice(0, 10) ?? first, first].sort()[1] as string;
  return [...grouped(requests, dayOf)]
    .map(([day, some]) => ({ day, total: totalOf(row, some) }))
    .sort((a, b) => (a.day < b.day ? -1 : 1));
}

/**
 * The day from which the figure is furthest from `usual`. That can be within this run, as in a weekly audit, or in an
 * earlier run that could not yet tell the change from noise. A change that the last run found keeps its day.
 */
export function onsetOf(
  row: TrendFigure,
  { entry, requests }: { entry: TrendEntry; requests: readonly AuditedRequest[] },
  history: readonly PastRun[],
  usual: number,
): string {
  const known = ({ entry: { worse_since } }: PastRun) => worse_since?.[row.figure];
  const last = history.at(-1);
  const ongoing = last && known(last);
  if (ongoing) return ongoing;

  // Only the latest runs that look more like this one than like the usual can be part of its change. The oldest never is.
  const { mean: now = usual, answers = 0 } = figureIn(entry, row.figure) ?? {};
  const isAlike = ({ mean }: PastRun) => Math.abs(mean - now) < Math.abs(mean - usual);
  const runs = history
    .slice(Math.max(1, history.findLastIndex((run) => !isAlike(run)) + 1))
    .map(
      (run): RunOfDays => ({ day: known(run) ?? firstDayOf(run.entry), total: [run.mean * run.answers, run.answers] }),
    );
  const start = firstDayOf(entry);
  let best = { day: start, surprise: surprise([now * answers, answers], usual, row) + LEAST_GAIN };
  let since: Total = [0, 0];
  for (const { day, total } of [...runs, ...daysOf(row, requests, start)].reverse()) {
    since = [since[0] + total[0], since[1] + total[1]];
    const found = surprise(since, usual, row);
    if (found > best.surprise) best = { day, surprise: found };
  }
  return best.day;
}
