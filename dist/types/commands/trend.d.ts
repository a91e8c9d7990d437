import { type Report } from '../model/report.js';
import type { Settings } from '../settings/resolve.js';
/**
 * Checks the trend file before anything is paid for. The function that it returns adds a complete run to the file, and
 * gives the report with the trend in it.
 */
export declare function openTrend({ trend, cwd, shard, 'dry-run': isDryRun }: Settings): (report: Report) => Report;
