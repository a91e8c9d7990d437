import type { Trend, TrendEntry } from '../model/audit.js';
import type { Difference } from '../model/comparison.js';
/** One figure against the recent runs: `flawed`, or a key of an entry's `figures`. */
export interface TrendChange extends Difference {
    figure: string;
    before: number;
    now: number;
    runs: number;
}
/** Where a run belongs among the stored entries: the one that it replaces, if any, and those of its kind before it. */
export declare function placeEntry(stored: readonly TrendEntry[], run: TrendEntry): {
    entry: TrendEntry;
    replaces: TrendEntry | undefined;
    earlier: TrendEntry[];
};
/** Every figure against the recent runs of the same judge, corrected together. Empty when there are no such runs. */
export declare function changesOf(entry: TrendEntry, earlier: readonly TrendEntry[]): TrendChange[];
/** The report's section. `entries` end with this run's. */
export declare function trendOf(entries: readonly TrendEntry[], changes: readonly TrendChange[]): Trend;
