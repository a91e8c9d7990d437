import * as z from 'zod';
/** New keys are optional, so that a stored report opens as it is. Raise this only together with a migration. */
export declare const REPORT_VERSION = 1;
declare const statusSchema: z.ZodEnum<{
    skipped: "skipped";
    passed: "passed";
    failed: "failed";
    incomplete: "incomplete";
}>;
/** One limit held against one gated variant. */
declare const checkSchema: z.ZodObject<{
    variant: z.ZodString;
    limit: z.ZodString;
    measure: z.ZodOptional<z.ZodString>;
    outcome: z.ZodEnum<{
        passed: "passed";
        failed: "failed";
        incomplete: "incomplete";
    }>;
    message: z.ZodString;
    cases: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
export declare const reportSchema: z.ZodObject<{
    version: z.ZodLiteral<1>;
    name: z.ZodOptional<z.ZodString>;
    status: z.ZodEnum<{
        skipped: "skipped";
        passed: "passed";
        failed: "failed";
        incomplete: "incomplete";
    }>;
    reasons: z.ZodArray<z.ZodString>;
    cautions: z.ZodOptional<z.ZodArray<z.ZodString>>;
    overridden: z.ZodOptional<z.ZodString>;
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
    measures: z.ZodOptional<z.ZodRecord<z.ZodEnum<{
        severity: "severity";
        completeness: "completeness";
        relevance: "relevance";
        citations: "citations";
    }> & z.core.$partial, z.ZodObject<{
        model: z.ZodNullable<z.ZodString>;
        rubric: z.ZodString;
    }, z.core.$strip>>>;
    stand_in: z.ZodOptional<z.ZodBoolean>;
    limits: z.ZodObject<{
        policy: z.ZodDefault<z.ZodEnum<{
            threshold: "threshold";
            "no-worse": "no-worse";
        }>>;
        threshold: z.ZodDefault<z.ZodNumber>;
        'min-case-score': z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        'max-hallucination-rate': z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        'max-refusal-rate': z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        'min-recall': z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        'min-completeness': z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        'min-relevance': z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        'min-citation-accuracy': z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        'max-error-rate': z.ZodDefault<z.ZodNumber>;
        'max-regression': z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        'max-newly-flawed': z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        'max-claim-drop': z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        flaws: z.ZodDefault<z.ZodEnum<{
            any: "any";
            serious: "serious";
        }>>;
        refusals: z.ZodDefault<z.ZodEnum<{
            zero: "zero";
            exclude: "exclude";
        }>>;
        'on-missing-base': z.ZodDefault<z.ZodEnum<{
            fail: "fail";
            warn: "warn";
        }>>;
        'warn-only': z.ZodDefault<z.ZodBoolean>;
    }, z.core.$strip>;
    checks: z.ZodArray<z.ZodObject<{
        variant: z.ZodString;
        limit: z.ZodString;
        measure: z.ZodOptional<z.ZodString>;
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
        fields: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
    }, z.core.$strip>;
    repeats: z.ZodInt;
    k: z.ZodInt;
    origin: z.ZodObject<{
        commit: z.ZodNullable<z.ZodString>;
        repository_url: z.ZodNullable<z.ZodString>;
        run_url: z.ZodNullable<z.ZodString>;
    }, z.core.$strip>;
    usage: z.ZodObject<{
        requests: z.ZodInt;
        cached: z.ZodInt;
        input_tokens: z.ZodInt;
        output_tokens: z.ZodInt;
        cache_write_tokens: z.ZodInt;
        cache_read_tokens: z.ZodInt;
        cost_usd: z.ZodNullable<z.ZodNumber>;
        saved_tokens: z.ZodInt;
        saved_usd: z.ZodNullable<z.ZodNumber>;
    }, z.core.$strip>;
    estimate: z.ZodNullable<z.ZodObject<{
        requests: z.ZodInt;
        cached: z.ZodInt;
        cost_usd: z.ZodNullable<z.ZodNumber>;
    }, z.core.$strip>>;
    shard: z.ZodNullable<z.ZodObject<{
        index: z.ZodInt;
        count: z.ZodInt;
        fingerprint: z.ZodString;
        total: z.ZodInt;
        positions: z.ZodArray<z.ZodInt>;
    }, z.core.$strip>>;
    base: z.ZodNullable<z.ZodDiscriminatedUnion<[z.ZodObject<{
        removed: z.ZodOptional<z.ZodArray<z.ZodString>>;
        loosened: z.ZodOptional<z.ZodArray<z.ZodString>>;
        changes: z.ZodOptional<z.ZodOptional<z.ZodArray<z.ZodString>>>;
        status: z.ZodLiteral<"missing">;
        reason: z.ZodString;
    }, z.core.$strip>, z.ZodObject<{
        removed: z.ZodArray<z.ZodString>;
        loosened: z.ZodArray<z.ZodString>;
        changes: z.ZodOptional<z.ZodArray<z.ZodString>>;
        status: z.ZodLiteral<"compared">;
        commit: z.ZodNullable<z.ZodString>;
        added: z.ZodArray<z.ZodString>;
        rejudged: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>], "status">>;
    best_variant: z.ZodNullable<z.ZodString>;
    ranking: z.ZodOptional<z.ZodObject<{
        leader: z.ZodString;
        level: z.ZodArray<z.ZodString>;
        behind: z.ZodArray<z.ZodString>;
        says_more: z.ZodArray<z.ZodString>;
    }, z.core.$strip>>;
    audit: z.ZodOptional<z.ZodObject<{
        traces: z.ZodInt;
        examined: z.ZodOptional<z.ZodInt>;
        judged: z.ZodInt;
        since: z.ZodNullable<z.ZodString>;
        until: z.ZodNullable<z.ZodString>;
        counts: z.ZodEnum<{
            any: "any";
            serious: "serious";
        }>;
        estimate: z.ZodNullable<z.ZodObject<{
            answers: z.ZodInt;
            flawed: z.ZodInt;
            rate: z.ZodNumber;
            interval: z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>;
        }, z.core.$strip>>;
        refused: z.ZodInt;
        skipped: z.ZodArray<z.ZodObject<{
            reason: z.ZodString;
            count: z.ZodInt;
            fix: z.ZodNullable<z.ZodString>;
            among: z.ZodOptional<z.ZodEnum<{
                export: "export";
                examined: "examined";
            }>>;
        }, z.core.$strip>>;
        breakdowns: z.ZodArray<z.ZodObject<{
            by: z.ZodString;
            groups: z.ZodArray<z.ZodObject<{
                answers: z.ZodInt;
                flawed: z.ZodInt;
                rate: z.ZodNumber;
                interval: z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>;
                value: z.ZodString;
            }, z.core.$strip>>;
        }, z.core.$strip>>;
        passages: z.ZodArray<z.ZodObject<{
            id: z.ZodString;
            excerpt: z.ZodString;
            flawed: z.ZodInt;
            answers: z.ZodInt;
        }, z.core.$strip>>;
        withheld: z.ZodOptional<z.ZodLiteral<true>>;
    }, z.core.$strip>>;
    trend: z.ZodOptional<z.ZodObject<{
        points: z.ZodArray<z.ZodObject<{
            answers: z.ZodInt;
            flawed: z.ZodInt;
            rate: z.ZodNumber;
            interval: z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>;
            time: z.ZodString;
            judge: z.ZodString;
            score: z.ZodNullable<z.ZodNumber>;
        }, z.core.$strip>>;
        change: z.ZodNullable<z.ZodObject<{
            delta: z.ZodNumber;
            interval: z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>;
            p: z.ZodNumber;
            verdict: z.ZodEnum<{
                better: "better";
                worse: "worse";
                unclear: "unclear";
            }>;
            runs: z.ZodInt;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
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
        pairs: z.ZodInt;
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
        measures: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodObject<{
            delta: z.ZodNumber;
            interval: z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>;
            p: z.ZodNumber;
            verdict: z.ZodEnum<{
                better: "better";
                worse: "worse";
                unclear: "unclear";
            }>;
            before: z.ZodNumber;
            now: z.ZodNumber;
            pairs: z.ZodInt;
            cases: z.ZodArray<z.ZodString>;
        }, z.core.$strip>>>;
        errors: z.ZodOptional<z.ZodObject<{
            delta: z.ZodNumber;
            interval: z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>;
            p: z.ZodNumber;
            verdict: z.ZodEnum<{
                better: "better";
                worse: "worse";
                unclear: "unclear";
            }>;
            cases: z.ZodArray<z.ZodString>;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
    variants: z.ZodArray<z.ZodObject<{
        name: z.ZodString;
        gated: z.ZodBoolean;
        source: z.ZodObject<{
            kind: z.ZodEnum<{
                function: "function";
                url: "url";
                recorded: "recorded";
                builtin: "builtin";
                prompt: "prompt";
                command: "command";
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
                metadata: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
                unnamed: z.ZodOptional<z.ZodLiteral<true>>;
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
            claims: z.ZodArray<z.ZodObject<{
                sentence: z.ZodInt;
                start: z.ZodInt;
                end: z.ZodInt;
                claim: z.ZodString;
                verdict: z.ZodEnum<{
                    supported: "supported";
                    unsupported: "unsupported";
                    contradicted: "contradicted";
                }>;
                evidence: z.ZodArray<z.ZodObject<{
                    passage: z.ZodString;
                    passage_number: z.ZodInt;
                    start: z.ZodInt;
                    end: z.ZodInt;
                    text: z.ZodString;
                    field: z.ZodOptional<z.ZodString>;
                }, z.core.$strip>>;
                severity: z.ZodOptional<z.ZodEnum<{
                    serious: "serious";
                    minor: "minor";
                }>>;
                reason: z.ZodOptional<z.ZodString>;
                closest: z.ZodOptional<z.ZodObject<{
                    passage: z.ZodString;
                    passage_number: z.ZodInt;
                    start: z.ZodInt;
                    end: z.ZodInt;
                    text: z.ZodString;
                    field: z.ZodOptional<z.ZodString>;
                }, z.core.$strip>>;
                accepted: z.ZodOptional<z.ZodString>;
            }, z.core.$strip>>;
            reasoning: z.ZodString;
            measures: z.ZodOptional<z.ZodRecord<z.ZodEnum<{
                completeness: "completeness";
                relevance: "relevance";
                citations: "citations";
            }> & z.core.$partial, z.ZodObject<{
                score: z.ZodNumber;
                items: z.ZodArray<z.ZodObject<{
                    text: z.ZodString;
                    ok: z.ZodBoolean;
                    reason: z.ZodOptional<z.ZodString>;
                    sentence: z.ZodOptional<z.ZodInt>;
                    start: z.ZodOptional<z.ZodInt>;
                    end: z.ZodOptional<z.ZodInt>;
                }, z.core.$strip>>;
            }, z.core.$strip>>>;
            samples: z.ZodArray<z.ZodObject<{
                score: z.ZodNumber;
                refused: z.ZodBoolean;
                flawed: z.ZodBoolean;
                serious: z.ZodOptional<z.ZodBoolean>;
                marks: z.ZodOptional<z.ZodRecord<z.ZodEnum<{
                    completeness: "completeness";
                    relevance: "relevance";
                    citations: "citations";
                }> & z.core.$partial, z.ZodNumber>>;
                supported: z.ZodOptional<z.ZodInt>;
                answer: z.ZodOptional<z.ZodString>;
                passages: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    id: z.ZodString;
                    text: z.ZodString;
                    metadata: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
                    unnamed: z.ZodOptional<z.ZodLiteral<true>>;
                }, z.core.$strip>>>;
            }, z.core.$strip>>;
            answer_ms: z.ZodNullable<z.ZodNumber>;
            judge_ms: z.ZodNullable<z.ZodNumber>;
            base: z.ZodOptional<z.ZodObject<{
                score: z.ZodNumber;
                answer: z.ZodString;
                claims: z.ZodArray<z.ZodObject<{
                    sentence: z.ZodInt;
                    start: z.ZodInt;
                    end: z.ZodInt;
                    claim: z.ZodString;
                    verdict: z.ZodEnum<{
                        supported: "supported";
                        unsupported: "unsupported";
                        contradicted: "contradicted";
                    }>;
                    evidence: z.ZodArray<z.ZodObject<{
                        passage: z.ZodString;
                        passage_number: z.ZodInt;
                        start: z.ZodInt;
                        end: z.ZodInt;
                        text: z.ZodString;
                        field: z.ZodOptional<z.ZodString>;
                    }, z.core.$strip>>;
                    severity: z.ZodOptional<z.ZodEnum<{
                        serious: "serious";
                        minor: "minor";
                    }>>;
                    reason: z.ZodOptional<z.ZodString>;
                    closest: z.ZodOptional<z.ZodObject<{
                        passage: z.ZodString;
                        passage_number: z.ZodInt;
                        start: z.ZodInt;
                        end: z.ZodInt;
                        text: z.ZodString;
                        field: z.ZodOptional<z.ZodString>;
                    }, z.core.$strip>>;
                    accepted: z.ZodOptional<z.ZodString>;
                }, z.core.$strip>>;
                passages: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    id: z.ZodString;
                    text: z.ZodString;
                    metadata: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
                    unnamed: z.ZodOptional<z.ZodLiteral<true>>;
                }, z.core.$strip>>>;
            }, z.core.$strip>>;
        }, z.core.$strip>, z.ZodObject<{
            id: z.ZodString;
            passages: z.ZodOptional<z.ZodArray<z.ZodObject<{
                id: z.ZodString;
                text: z.ZodString;
                metadata: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
                unnamed: z.ZodOptional<z.ZodLiteral<true>>;
            }, z.core.$strip>>>;
            retrieval: z.ZodOptional<z.ZodObject<{
                first: z.ZodNumber;
                in_top_k: z.ZodNumber;
            }, z.core.$strip>>;
            status: z.ZodLiteral<"error">;
            score: z.ZodNull;
            answer: z.ZodNullable<z.ZodString>;
            claims: z.ZodArray<z.ZodObject<{
                sentence: z.ZodInt;
                start: z.ZodInt;
                end: z.ZodInt;
                claim: z.ZodString;
                verdict: z.ZodEnum<{
                    supported: "supported";
                    unsupported: "unsupported";
                    contradicted: "contradicted";
                }>;
                evidence: z.ZodArray<z.ZodObject<{
                    passage: z.ZodString;
                    passage_number: z.ZodInt;
                    start: z.ZodInt;
                    end: z.ZodInt;
                    text: z.ZodString;
                    field: z.ZodOptional<z.ZodString>;
                }, z.core.$strip>>;
                severity: z.ZodOptional<z.ZodEnum<{
                    serious: "serious";
                    minor: "minor";
                }>>;
                reason: z.ZodOptional<z.ZodString>;
                closest: z.ZodOptional<z.ZodObject<{
                    passage: z.ZodString;
                    passage_number: z.ZodInt;
                    start: z.ZodInt;
                    end: z.ZodInt;
                    text: z.ZodString;
                    field: z.ZodOptional<z.ZodString>;
                }, z.core.$strip>>;
                accepted: z.ZodOptional<z.ZodString>;
            }, z.core.$strip>>;
            error: z.ZodString;
        }, z.core.$strip>], "status">>;
        score: z.ZodNullable<z.ZodNumber>;
        interval: z.ZodNullable<z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>>;
        hallucination_rate: z.ZodNullable<z.ZodNumber>;
        refusal_rate: z.ZodNullable<z.ZodNumber>;
        serious_rate: z.ZodOptional<z.ZodNumber>;
        completeness: z.ZodOptional<z.ZodNumber>;
        relevance: z.ZodOptional<z.ZodNumber>;
        citation_accuracy: z.ZodOptional<z.ZodNumber>;
        flawed: z.ZodInt;
        refusals: z.ZodInt;
        errors: z.ZodInt;
        retrieval: z.ZodNullable<z.ZodObject<{
            cases: z.ZodInt;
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
            cases: z.ZodInt;
            score: z.ZodNullable<z.ZodNumber>;
            hallucination_rate: z.ZodNullable<z.ZodNumber>;
        }, z.core.$strip>>;
        unstable: z.ZodArray<z.ZodString>;
    }, z.core.$strip>>;
    cases: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        passages: z.ZodArray<z.ZodObject<{
            id: z.ZodString;
            text: z.ZodString;
            metadata: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
        }, z.core.$strip>>;
        query: z.ZodString;
        history: z.ZodOptional<z.ZodArray<z.ZodObject<{
            role: z.ZodEnum<{
                user: "user";
                assistant: "assistant";
                system: "system";
            }>;
            content: z.ZodString;
            passages: z.ZodOptional<z.ZodArray<z.ZodObject<{
                id: z.ZodString;
                text: z.ZodString;
                metadata: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
            }, z.core.$strip>>>;
        }, z.core.$strip>>>;
        vars: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
        answerable: z.ZodBoolean;
        expected_passages: z.ZodArray<z.ZodString>;
        expected_facts: z.ZodOptional<z.ZodArray<z.ZodString>>;
        reference: z.ZodOptional<z.ZodString>;
        tags: z.ZodArray<z.ZodString>;
        waive: z.ZodNullable<z.ZodString>;
        file: z.ZodString;
        line: z.ZodInt;
        accept: z.ZodOptional<z.ZodArray<z.ZodObject<{
            claim: z.ZodString;
            reason: z.ZodString;
        }, z.core.$strip>>>;
        trace: z.ZodOptional<z.ZodObject<{
            id: z.ZodString;
            span: z.ZodOptional<z.ZodString>;
            time: z.ZodNullable<z.ZodString>;
            model: z.ZodNullable<z.ZodString>;
            url: z.ZodOptional<z.ZodString>;
            attributes: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type Report = z.infer<typeof reportSchema>;
export type Status = z.infer<typeof statusSchema>;
export type Check = z.infer<typeof checkSchema>;
export declare function describeJudge({ kind, model, thinking }: Report['judge']): string;
export {};
