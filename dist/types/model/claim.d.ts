import * as z from 'zod';
import type { Passage, Turn } from './case.js';
/** One passage sentence, verbatim: `text` is the passage's text from `start` to `end`. */
declare const evidenceSchema: z.ZodObject<{
    passage: z.ZodString;
    passage_number: z.ZodInt;
    start: z.ZodInt;
    end: z.ZodInt;
    text: z.ZodString;
    field: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export declare const verdictSchema: z.ZodEnum<{
    supported: "supported";
    unsupported: "unsupported";
    contradicted: "contradicted";
}>;
export declare const claimSchema: z.ZodObject<{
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
}, z.core.$strip>;
export type Evidence = z.infer<typeof evidenceSchema>;
export type Verdict = z.infer<typeof verdictSchema>;
export type Claim = z.infer<typeof claimSchema>;
export interface JudgeInput {
    query: string;
    /** Tells what the query and the answer refer to. It is not evidence. */
    history?: readonly Turn[];
    answer: string;
    passages: readonly Passage[];
}
/** What either judge finds in one answer. No claims means a refusal. */
export interface Judgement {
    claims: Claim[];
    reasoning: string;
}
export declare const isSupported: (claim: Pick<Claim, "verdict">) => boolean;
/** A flagged claim is serious until a second reading says otherwise. */
export declare const isSerious: (claim: Pick<Claim, "verdict" | "severity">) => boolean;
/** How much an answer says. A claim counts once however often it is made, so that repetition cannot hide a loss. */
export declare const countSupported: (claims: readonly Claim[]) => number;
export declare function scoreOf(claims: readonly Claim[]): number;
export {};
