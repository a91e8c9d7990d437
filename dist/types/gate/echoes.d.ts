import { type ReportCase } from '../model/case.js';
import type { VariantRun } from '../model/result.js';
/** A variant's results, and the cases whose passages stand in where it retrieved none. */
type Side = [variant: VariantRun, cases: readonly ReportCase[]];
export declare function startsToEcho(now: Side, before: Side): boolean;
export {};
