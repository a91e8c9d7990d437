import { type Message, roomFor } from '../claude/request.js';
import type { Outcome, Session } from '../claude/session.js';
import { withoutReasoning } from '../input/answer.js';
import { splitSentences } from '../judge/sentences.js';
import type { Case } from '../model/case.js';
import { evidenceOf } from '../model/evidence.js';
import { defuse, fill, varsOf } from './template.js';
import type { PromptVariant } from './variant.js';

const ANSWER_TOKENS = 2048;
export const USUAL_ANSWER_TOKENS = 150;

/** All of a case that its answerer may see. The rest, such as the reference and the acceptances, is for judging. */
export type AnswerInputs = Pick<Case, 'query' | 'passages' | 'history' | 'vars'>;

/** Has Claude answer one case with a variant's prompt. */
export function generate(
  session: Session,
  { template, model, defaults }: PromptVariant,
  { query, passages, history = [], vars }: AnswerInputs,
  call: { label: string; repeat: number },
): Promise<Outcome<string>> {
  // The judge takes the passages of earlier turns as evidence, so the model sees them too, under the same numbers.
  const filled = fill(template, query, evidenceOf({ passages, history }), varsOf({ vars }, defaults));
  const instructions = history.filter(({ role }) => role === 'system').map(({ content }) => defuse(content));
  const turns = history.flatMap(({ role, content }): Message[] =>
    role === 'system' ? [] : [{ role, content: defuse(content) }],
  );
  return session.ask<string>({
    role: 'The answer model',
    label: `answer ${call.label}`,
    repeat: call.repeat,
    request: {
      model,
      maxTokens: roomFor(ANSWER_TOKENS, model, false),
      system: [filled.system, ...instructions].filter(Boolean).join('\n\n') || undefined,
      history: turns.length > 0 ? turns : undefined,
      user: [filled.prompt],
      thinking: false,
    },
    usualTokens: USUAL_ANSWER_TOKENS,
    read(text) {
      const answer = withoutReasoning(text).trim();
      return splitSentences(answer).length === 0 ? { problem: 'the answer is empty' } : { value: answer };
    },
  });
}
