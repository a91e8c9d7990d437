import { roomFor } from '../claude/request.js';
import type { Outcome, Session } from '../claude/session.js';
import { splitSentences } from '../judge/sentences.js';
import type { Passage } from '../model/case.js';
import { fill } from './template.js';
import type { PromptVariant } from './variant.js';

const ANSWER_TOKENS = 2048;
export const USUAL_ANSWER_TOKENS = 150;

/** Has Claude answer one case with a variant's prompt. */
export function generate(
  session: Session,
  { template, model }: PromptVariant,
  question: { query: string; passages: readonly Passage[] },
  call: { label: string; repeat: number },
): Promise<Outcome<string>> {
  const { prompt, system } = fill(template, question.query, question.passages);
  return session.ask<string>({
    role: 'The answer model',
    label: `answer ${call.label}`,
    repeat: call.repeat,
    request: { model, maxTokens: roomFor(ANSWER_TOKENS, model, false), system, user: [prompt], thinking: false },
    usualTokens: USUAL_ANSWER_TOKENS,
    read: (text) => (splitSentences(text).length === 0 ? { problem: 'the answer is empty' } : { value: text.trim() }),
  });
}
