// Where a run belongs in the trend: a second run over the same traffic takes the place of the first.
import type { TrendEntry } from '../../model/audit.js';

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
