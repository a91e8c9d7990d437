import type { CasesById } from './case-score.js';
import type { Limits } from './limits.js';
import type { Check, Comparison, Status, VariantResult } from './results.js';
export interface Findings {
    variants: readonly VariantResult[];
    comparisons: readonly Comparison[];
    limits: Limits;
    cases: CasesById;
    k: number;
    /** What ended the run early. */
    stopped: string | null;
    /** Why there is no base, when one was called for. */
    missingBase: string | null;
    shard: {
        index: number;
        count: number;
    } | null;
    isDryRun: boolean;
}
export interface Decision {
    status: Status;
    reasons: string[];
    checks: Check[];
}
export declare const needsBase: (limits: Limits) => boolean;
/** The one place that decides. The exit code, the outputs, the comment and every report repeat it. */
export declare function decide({ variants, comparisons, limits, cases, k, stopped, missingBase, shard, isDryRun, }: Findings): Decision;
export declare const EXIT_BAD_INPUT = 2;
export declare const EXIT_INCOMPLETE = 3;
export declare function exitCodeOf({ status, limits }: {
    status: Status;
    limits: Limits;
}): number;
