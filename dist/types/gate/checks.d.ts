import { type CasesById } from './case-score.js';
import type { Limits } from './limits.js';
import type { Check, Comparison, VariantResult } from './results.js';
export interface Subject {
    variant: VariantResult;
    limits: Limits;
    cases: CasesById;
    k: number;
    againstBase?: Comparison;
}
/** Holds a variant against every limit. With too many errors its other figures mean little, and are not checked. */
export declare function checkVariant(subject: Subject, { errorsOnly }?: {
    errorsOnly?: boolean | undefined;
}): Check[];
