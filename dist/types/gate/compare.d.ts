import { type CasesById } from './case-score.js';
import type { Limits } from './limits.js';
import type { Comparison, VariantResult } from './results.js';
export interface Pairing {
    cases: CasesById;
    refusals: Limits['refusals'];
}
export declare function compareWithControl(variants: readonly VariantResult[], pairing: Pairing): Comparison[];
/** The gated variants' means are a family of their own, so that false regressions stay within 5% for the gate as a whole. */
export declare function compareWithBase(variants: readonly VariantResult[], base: readonly VariantResult[], pairing: Pairing): Comparison[];
export declare const baseComparisonOf: (comparisons: readonly Comparison[], name: string) => Comparison | undefined;
/** The variant with the highest score, if every other one is significantly behind it. */
export declare function findWinner(variants: readonly VariantResult[], againstControl: readonly Comparison[], pairing: Pairing): string | null;
