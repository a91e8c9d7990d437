import { roomFor } from '../claude/request.js';
import type { Session } from '../claude/session.js';
import type { JudgeInput, Judgement } from '../model/claim.js';
import { CLAUDE_RUBRIC, RUBRIC, VERDICT_SCHEMA } from './rubric.js';
import { numberPassages, splitSentences } from './sentences.js';
import { shownHistory, shownPassages } from './shown.js';
import { readVerdicts } from './verdicts.js';

export type Judged =
  | { ok: true; judgement: Judgement; thought: boolean; ms: number | null }
  | { ok: false; error: string; needsKey?: true };

export interface JudgeCall {
  model: string;
  thinking: boolean;
  label: string;
  repeat: number;
}

/** Judges one answer with one request. An answer with no words in it needs none. */
export async function judgeWithClaude(session: Session, input: JudgeInput, call: JudgeCall): Promise<Judged> {
  const answer = splitSentences(input.answer);
  if (answer.length === 0) {
    return { ok: true, judgement: { claims: [], reasoning: 'The answer is empty.' }, thought: false, ms: null };
  }
  const passages = numberPassages(input.passages);
  const { model, thinking, label, repeat } = call;
  const answerBytes = Buffer.byteLength(input.answer);
  const outcome = await session.ask({
    role: 'The judge',
    label: `judge ${label}`,
    rubric: CLAUDE_RUBRIC,
    repeat,
    request: {
      model,
      thinking,
      // Generous but tied to the answer's length, because `max-cost` has to reckon with all of it.
      maxTokens: roomFor(700 + 80 * answer.length + 1.5 * answerBytes, model, thinking),
      system: RUBRIC,
      schema: VERDICT_SCHEMA,
      user: [
        JSON.stringify({
          passages: shownPassages(input.passages),
          history: shownHistory(input.history),
          query: input.query,
        }),
        JSON.stringify({ answer: Object.fromEntries(answer.map(({ text }, index) => [index + 1, text])) }),
      ],
    },
    usualTokens: 50 + 40 * answer.length + answerBytes / 3,
    read: (text) => readVerdicts(text, answer, passages),
    correction: (problem) =>
      `An earlier reply to this input was discarded: ${problem}. Judge the whole answer again, covering its sentences 1 to ${answer.length}.`,
  });
  if (!outcome.ok) return outcome;
  return { ok: true, judgement: outcome.value, thought: outcome.reply.thought, ms: outcome.reply.ms };
}
