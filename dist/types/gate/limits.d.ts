import type { CasesById } from '../model/case.js';
import type { Comparison } from '../model/comparison.js';
import type { LimitName, Limits } from '../model/limits.js';
import type { Check, Report } from '../model/report.js';
import { type VariantResult } from '../model/result.js';
export interface Subject extends Pick<Report, 'limits' | 'k' | 'measures'> {
    variant: VariantResult;
    cases: CasesById;
    againstBase?: Comparison;
}
type Outcome = Pick<Check, 'outcome' | 'message'> & Partial<Pick<Check, 'cases' | 'measure'>>;
interface Limit {
    name: LimitName;
    /** Which way the setting moves to make the gate easier to pass, or the value that does so. */
    looser: 'lower' | 'higher' | {
        value: string | boolean;
    };
    needsBase?(limits: Limits): boolean;
    /** Nothing when the limit is off or does not apply to the variant. */
    check?(subject: Subject): Outcome | undefined;
}
/** In the order in which their reasons are given. */
export declare const LIMITS: readonly Limit[];
export declare const needsBase: (limits: Limits) => boolean;
/** Holds a variant against every limit. With too many errors its other figures mean little, and are not checked. */
export declare function checkVariant(subject: Subject, { errorsOnly }?: {
    errorsOnly?: boolean | undefined;
}): Check[];
export {};
