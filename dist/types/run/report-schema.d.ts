import * as z from 'zod';
export declare const reportSchema: z.ZodObject<{
    version: z.ZodLiteral<1>;
    status: z.ZodEnum<{
        passed: "passed";
        failed: "failed";
        incomplete: "incomplete";
        skipped: "skipped";
    }>;
    reasons: z.ZodArray<z.ZodString>;
    notes: z.ZodArray<z.ZodString>;
    stopped: z.ZodNullable<z.ZodString>;
    judge: z.ZodObject<{
        kind: z.ZodEnum<{
            claude: "claude";
            offline: "offline";
        }>;
        model: z.ZodNullable<z.ZodString>;
        rubric: z.ZodString;
        thinking: z.ZodBoolean;
    }, z.core.$strip>;
    limits: z.ZodObject<{
        threshold: z.ZodNumber;
        'min-case-score': z.ZodNullable<z.ZodNumber>;
        'max-hallucination-rate': z.ZodNullable<z.ZodNumber>;
        'max-refusal-rate': z.ZodNullable<z.ZodNumber>;
        'max-error-rate': z.ZodNumber;
        'min-recall': z.ZodNullable<z.ZodNumber>;
        'max-regression': z.ZodNullable<z.ZodNumber>;
        'max-newly-flawed': z.ZodNullable<z.ZodNumber>;
        refusals: z.ZodEnum<{
            zero: "zero";
            exclude: "exclude";
        }>;
        'on-missing-base': z.ZodEnum<{
            fail: "fail";
            warn: "warn";
        }>;
        'warn-only': z.ZodBoolean;
    }, z.core.$strip>;
    checks: z.ZodArray<z.ZodObject<{
        variant: z.ZodString;
        limit: z.ZodString;
        outcome: z.ZodEnum<{
            passed: "passed";
            failed: "failed";
            incomplete: "incomplete";
        }>;
        message: z.ZodString;
        cases: z.ZodArray<z.ZodString>;
    }, z.core.$strip>>;
    selection: z.ZodObject<{
        golden: z.ZodArray<z.ZodString>;
        tags: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    repeats: z.ZodNumber;
    k: z.ZodNumber;
    origin: z.ZodObject<{
        commit: z.ZodNullable<z.ZodString>;
        repository_url: z.ZodNullable<z.ZodString>;
        run_url: z.ZodNullable<z.ZodString>;
    }, z.core.$strip>;
    usage: z.ZodObject<{
        requests: z.ZodNumber;
        cached: z.ZodNumber;
        input_tokens: z.ZodNumber;
        output_tokens: z.ZodNumber;
        cache_write_tokens: z.ZodNumber;
        cache_read_tokens: z.ZodNumber;
        cost_usd: z.ZodNullable<z.ZodNumber>;
        saved_tokens: z.ZodNumber;
        saved_usd: z.ZodNullable<z.ZodNumber>;
    }, z.core.$strip>;
    estimate: z.ZodNullable<z.ZodObject<{
        requests: z.ZodNumber;
        cached: z.ZodNumber;
        cost_usd: z.ZodNullable<z.ZodNumber>;
    }, z.core.$strip>>;
    shard: z.ZodNullable<z.ZodObject<{
        index: z.ZodNumber;
        count: z.ZodNumber;
        fingerprint: z.ZodString;
        total: z.ZodNumber;
        positions: z.ZodArray<z.ZodNumber>;
    }, z.core.$strip>>;
    base: z.ZodNullable<z.ZodDiscriminatedUnion<[z.ZodObject<{
        status: z.ZodLiteral<"missing">;
        reason: z.ZodString;
    }, z.core.$strip>, z.ZodObject<{
        status: z.ZodLiteral<"compared">;
        commit: z.ZodNullable<z.ZodString>;
        added: z.ZodArray<z.ZodString>;
        removed: z.ZodArray<z.ZodString>;
        loosened: z.ZodArray<z.ZodString>;
    }, z.core.$strip>], "status">>;
    best_variant: z.ZodNullable<z.ZodString>;
    comparisons: z.ZodArray<z.ZodObject<{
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
    }, z.core.$strip>>;
    variants: z.ZodArray<z.ZodObject<{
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
            claims: z.ZodArray<z.ZodType<import("../index.js").Claim, unknown, z.core.$ZodTypeInternals<import("../index.js").Claim, unknown>>>;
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
            claims: z.ZodArray<z.ZodType<import("../index.js").Claim, unknown, z.core.$ZodTypeInternals<import("../index.js").Claim, unknown>>>;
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
    }, z.core.$strip>>;
    cases: z.ZodArray<z.ZodObject<{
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
    }, z.core.$strip>>;
}, z.core.$strip>;
export type Report = z.infer<typeof reportSchema>;
