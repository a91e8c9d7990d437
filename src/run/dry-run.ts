// A dry run starts nothing and sends nothing. What a pipeline, the retriever or Claude would return is replaced by text
// of a usual length, so that the session sees, and prices, the requests that would follow from it.
import { USUAL_ANSWER_TOKENS } from '../answers/generate.js';
import type { Variant } from '../answers/variant.js';
import type { Judge } from '../judge/judge.js';
import { succeeded } from '../model/attempt.js';
import { type Passage, passageIdAt } from '../model/case.js';
import type { Claim } from '../model/claim.js';
import { type Answer, type Arrival, labelOf, type Pipelines } from './answer.js';
import type { Job } from './job.js';

const SENTENCE = 'This sentence stands in for text that does not exist until the real run has fetched or written it. ';
const SENTENCE_TOKENS = 25;
const USUAL_PASSAGE_TOKENS = 250;
const USUAL_FLAWED_SHARE = 0.4;

/** Each stand-in differs from the others, or their requests would be counted as one. */
const standIn = (label: string, tokens: number): string => `${label}: ${SENTENCE.repeat(tokens / SENTENCE_TOKENS)}`;

const passagesFor = (id: string, k: number): Passage[] =>
  Array.from({ length: k }, (_, index) => ({ id: passageIdAt(index), text: standIn(id, USUAL_PASSAGE_TOKENS) }));

export const standInPipelines = ({ retriever, k }: Job): Pipelines => ({
  answer: (_name, _endpoint, cases) =>
    cases.map(async () => ({ ok: false as const, error: 'The pipeline did not run.' })),
  retrieve: (cases) =>
    retriever && cases.map(async ({ id }) => ({ ok: true as const, answer: '', passages: passagesFor(id, k), ms: 0 })),
});

/** Puts a stand-in in the place of each answer that is neither recorded nor cached. */
export function standInAnswers(arrivals: readonly Arrival[], variants: readonly Variant[], k: number): Arrival[] {
  const recorded = new Set(variants.filter(({ kind }) => kind === 'recorded').map(({ name }) => name));
  const filled = (given: Answer): Answer => {
    const { goldenCase, answered } = given;
    if (answered.ok || recorded.has(given.variant)) return given;
    const retrieved = answered.retrieved ?? (goldenCase.passages ? undefined : passagesFor(goldenCase.id, k));
    const answer = standIn(labelOf(given), USUAL_ANSWER_TOKENS);
    return { ...given, answered: { ok: true, answer, ms: null, retrieved } };
  };
  return arrivals.map(async (arrival) => (await arrival).map(filled));
}

/** Where the cache has no claim check, a usual one stands in, so that the measures are priced too. */
export function withStandInClaims(judge: Judge): Judge {
  let owed = 0;
  return {
    ...judge,
    async checkClaims(input, call) {
      const checked = await judge.checkClaims(input, call);
      if (checked.ok) return checked;
      owed += USUAL_FLAWED_SHARE;
      const verdict = owed >= 1 ? 'unsupported' : 'supported';
      owed %= 1;
      const claim: Claim = { sentence: 1, start: 0, end: 0, claim: call.label, verdict, evidence: [] };
      return succeeded({ claims: [claim], reasoning: '', thought: false, ms: null });
    },
  };
}
