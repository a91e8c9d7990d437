import type { Report } from '../model/report.js';
import type { Environment } from '../text/secrets.js';
/** Makes the `out` folder before the run, so that a bad path is found before anything is paid for. */
export declare function prepareOut(out: string, cwd: string): string;
/** Removes an earlier run's reports, so that none can pass for this run's. `keep` are the reports that this run was told to read, or their folders. */
export declare function clearReports(out: string, cwd: string, keep: readonly string[]): void;
export declare function writeReports(report: Report, folder: string, env: Environment): void;
