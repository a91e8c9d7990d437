import * as z from 'zod';
import type { Claim } from '../judge/judgement.js';
/** A golden case, stored once for all variants. */
export declare const caseSchema: z.ZodObject<{
    id: z.ZodString;
    query: z.ZodString;
    passages: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        text: z.ZodString;
    }, z.core.$strip>>;
    answerable: z.ZodBoolean;
    expected_passages: z.ZodArray<z.ZodString>;
    tags: z.ZodArray<z.ZodString>;
    waive: z.ZodNullable<z.ZodString>;
    file: z.ZodString;
    line: z.ZodNumber;
}, z.core.$strip>;
/** With repeats, `score` is their mean, and the answer and its claims are those of the worst one. */
declare const scoredResultSchema: z.ZodObject<{
    id: z.ZodString;
    passages: z.ZodOptional<z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        text: z.ZodString;
    }, z.core.$strip>>>;
    retrieval: z.ZodOptional<z.ZodObject<{
        first: z.ZodNumber;
        in_top_k: z.ZodNumber;
    }, z.core.$strip>>;
    status: z.ZodEnum<{
        judged: "judged";
        refused: "refused";
    }>;
    score: z.ZodNumber;
    answer: z.ZodString;
    claims: z.ZodArray<z.ZodType<Claim, unknown, z.core.$ZodTypeInternals<Claim, unknown>>>;
    reasoning: z.ZodString;
    samples: z.ZodArray<z.ZodObject<{
        score: z.ZodNumber;
        refused: z.ZodBoolean;
        flawed: z.ZodBoolean;
    }, z.core.$strip>>;
    answer_ms: z.ZodNullable<z.ZodNumber>;
    judge_ms: z.ZodNullable<z.ZodNumber>;
}, z.core.$strip>;
declare const caseResultSchema: z.ZodDiscriminatedUnion<[z.ZodObject<{
    id: z.ZodString;
    passages: z.ZodOptional<z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        text: z.ZodString;
    }, z.core.$strip>>>;
    retrieval: z.ZodOptional<z.ZodObject<{
        first: z.ZodNumber;
        in_top_k: z.ZodNumber;
    }, z.core.$strip>>;
    status: z.ZodEnum<{
        judged: "judged";
        refused: "refused";
    }>;
    score: z.ZodNumber;
    answer: z.ZodString;
    claims: z.ZodArray<z.ZodType<Claim, unknown, z.core.$ZodTypeInternals<Claim, unknown>>>;
    reasoning: z.ZodString;
    samples: z.ZodArray<z.ZodObject<{
        score: z.ZodNumber;
        refused: z.ZodBoolean;
        flawed: z.ZodBoolean;
    }, z.core.$strip>>;
    answer_ms: z.ZodNullable<z.ZodNumber>;
    judge_ms: z.ZodNullable<z.ZodNumber>;
}, z.core.$strip>, z.ZodObject<{
    id: z.ZodString;
    passages: z.ZodOptional<z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        text: z.ZodString;
    }, z.core.$strip>>>;
    retrieval: z.ZodOptional<z.ZodObject<{
        first: z.ZodNumber;
        in_top_k: z.ZodNumber;
    }, z.core.$strip>>;
    status: z.ZodLiteral<"error">;
    score: z.ZodNull;
    answer: z.ZodNullable<z.ZodString>;
    claims: z.ZodArray<z.ZodType<Claim, unknown, z.core.$ZodTypeInternals<Claim, unknown>>>;
    error: z.ZodString;
}, z.core.$strip>], "status">;
/** What running a variant yields, before any arithmetic. */
declare const variantRunSchema: z.ZodObject<{
    name: z.ZodString;
    gated: z.ZodBoolean;
    source: z.ZodObject<{
        kind: z.ZodEnum<{
            recorded: "recorded";
            builtin: "builtin";
            prompt: "prompt";
            command: "command";
            url: "url";
        }>;
        description: z.ZodString;
        retrieves: z.ZodBoolean;
    }, z.core.$strip>;
    ran: z.ZodBoolean;
    cases: z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
        id: z.ZodString;
        passages: z.ZodOptional<z.ZodArray<z.ZodObject<{
            id: z.ZodString;
            text: z.ZodString;
        }, z.core.$strip>>>;
        retrieval: z.ZodOptional<z.ZodObject<{
            first: z.ZodNumber;
            in_top_k: z.ZodNumber;
        }, z.core.$strip>>;
        status: z.ZodEnum<{
            judged: "judged";
            refused: "refused";
        }>;
        score: z.ZodNumber;
        answer: z.ZodString;
        claims: z.ZodArray<z.ZodType<Claim, unknown, z.core.$ZodTypeInternals<Claim, unknown>>>;
        reasoning: z.ZodString;
        samples: z.ZodArray<z.ZodObject<{
            score: z.ZodNumber;
            refused: z.ZodBoolean;
            flawed: z.ZodBoolean;
        }, z.core.$strip>>;
        answer_ms: z.ZodNullable<z.ZodNumber>;
        judge_ms: z.ZodNullable<z.ZodNumber>;
    }, z.core.$strip>, z.ZodObject<{
        id: z.ZodString;
        passages: z.ZodOptional<z.ZodArray<z.ZodObject<{
            id: z.ZodString;
            text: z.ZodString;
        }, z.core.$strip>>>;
        retrieval: z.ZodOptional<z.ZodObject<{
            first: z.ZodNumber;
            in_top_k: z.ZodNumber;
        }, z.core.$strip>>;
        status: z.ZodLiteral<"error">;
        score: z.ZodNull;
        answer: z.ZodNullable<z.ZodString>;
        claims: z.ZodArray<z.ZodType<Claim, unknown, z.core.$ZodTypeInternals<Claim, unknown>>>;
        error: z.ZodString;
    }, z.core.$strip>], "status">>;
}, z.core.$strip>;
export declare const variantSchema: z.ZodObject<{
    name: z.ZodString;
    gated: z.ZodBoolean;
    source: z.ZodObject<{
        kind: z.ZodEnum<{
            recorded: "recorded";
            builtin: "builtin";
            prompt: "prompt";
            command: "command";
            url: "url";
        }>;
        description: z.ZodString;
        retrieves: z.ZodBoolean;
    }, z.core.$strip>;
    ran: z.ZodBoolean;
    cases: z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
        id: z.ZodString;
        passages: z.ZodOptional<z.ZodArray<z.ZodObject<{
            id: z.ZodString;
            text: z.ZodString;
        }, z.core.$strip>>>;
        retrieval: z.ZodOptional<z.ZodObject<{
            first: z.ZodNumber;
            in_top_k: z.ZodNumber;
        }, z.core.$strip>>;
        status: z.ZodEnum<{
            judged: "judged";
            refused: "refused";
        }>;
        score: z.ZodNumber;
        answer: z.ZodString;
        claims: z.ZodArray<z.ZodType<Claim, unknown, z.core.$ZodTypeInternals<Claim, unknown>>>;
        reasoning: z.ZodString;
        samples: z.ZodArray<z.ZodObject<{
            score: z.ZodNumber;
            refused: z.ZodBoolean;
            flawed: z.ZodBoolean;
        }, z.core.$strip>>;
        answer_ms: z.ZodNullable<z.ZodNumber>;
        judge_ms: z.ZodNullable<z.ZodNumber>;
    }, z.core.$strip>, z.ZodObject<{
        id: z.ZodString;
        passages: z.ZodOptional<z.ZodArray<z.ZodObject<{
            id: z.ZodString;
            text: z.ZodString;
        }, z.core.$strip>>>;
        retrieval: z.ZodOptional<z.ZodObject<{
            first: z.ZodNumber;
            in_top_k: z.ZodNumber;
        }, z.core.$strip>>;
        status: z.ZodLiteral<"error">;
        score: z.ZodNull;
        answer: z.ZodNullable<z.ZodString>;
        claims: z.ZodArray<z.ZodType<Claim, unknown, z.core.$ZodTypeInternals<Claim, unknown>>>;
        error: z.ZodString;
    }, z.core.$strip>], "status">>;
    score: z.ZodNullable<z.ZodNumber>;
    interval: z.ZodNullable<z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>>;
    hallucination_rate: z.ZodNullable<z.ZodNumber>;
    refusal_rate: z.ZodNullable<z.ZodNumber>;
    flawed: z.ZodNumber;
    refusals: z.ZodNumber;
    errors: z.ZodNumber;
    retrieval: z.ZodNullable<z.ZodObject<{
        cases: z.ZodNumber;
        precision_at_1: z.ZodNumber;
        recall_at_k: z.ZodNumber;
    }, z.core.$strip>>;
    latency: z.ZodObject<{
        answer_ms: z.ZodNullable<z.ZodObject<{
            median: z.ZodNumber;
            p95: z.ZodNumber;
        }, z.core.$strip>>;
        judge_ms: z.ZodNullable<z.ZodObject<{
            median: z.ZodNumber;
            p95: z.ZodNumber;
        }, z.core.$strip>>;
    }, z.core.$strip>;
    tags: z.ZodArray<z.ZodObject<{
        tag: z.ZodString;
        cases: z.ZodNumber;
        score: z.ZodNullable<z.ZodNumber>;
        hallucination_rate: z.ZodNullable<z.ZodNumber>;
    }, z.core.$strip>>;
    unstable: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
