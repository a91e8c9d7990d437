import type { CasesById } from '../model/case.js';
import type { Change, Comparison } from '../model/comparison.js';
import type { Limits } from '../model/limits.js';
import { type VariantResult, type VariantRun } from '../model/result.js';
import { type Measure } from './measures.js';
export interface Pairing {
    cases: CasesById;
    limits: Limits;
}
/** One measure's test, before any correction. */
export interface Test {
    measure: Measure;
    change: Change;
    detectable: number;
    /** How many pairs differ at all. */
    moved: number;
}
export declare function testsOf(variant: VariantRun, other: VariantRun, measures: readonly Measure[], pairing: Pairing): Test[];
/**
 * Corrects the tests of many measures together, in place. The gate acts on "worse" alone, so each direction is a family
 * of one-sided tests, though no p falls below its two-sided value. A test with too few differing pairs to be significant
 * takes no share of the error, so that a measure that never moves costs the others nothing.
 */
export declare function correctTogether(tests: readonly Test[]): void;
/** Each other variant against `reference`, with both measures of all of them as one family. */
export declare function compareWith(reference: VariantResult, variants: readonly VariantResult[], pairing: Pairing): Comparison[];
/** The gated variants are a family of their own, so that false regressions stay within 5% for the gate as a whole. */
export declare function compareWithBase(variants: readonly VariantResult[], base: readonly VariantRun[], pairing: Pairing): Comparison[];
export declare const baseComparisonOf: (comparisons: readonly Comparison[], name: string) => Comparison | undefined;
