import * as z from 'zod';
import { parseJson } from '../io/decode.js';
import type { Claim, Evidence, Judgement } from '../model/claim.js';
import { listSome } from '../text/wording.js';
import type { Sentence } from './sentences.js';

const verdictsSchema = z.strictObject({
  claims: z.array(
    z.strictObject({
      sentence: z.int(),
      claim: z.string().trim().min(1),
      evidence: z.array(z.int()),
      // Some models drift in an enum's capitalisation.
      verdict: z
        .string()
        .toLowerCase()
        .pipe(z.enum(['supported', 'unsupported', 'contradicted'])),
    }),
  ),
  no_claim: z.array(z.int()),
  summary: z.string(),
});

const named = (numbers: number[]): string => listSome([...new Set(numbers)].map(String), 20);

/** Checks the judge's reply against the sentences that it was given, and turns its numbers into verbatim evidence. */
export function readVerdicts(
  text: string,
  answer: readonly Sentence[],
  passages: readonly Evidence[],
): { value: Judgement } | { problem: string } {
  const json = parseJson(text);
  if (json === undefined) return { problem: 'the reply is not JSON' };
  const parsed = verdictsSchema.safeParse(json);
  if (!parsed.success) {
    return {
      problem: `the reply does not fit the schema at ${parsed.error.issues[0]?.path.join('.') || 'its top level'}`,
    };
  }
  const { claims, no_claim, summary } = parsed.data;

  const covered = new Set([...claims.map((claim) => claim.sentence), ...no_claim]);
  const unknown = [...covered].filter((number) => !answer[number - 1]);
  if (unknown.length > 0) return { problem: `the answer has no sentence ${named(unknown)}` };
  const skipped = answer.map((_, index) => index + 1).filter((number) => !covered.has(number));
  if (skipped.length > 0) return { problem: `answer sentence ${named(skipped)} is neither in a claim nor in no_claim` };
  // With no passages nothing can be supported, so there is no point in asking again about the evidence.
  const invented = claims.flatMap((claim) => claim.evidence).filter((number) => !passages[number - 1]);
  if (invented.length > 0 && passages.length > 0)
    return { problem: `the passages have no sentence ${named(invented)}` };

  const checked = claims.map(({ sentence, claim, evidence: cited, verdict }): Claim => {
    const { start, end } = answer[sentence - 1] as Sentence;
    const numbers = verdict === 'unsupported' ? [] : [...new Set(cited)].sort((a, b) => a - b);
    const evidence = numbers.flatMap((number) => passages[number - 1] ?? []);
    return { sentence, start, end, claim, verdict: evidence.length > 0 ? verdict : 'unsupported', evidence };
  });
  return { value: { claims: checked.sort((a, b) => a.sentence - b.sentence), reasoning: summary.trim() } };
}
