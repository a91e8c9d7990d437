import { type Claim, type Judgement } from '../model/claim.js';
export interface FaithfulnessDict {
    score: number;
    supported_claims: string[];
    unsupported_claims: string[];
    reasoning: string;
    model: string;
    thinking_used: boolean;
    total_claims: number;
}
/** Claude's verdict on one answer. A refusal has no claims and scores 0. */
export declare class FaithfulnessResult {
    /** Supported claims over all claims, from 0 to 1. */
    readonly score: number;
    readonly supportedClaims: string[];
    /** Contradicted claims are among these. */
    readonly unsupportedClaims: string[];
    readonly totalClaims: number;
    readonly reasoning: string;
    readonly model: string;
    /** Whether the reply really had thinking, asked for or not. */
    readonly thinkingUsed: boolean;
    /** Every claim, with its verdict and the passages' own words as evidence. */
    readonly claims: Claim[];
    constructor({ claims, reasoning }: Judgement, model: string, thinkingUsed: boolean);
    toDict(): FaithfulnessDict;
}