/** `delta` is this variant minus the other side. `p` is corrected for multiple comparisons; `interval` is not. */
declare const differenceSchema: z.ZodObject<{
    delta: z.ZodNumber;
    interval: z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>;
    p: z.ZodNumber;
    verdict: z.ZodEnum<{
        better: "better";
        worse: "worse";
        unclear: "unclear";
    }>;
}, z.core.$strip>;
/** The top-level difference is in the mean score; `flawed` is the one in the share of flawed answers. */
export declare const comparisonSchema: z.ZodObject<{
    delta: z.ZodNumber;
    interval: z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>;
    p: z.ZodNumber;
    verdict: z.ZodEnum<{
        better: "better";
        worse: "worse";
        unclear: "unclear";
    }>;
    variant: z.ZodString;
    against: z.ZodEnum<{
        base: "base";
        control: "control";
    }>;
    pairs: z.ZodNumber;
    detectable: z.ZodNumber;
    flawed: z.ZodObject<{
        delta: z.ZodNumber;
        interval: z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>;
        p: z.ZodNumber;
        verdict: z.ZodEnum<{
            better: "better";
            worse: "worse";
            unclear: "unclear";
        }>;
    }, z.core.$strip>;
    newly_flawed: z.ZodArray<z.ZodString>;
    newly_refused: z.ZodArray<z.ZodString>;
    fixed: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
/** One limit held against one gated variant. */
export declare const checkSchema: z.ZodObject<{
    variant: z.ZodString;
    limit: z.ZodString;
    outcome: z.ZodEnum<{
        passed: "passed";
        failed: "failed";
        incomplete: "incomplete";
    }>;
    message: z.ZodString;
    cases: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
export declare const statusSchema: z.ZodEnum<{
    passed: "passed";
    failed: "failed";
    incomplete: "incomplete";
    skipped: "skipped";
}>;
export type ReportCase = z.infer<typeof caseSchema>;
export type ScoredResult = z.infer<typeof scoredResultSchema>;
export type CaseResult = z.infer<typeof caseResultSchema>;
export type VariantRun = z.infer<typeof variantRunSchema>;
export type VariantResult = z.infer<typeof variantSchema>;
export type Difference = z.infer<typeof differenceSchema>;
export type Comparison = z.infer<typeof comparisonSchema>;
export type Check = z.infer<typeof checkSchema>;
export type Status = z.infer<typeof statusSchema>;
export {};
