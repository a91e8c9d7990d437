import type { Report } from '../model/report.js';
import type { TrendChange } from './trend.js';
/** Under `policy: no-worse`, a pass that nothing was held against earns no green tick. */
export declare function withoutRecentRuns(report: Report, why: string): Report;
/** A significant change for the worse fails a complete audit under `policy: no-worse`, and is a caution otherwise. */
export declare function holdAgainstTrend(report: Report, changes: readonly TrendChange[]): Report;
