import { type Claim, isSupported, type Judgement, scoreOf } from '../model/claim.js';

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
export class FaithfulnessResult {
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

  constructor({ claims, reasoning }: Judgement, model: string, thinkingUsed: boolean) {
    this.score = scoreOf(claims);
    this.supportedClaims = claims.filter(isSupported).map(({ claim }) => claim);
    this.unsupportedClaims = claims.filter((claim) => !isSupported(claim)).map(({ claim }) => claim);
    this.totalClaims = claims.length;
    this.reasoning = reasoning;
    this.model = model;
    this.thinkingUsed = thinkingUsed;
    this.claims = claims;
  }

  toDict(): FaithfulnessDict {
    return {
      score: this.score,
      supported_claims: [...this.supportedClaims],
      unsupported_claims: [...this.unsupportedClaims],
      reasoning: this.reasoning,
      model: this.model,
      thinking_used: this.thinkingUsed,
      total_claims: this.totalClaims,
    };
  }
}
