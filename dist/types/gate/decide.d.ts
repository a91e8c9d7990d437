import type { CasesById } from '../model/case.js';
import type { Report } from '../model/report.js';
/** Everything that the decision rests on. */
export interface Grounds extends Pick<Report, 'variants' | 'comparisons' | 'limits' | 'measures' | 'k' | 'stopped' | 'base'> {
    cases: CasesById;
    shard: {
        index: number;
        count: number;
    } | null;
    isDryRun: boolean;
    /** The pull request's label that lets a failed gate exit 0. */
    override?: string;
    /** Reasons from outside the run not to trust a pass. */
    cautions?: readonly string[];
}
export type Decision = Pick<Report, 'status' | 'reasons' | 'checks' | 'cautions' | 'overridden'>;
/** The one place that decides. The exit code, the outputs, the comment and every report repeat it. */
export declare function decide(grounds: Grounds): Decision;
export declare const EXIT_BAD_INPUT = 2;
export declare const EXIT_INCOMPLETE = 3;
export declare function exitCodeOf({ status, limits, overridden }: Pick<Report, 'status' | 'limits' | 'overridden'>): number;
/** A whole run that reached a verdict. */
export declare const isComplete: ({ status, shard }: Report) => boolean;
/** The first base has no base of its own, so a run that lacks nothing else will do. */
export declare function canBeBase(report: Report): boolean;
/** A verdict that left limits against the base unchecked, as a branch's own run does. */
export declare const skipsBaseLimits: (report: Report) => boolean;
