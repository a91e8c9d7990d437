import { canBeBase } from '../../gate/decide.js';
import type { Report } from '../../model/report.js';
import type { GateIdentity } from '../gate-identity.js';

/** What is looked for: this gate's report of one of `commits`, as early in that list as can be had. */
export interface WantedBase {
  commits: readonly string[];
  /** Whether a report is of this run's cases and variants. */
  isOfSameTest(report: Report): boolean;
}

/**
 * Whether a report can be this gate's base. `seemsOwn` is what its place says, which is all that tells whose an earlier
 * release's report is. It is not enough for any other: matrix legs under one `comment-key` share their cache keys.
 */
export function isBaseOf({ signature, follows }: GateIdentity, report: Report, wanted: WantedBase, seemsOwn: boolean) {
  const { commit, gate } = report.origin;
  if (!wanted.commits.includes(commit ?? '') || !canBeBase(report) || report.audit) return false;
  if (follows === 'workflow') return seemsOwn || wanted.isOfSameTest(report);
  if (!gate) return seemsOwn;
  return gate.id === signature.id || (follows === 'merge' && gate.leg === signature.leg && wanted.isOfSameTest(report));
}

/** A place where a branch's runs leave their reports. */
export interface BaseStore {
  find(wanted: WantedBase): Promise<Report | undefined>;
  /** Why the place could not be searched, and what to do about it. It is set by `find`. */
  trouble?: string;
}
