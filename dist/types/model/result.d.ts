import * as z from 'zod';
/** What can be learnt about an answer beside its score. Severity is noted on the claims; each of the others is a mark. */
export declare const MARK_NAMES: readonly ["completeness", "relevance", "citations"];
export declare const MEASURE_NAMES: readonly ["severity", "completeness", "relevance", "citations"];
/** One thing that a mark rests on: an expected fact, the question, or a citation marker. */
declare const markItemSchema: z.ZodObject<{
    text: z.ZodString;
    ok: z.ZodBoolean;
    reason: z.ZodOptional<z.ZodString>;
    sentence: z.ZodOptional<z.ZodInt>;
    start: z.ZodOptional<z.ZodInt>;
    end: z.ZodOptional<z.ZodInt>;
}, z.core.$strip>;
declare const markSchema: z.ZodObject<{
    score: z.ZodNumber;
    items: z.ZodArray<z.ZodObject<{
        text: z.ZodString;
        ok: z.ZodBoolean;
        reason: z.ZodOptional<z.ZodString>;
        sentence: z.ZodOptional<z.ZodInt>;
        start: z.ZodOptional<z.ZodInt>;
        end: z.ZodOptional<z.ZodInt>;
    }, z.core.$strip>>;
}, z.core.$strip>;
declare const retrievedSchema: z.ZodObject<{
    id: z.ZodString;
    text: z.ZodString;
    metadata: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
    unnamed: z.ZodOptional<z.ZodLiteral<true>>;
}, z.core.$strip>;
declare const sampleSchema: z.ZodObject<{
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
}, z.core.$strip>;
/** With repeats, scores are their mean, and the answer, its claims and its marks' items are those of the worst one. */
declare const scoredResultSchema: z.ZodObject<{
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
}, z.core.$strip>;
declare const caseResultSchema: z.ZodDiscriminatedUnion<[z.ZodObject<{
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
}, z.core.$strip>], "status">;
/** What running a variant yields, before any arithmetic. */
declare const variantRunSchema: z.ZodObject<{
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
}, z.core.$strip>;
export declare const variantSchema: z.ZodObject<{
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
}, z.core.$strip>;
export type MarkName = (typeof MARK_NAMES)[number];
export type MeasureName = (typeof MEASURE_NAMES)[number];
export type RetrievedPassage = z.infer<typeof retrievedSchema>;
export type MarkItem = z.infer<typeof markItemSchema>;
export type Mark = z.infer<typeof markSchema>;
export type Sample = z.infer<typeof sampleSchema>;
export type ScoredResult = z.infer<typeof scoredResultSchema>;
export type CaseResult = z.infer<typeof caseResultSchema>;
export type VariantRun = z.infer<typeof variantRunSchema>;
export type VariantResult = z.infer<typeof variantSchema>;
export declare const isScored: (result: CaseResult) => result is ScoredResult;
/** The share of a case's repeats that have an unsupported claim. */
export declare const flawedShare: ({ samples }: ScoredResult) => number;
/** The same for serious flaws. A flaw that got no second reading is serious. */
export declare const seriousShare: ({ samples }: ScoredResult) => number;
export declare const refusedShare: ({ samples }: ScoredResult) => number;
/** The share of the items that are right; 0 when there are none. */
export declare const markOf: (items: MarkItem[]) => Mark;
/** The result without any measure but these. */
export declare function withOnly(result: ScoredResult, names: readonly MeasureName[]): ScoredResult;
export {};
