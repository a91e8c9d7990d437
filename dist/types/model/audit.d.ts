import * as z from 'zod';
/** The share of some judged answers that are flawed. A refusal is one of the answers, and never flawed. */
declare const estimateSchema: z.ZodObject<{
    answers: z.ZodInt;
    flawed: z.ZodInt;
    rate: z.ZodNumber;
    interval: z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>;
}, z.core.$strip>;
export declare const auditSchema: z.ZodObject<{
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
}, z.core.$strip>;
/** One complete run, in figures alone. */
declare const trendPointSchema: z.ZodObject<{
    answers: z.ZodInt;
    flawed: z.ZodInt;
    rate: z.ZodNumber;
    interval: z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>;
    time: z.ZodString;
    judge: z.ZodString;
    score: z.ZodNullable<z.ZodNumber>;
}, z.core.$strip>;
export declare const trendSchema: z.ZodObject<{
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
}, z.core.$strip>;
/** Raise this only when a reader of the present format would misread an entry. New keys need no new version. */
export declare const TREND_VERSION = 1;
/** One line of a trend file. It holds no text of a question, an answer or a passage. */
export declare const trendEntrySchema: z.ZodObject<{
    version: z.ZodLiteral<1>;
    kind: z.ZodEnum<{
        audit: "audit";
        golden: "golden";
    }>;
    time: z.ZodISODateTime;
    judge: z.ZodString;
    answers: z.ZodInt;
    flawed: z.ZodInt;
    refused: z.ZodInt;
    figures: z.ZodRecord<z.ZodString, z.ZodObject<{
        mean: z.ZodNumber;
        answers: z.ZodInt;
        rubric: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    worse: z.ZodBoolean;
    commit: z.ZodNullable<z.ZodString>;
    window: z.ZodObject<{
        key: z.ZodString;
        traces: z.ZodInt;
        since: z.ZodNullable<z.ZodISODateTime>;
        until: z.ZodNullable<z.ZodISODateTime>;
        earliest: z.ZodNullable<z.ZodISODateTime>;
    }, z.core.$strip>;
}, z.core.$strip>;
export type Estimate = z.infer<typeof estimateSchema>;
export type Audit = z.infer<typeof auditSchema>;
export type TrendPoint = z.infer<typeof trendPointSchema>;
export type Trend = z.infer<typeof trendSchema>;
export type TrendEntry = z.infer<typeof trendEntrySchema>;
export {};
