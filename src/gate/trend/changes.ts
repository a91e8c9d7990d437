// What an audit's trend says: each figure's change, and for one that got worse, since when and in which group.
import type { Trend, TrendChange, TrendEntry, TrendPoint } from '../../model/audit.js';
import { estimateOf } from '../audit.js';
import { changeIn, figureIn, goodRunsOf, historyOf } from './compare.js';
import { figureValue, type TrendFigure } from './figures.js';
import { explainChange, type GroupedRequests } from './groups.js';
import { firstDayOf, onsetOf } from './onset.js';

const MOST_POINTS = 90;

/** This run, as the trend will hold it and as it was sampled. */
export interface TrendRun extends GroupedRequests {
  entry: TrendEntry;
}

function describeFigure(row: TrendFigure, run: TrendRun, earlier: readonly TrendEntry[]): TrendChange[] {
  const now = figureIn(run.entry, row.figure);
  const history = historyOf(row, run.entry, earlier);
  const good = goodRunsOf(history);
  if (!now || good.length === 0) return [];
  const change = changeIn(row, now, good);
  if (change.verdict !== 'worse') return [change];

  const since = onsetOf(row, run, history, change.before);
  // A run that passed after the change began was not a good one after all.
  const beforeOnset = good.filter(({ entry }) => firstDayOf(entry) < since);
  const retested = beforeOnset.length > 0 ? changeIn(row, now, beforeOnset) : undefined;
  const [shown, compared] = retested?.verdict === 'worse' ? [retested, beforeOnset] : [change, good];
  const best = row.better === 'lower' ? 0 : 1;
  const cases = run.requests.flatMap((request) =>
    request.answer && (row.of(request) ?? best) !== best ? request.answer.traced.id : [],
  );
  return [{ ...shown, since, groups: explainChange(row, shown, run, compared), cases }];
}

/** Every figure that has a good run to be held against. */
export const changesOf = (
  figures: readonly TrendFigure[],
  run: TrendRun,
  earlier: readonly TrendEntry[],
): TrendChange[] => figures.flatMap((row) => describeFigure(row, run, earlier));

/** Marks the entry as a bad day if a figure got worse, or is among `outages`, so that no later run is held against it. */
export function withVerdict(
  entry: TrendEntry,
  changes: readonly TrendChange[],
  outages: readonly string[],
): TrendEntry {
  const worse = [
    ...outages.map((figure) => [figure, firstDayOf(entry)]),
    ...changes.flatMap(({ figure, since }) => (since ? [[figure, since]] : [])),
  ];
  return worse.length > 0 ? { ...entry, worse: true, worse_since: Object.fromEntries(worse) } : entry;
}

function pointOf(entry: TrendEntry): TrendPoint {
  const { time, judge, flawed, answers, figures, worse, worse_since } = entry;
  const values = ['refused', 'flawed', ...Object.keys(figures)].flatMap((key) => {
    const found = figureIn(entry, key);
    return found ? [[key, figureValue(found.mean, found.answers)]] : [];
  });
  return {
    time,
    judge,
    ...estimateOf(flawed, answers),
    score: figures.score?.mean ?? null,
    figures: Object.fromEntries(values),
    // An entry that does not say in what it was worse was held mainly to its share of flawed answers.
    ...(worse && { worse_in: worse_since ? Object.keys(worse_since) : ['flawed'] }),
  };
}

/** The report's section. `entries` end with this run's. */
export function trendOf(entries: readonly TrendEntry[], changes: readonly TrendChange[]): Trend {
  const points = entries.slice(-MOST_POINTS).map(pointOf);
  const all = changes.length > 0 ? { changes: [...changes] } : {};
  const flawed = changes.find(({ figure }) => figure === 'flawed');
  if (!flawed) return { points, change: null, ...all };
  const { delta, interval, p, verdict, runs } = flawed;
  return { points, change: { delta, interval, p, verdict, runs }, ...all };
}
