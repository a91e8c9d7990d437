// Holds a run against the recent good runs, one figure at a time.
import type { TrendChange, TrendEntry } from '../../model/audit.js';
import { type Observed, unpairedTest } from '../statistics/unpaired.js';
import type { TrendFigure } from './figures.js';

const RECENT_RUNS = 14;

/** The most nights on which an unchanged assistant may fail. The figures share it, each by its allowance. */
const ALPHA = 0.05;

/** One figure of an entry. Two are stored as counts. */
export function figureIn(entry: TrendEntry, figure: string): TrendEntry['figures'][string] | undefined {
  const { answers, figures } = entry;
  return figure === 'refused' || figure === 'flawed' ? { mean: entry[figure] / answers, answers } : figures[figure];
}

/** An earlier run, with its value of one figure. */
export interface PastRun extends Observed {
  entry: TrendEntry;
}

/** The earlier runs that took this figure as `entry` did. */
export function historyOf(row: TrendFigure, entry: TrendEntry, earlier: readonly TrendEntry[]): PastRun[] {
  const { rubric } = figureIn(entry, row.figure) ?? {};
  return earlier.flatMap((each) => {
    const past = figureIn(each, row.figure);
    const isAlike = past?.rubric === rubric && (row.needsNoJudge || each.judge === entry.judge);
    return past && isAlike ? { mean: past.mean, answers: past.answers, entry: each } : [];
  });
}

/**
 * The latest runs that were worse in no figure. With a bad day among them, a lasting regression would pass on its
 * second day, and one outage would hide the next. A regression that has lasted for all the recent runs is the new normal.
 */
export function goodRunsOf(history: readonly PastRun[]): PastRun[] {
  let good: PastRun[] = [];
  let streak: PastRun[] = [];
  for (const run of history) {
    streak = run.entry.worse ? [...streak, run].slice(-RECENT_RUNS) : [];
    if (streak.length === RECENT_RUNS) good = streak;
    else if (!run.entry.worse) good = [...good, run].slice(-RECENT_RUNS);
  }
  return good;
}

/** The figure against at least one good run. `p` is corrected for the other figures. */
export function changeIn(row: TrendFigure, now: Observed, good: readonly PastRun[]): TrendChange {
  const { pAbove, pBelow, ...difference } = unpairedTest(now, good);
  const p = Math.min(1, Math.min(pAbove, pBelow) / row.allowance);
  const hasRisen = difference.delta > 0;
  const direction = hasRisen === (row.better === 'lower') ? 'worse' : 'better';
  return {
    figure: row.figure,
    now: now.mean,
    runs: good.length,
    compared: good.map(({ entry }) => entry.time),
    ...difference,
    p,
    verdict: p < ALPHA ? direction : 'unclear',
  };
}
