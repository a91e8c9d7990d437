import type { ReportCase, ScoredResult, VariantResult } from '../gate/results.js';
import { type Claim } from '../judge/judgement.js';
import type { Report } from '../run/report-schema.js';
/** An answer that a reviewer should look at: it has an unsupported claim, a wrong refusal, or missed its passage. */
export interface Finding {
    variant: VariantResult;
    goldenCase: ReportCase;
    result: ScoredResult;
    /** Contradicted ones first. */
    claims: Claim[];
    isNew: boolean;
    /** Whether this answer by itself breaks a limit. */
    breaksLimit: boolean;
    /** What else went wrong, in words: a refusal, a miss in retrieval, no passages. */
    remarks: string[];
}
/** Gated variants first; within them, unwaived, newly flawed, limit-breaking, made-up and lowest-scoring answers first. */
export declare function findingsOf(report: Report): Finding[];
export declare const verdictLabel: ({ verdict }: Claim) => string;
/** The passage's words against a contradicted claim. */
export declare function contradiction({ verdict, evidence }: Claim): {
    passage: string;
    text: string;
} | undefined;
/** What sets a finding apart, as short phrases. */
export declare function badgesOf({ variant, result, isNew, goldenCase }: Finding): string[];
export interface ErrorGroup {
    message: string;
    ids: string[];
}
/** Errors by cause, most frequent first. What stopped the run is the headline already. */
export declare function errorGroupsOf({ variants, stopped }: Report): ErrorGroup[];
