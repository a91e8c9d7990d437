import type { Passage } from '../golden/case.js';
export interface JudgeInput {
    query: string;
    answer: string;
    passages: readonly Passage[];
}
export type Verdict = 'supported' | 'unsupported' | 'contradicted';
/** One passage sentence, verbatim: `text` is the passage's text from `start` to `end`. */
export interface Evidence {
    /** The passage's id. */
    passage: string;
    /** The passage's place in the list, from 1. */
    passage_number: number;
    start: number;
    end: number;
    text: string;
}
export interface Claim {
    /** The number of the answer sentence that makes the claim, from 1. */
    sentence: number;
    /** Where that sentence stands in the answer. */
    start: number;
    end: number;
    claim: string;
    verdict: Verdict;
    evidence: Evidence[];
}
/** What either judge finds in one answer. No claims means a refusal. */
export interface Judgement {
    claims: Claim[];
    reasoning: string;
}
export declare const isSupported: (claim: Pick<Claim, "verdict">) => boolean;
export declare function scoreOf(claims: readonly Claim[]): number;
