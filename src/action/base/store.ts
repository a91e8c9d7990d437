import type { Report } from '../../model/report.js';

/** What is looked for: this gate's report of one of `commits`, as early in that list as can be had. */
export interface WantedBase {
  commits: readonly string[];
  /** Whether a report is of this run's cases and variants, for when that is all that tells whose it is. */
  isOfSameTest(report: Report): boolean;
}

/** A place where a branch's runs leave their reports. */
export interface BaseStore {
  find(wanted: WantedBase): Promise<Report | undefined>;
  /** Why the place could not be searched, and what to do about it. It is set by `find`. */
  trouble?: string;
}
