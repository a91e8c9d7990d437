import * as z from 'zod';
import type { Passage, Turn } from './case.js';
import { amount } from './figures.js';

/** One passage sentence, verbatim: `text` is the passage's text from `start` to `end`. */
export const evidenceSchema = z.object({
  passage: z.string().describe("The passage's id."),
  passage_number: amount.describe("The passage's place in the list, from 1."),
  start: amount,
  end: amount,
  text: z.string(),
  field: z
    .string()
    .optional()
    .describe("The path of a JSON record's field, or the name of a piece of metadata, whose start and end are 0."),
});

export const verdictSchema = z.enum(['supported', 'unsupported', 'contradicted']);

export const claimSchema = z.object({
  sentence: amount.describe('The number of the answer sentence that makes the claim, from 1.'),
  start: amount.describe('Where that sentence stands in the answer.'),
  end: amount,
  claim: z.string(),
  verdict: verdictSchema,
  evidence: z.array(evidenceSchema),
  severity: z.enum(['serious', 'minor']).optional().describe('The second reading of a claim that is not supported.'),
  reason: z.string().optional().describe('Why the second reading thinks so.'),
  closest: evidenceSchema.optional().describe('The passage sentence that comes closest to the claim.'),
  accepted: z.string().optional().describe('When the support is an acceptance: the reason that it gives.'),
});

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

export const isSupported = (claim: Pick<Claim, 'verdict'>): boolean => claim.verdict === 'supported';

/** A flagged claim is serious until a second reading says otherwise. */
export const isSerious = (claim: Pick<Claim, 'verdict' | 'severity'>): boolean =>
  !isSupported(claim) && claim.severity !== 'minor';

/** How much an answer says. A claim counts once however often it is made, so that repetition cannot hide a loss. */
export const countSupported = (claims: readonly Claim[]): number =>
  new Set(
    claims.filter(isSupported).map(({ claim }) =>
      claim
        .toLowerCase()
        .replace(/[\s.]+/g, ' ')
        .trim(),
    ),
  ).size;

export function scoreOf(claims: readonly Claim[]): number {
  return claims.length === 0 ? 0 : claims.filter(isSupported).length / claims.length;
}
