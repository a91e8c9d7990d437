import { USUAL_ANSWER_TOKENS } from '../answers/generate.js';
import type { Session } from '../claude/session.js';
import { type Passage, passageIdAt } from '../model/case.js';
import { type Answerer, answererFor } from './answerer.js';

const SENTENCE = 'This sentence stands in for text that does not exist until the real run has fetched or written it. ';
const SENTENCE_TOKENS = 25;
const USUAL_PASSAGE_TOKENS = 250;

/** Each stand-in differs from the others, or their requests would be counted as one. */
const standIn = (label: string, tokens: number): string => `${label}: ${SENTENCE.repeat(tokens / SENTENCE_TOKENS)}`;

/**
 * Answers without running anything. What a pipeline, the retriever or Claude would return is replaced by text of a
 * usual length, so that the session sees, and prices, the requests that would follow from it.
 */
export function standInAnswerer(session: Session, k: number, hasRetriever: boolean): Answerer {
  const passagesFor = (id: string): Passage[] =>
    Array.from({ length: k }, (_, index) => ({ id: passageIdAt(index), text: standIn(id, USUAL_PASSAGE_TOKENS) }));
  const answerer = answererFor(session, {
    answer: () => undefined,
    retrieved: (id) => (hasRetriever ? { ok: true, answer: '', passages: passagesFor(id), ms: 0 } : undefined),
  });
  return async (question) => {
    const answered = await answerer(question);
    if (answered.ok || question.variant.kind === 'recorded') return answered;
    const { id, passages } = question.goldenCase;
    const retrieved = answered.retrieved ?? (passages ? undefined : passagesFor(id));
    return { ok: true, answer: standIn(question.label, USUAL_ANSWER_TOKENS), ms: null, retrieved };
  };
}
