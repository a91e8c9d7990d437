import type { Change, Comparison } from '../model/comparison.js';
import type { Limits } from '../model/limits.js';
import type { VariantResult } from '../model/result.js';
import { type Measure } from './measures.js';
export interface Worsening {
    measure: Measure;
    change: Change;
}
/** The share of its supported claims that a variant may lose, where `max-claim-drop` does not say. */
export declare const USUAL_CLAIM_DROP: number;
export declare const losesClaims: ({ verdict, before, now }: Change, limit: number | null) => boolean;
/** The measures in which a variant is significantly worse. How much it says is left to `claimLoss`. */
export declare const worsenedIn: (comparison: Comparison | undefined) => Worsening[];
/** A shorter answer is often a better one, so a loss of supported claims must be large as well as significant. */
export declare function claimLoss(comparison: Comparison | undefined, limits: Limits): Worsening[];
/** Those of them that fell a long way, significantly or not. */
export declare const slipsIn: ({ measures }: Comparison) => Worsening[];
export declare const describeChange: ({ noun, format }: Measure, { before, now }: Change) => string;
/** Whether the cases that both sides have give another figure than all of the variant's do. */
export declare function differsOverall({ overall, format }: Measure, { now }: Change, variant: VariantResult): boolean;
export declare function describeWorsening(variant: VariantResult, worse: readonly Worsening[]): string;
