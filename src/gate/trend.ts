import type { Trend, TrendChange, TrendEntry, TrendPoint } from '../model/audit.js';
import { estimateOf } from './audit.js';
import { type Observed, unpairedTest } from './statistics/unpaired.js';

const RECENT_RUNS = 14;
const MOST_POINTS = 90;

/**
 * A figure is worse when its corrected p is under this. The share of flawed answers is what an audit is about, so it
 * gets most of that allowance, and the other figures share some. What is left covers the test's approximations.
 */
const ALPHA = 0.05;
const FLAWED_WEIGHT = 0.7;
const OTHERS_WEIGHT = 0.15;

/** A run that is started again shifts a window such as `24h`, by no more than this, and than a tenth of its length. */
const LONGEST_SHIFT_MS = 3 * 3_600_000;

function coverNearlyTheSameTime(a: TrendEntry, b: TrendEntry): boolean {
  if (a.window.earliest === null || b.window.earliest === null) return false;
  const apart = (one: string, other: string) => Math.abs(Date.parse(one) - Date.parse(other));
  const allowed = Math.min(LONGEST_SHIFT_MS, apart(a.time, a.window.earliest) / 10);
  return apart(a.time, b.time) <= allowed && apart(a.window.earliest, b.window.earliest) <= allowed;
}

function isSameWindow(a: TrendEntry, b: TrendEntry): boolean {
  const [one, other] = [a.window, b.window];
  if (a.kind !== b.kind) return false;
  // Exports with no trace in common are other traffic, such as another region's, whatever their dates.
  if (one.firsts && other.firsts && !one.firsts.some((trace) => other.firsts?.includes(trace))) return false;
  // A window without an end, such as `since: yesterday`, has grown by the time that it is run again on the same day.
  const hasSameEnd = one.until === other.until && (one.until !== null || a.time.slice(0, 10) === b.time.slice(0, 10));
  if (one.since !== null && one.since === other.since && hasSameEnd) return true;
  if (one.key === other.key && one.traces === other.traces) return true;
  return (one.key === other.key || (one.since !== null && other.since !== null)) && coverNearlyTheSameTime(a, b);
}

/** Where a run belongs among the stored entries: the one that it replaces, if any, and those of its kind before it. */
export function placeEntry(
  stored: readonly TrendEntry[],
  run: TrendEntry,
): { entry: TrendEntry; replaces: TrendEntry | undefined; earlier: TrendEntry[] } {
  const replaces = stored.findLast((each) => isSameWindow(each, run));
  // The first run's times stay, or a job that runs every hour would push one entry along for ever.
  const entry = replaces
    ? { ...run, time: replaces.time, window: { ...run.window, earliest: replaces.window.earliest } }
    : run;
  const inOrder = (replaces ? stored.map((each) => (each === replaces ? entry : each)) : [...stored, entry])
    .filter(({ kind }) => kind === entry.kind)
    .sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
  return { entry, replaces, earlier: inOrder.slice(0, inOrder.indexOf(entry)) };
}

/**
 * The latest runs are left out while they were worse, or a lasting regression would pass on its second day. Once all
 * the recent runs are such, they are the new normal. A bad day that passed stays in: it shows how much days vary.
 */
function recentRuns(entry: TrendEntry, earlier: readonly TrendEntry[]): TrendEntry[] {
  const recent = earlier.filter(({ judge }) => judge === entry.judge).slice(-RECENT_RUNS);
  const lastOrdinary = recent.findLastIndex(({ worse }) => !worse);
  return lastOrdinary < 0 ? recent : recent.slice(0, lastOrdinary + 1);
}

function changeIn(figure: string, now: Observed, earlier: readonly Observed[], weight: number): TrendChange[] {
  if (earlier.length === 0) return [];
  const { pAbove, pBelow, ...difference } = unpairedTest(now, earlier);
  const p = Math.min(1, Math.min(pAbove, pBelow) / weight);
  const hasRisen = difference.delta > 0;
  const direction = hasRisen === (figure === 'flawed') ? 'worse' : 'better';
  return [
    { figure, now: now.mean, runs: earlier.length, ...difference, p, verdict: p < ALPHA ? direction : 'unclear' },
  ];
}

/** Every figure against the recent runs of the same judge, corrected together. Empty when there are no such runs. */
export function changesOf(entry: TrendEntry, earlier: readonly TrendEntry[]): TrendChange[] {
  const recent = recentRuns(entry, earlier);
  const flawedIn = ({ flawed, answers }: TrendEntry) => ({ mean: flawed / answers, answers });
  const others = Object.entries(entry.figures);
  return [
    ...changeIn('flawed', flawedIn(entry), recent.map(flawedIn), FLAWED_WEIGHT),
    ...others.flatMap(([figure, now]) => {
      const alike = recent
        .flatMap(({ figures }) => figures[figure] ?? [])
        .filter(({ rubric }) => rubric === now.rubric);
      return changeIn(figure, now, alike, OTHERS_WEIGHT / others.length);
    }),
  ];
}

const pointOf = ({ time, judge, flawed, answers, figures }: TrendEntry): TrendPoint => ({
  time,
  judge,
  ...estimateOf(flawed, answers),
  score: figures.score?.mean ?? null,
});

/** The report's section. `entries` end with this run's. */
export function trendOf(entries: readonly TrendEntry[], changes: readonly TrendChange[]): Trend {
  const points = entries.slice(-MOST_POINTS).map(pointOf);
  const flawed = changes.find(({ figure }) => figure === 'flawed');
  if (!flawed) return { points, change: null };
  const { delta, interval, p, verdict, runs } = flawed;
  return { points, change: { delta, interval, p, verdict, runs }, changes: [...changes] };
}
