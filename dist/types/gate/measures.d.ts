import type { ReportCase } from '../model/case.js';
import type { LimitName, Limits } from '../model/limits.js';
import { type MeasureName, type ScoredResult, type VariantResult } from '../model/result.js';
export interface Measure {
    /** Its key in a comparison's `measures`. */
    key: string;
    /** A column's heading, and the name in a sentence. */
    title: string;
    noun: string;
    better: 'higher' | 'lower';
    format(value: number, limit?: number | null): string;
    /** What the judge must take beside its first reading. */
    needs?: MeasureName;
    /** One answer's figure. Undefined leaves the answer out. */
    of(result: ScoredResult, goldenCase: ReportCase, limits: Pick<Limits, 'refusals'>): number | undefined;
    /** What an answer counts as when it lacks a figure that it had on the base. */
    ifLost?: number;
    /** The variant's figure, where its summary has one. */
    overall?(variant: VariantResult): number | null | undefined;
    /** The setting that bounds the variant's figure, and what a variant does that has this figure, or none. */
    limit?: {
        name: LimitName;
        says(figure: string, k: number): string;
        lacks?: string;
    };
}
export declare const RECALL: Measure;
export declare const SCORE: Measure;
export declare const HALLUCINATIONS: Measure;
export declare const SERIOUS_FLAWS: Measure;
export declare const REFUSALS: Measure;
/** How much the answers say. It needs no reference answers, and may fall by up to `max-claim-drop`. */
export declare const SUPPORTED_CLAIMS: Measure;
export declare const RELEVANCE: Measure;
export declare const COMPLETENESS: Measure;
export declare const CITATIONS: Measure;
/** Causes before their effects: a miss in retrieval explains a low score, and an answer to another question is incomplete. */
export declare const MEASURES: readonly Measure[];
/** The flaws that limits count. A claim that got no second reading is serious. */
export declare const countedFlaws: ({ flaws }: Pick<Limits, "flaws">, { serious_rate }: VariantResult) => Measure;
/** The measures that these limits cannot be checked without. */
export declare function measuresForLimits(limits: Limits): MeasureName[];
