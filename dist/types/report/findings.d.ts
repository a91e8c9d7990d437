import { type ReportCase } from '../model/case.js';
import { type Claim, type Evidence } from '../model/claim.js';
import type { Report } from '../model/report.js';
import { type ScoredResult, type VariantResult } from '../model/result.js';
/** An answer that a reviewer should look at. */
export interface Finding {
    variant: VariantResult;
    goldenCase: ReportCase;
    result: ScoredResult;
    /** The flagged claims that are serious or got no second reading, contradicted ones first; and the minor ones. */
    claims: Claim[];
    minor: Claim[];
    isNew: boolean;
    /** Whether this answer by itself breaks a limit. */
    breaksLimit: boolean;
    /** Its place, from 0, among the examples of a measure that got worse or misses its limit. */
    example?: number;
    /** What else went wrong, in words: a refusal, a miss in retrieval, a missing fact, a wrong citation. */
    remarks: string[];
    /** The first remark, where it explains the flagged claims and so stands before them. */
    cause?: string;
}
export declare function markRemarks({ measures, status }: ScoredResult): string[];
/** Whether there is more to an answer than minor flaws that no limit minds. */
export declare const isPressing: ({ claims, remarks, breaksLimit, example }: Finding) => boolean;
export declare function findingsOf(report: Report): Finding[];
export declare const verdictLabel: ({ verdict }: Claim) => string;
export declare function quoteOf(evidence: readonly Evidence[]): {
    passage: string;
    text: string;
};
/** The passage's words against a contradicted claim, or else those that come closest to the claim. */
export declare function contradiction({ verdict, evidence, closest }: Claim): {
    passage: string;
    text: string;
} | undefined;
/** What sets a finding apart, as short phrases. */
export declare function badgesOf({ variant, result, isNew, goldenCase }: Finding): string[];
