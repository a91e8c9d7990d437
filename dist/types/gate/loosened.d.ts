import type { Limits } from './limits.js';
import type { ReportCase, VariantResult } from './results.js';
export interface Gate {
    limits: Limits;
    k: number;
    variants: readonly Pick<VariantResult, 'name' | 'gated' | 'source'>[];
    cases: readonly ReportCase[];
}
/** Each way in which `now` is easier to pass than `before`, in words. */
export declare function loosened(now: Gate, before: Gate): string[];
