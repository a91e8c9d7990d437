import { roomFor } from '../claude/request.js';
import type { Session } from '../claude/session.js';
import { type Result, succeeded } from '../model/attempt.js';
import type { Passage } from '../model/case.js';
import type { JudgeInput } from '../model/claim.js';
import type { JudgeCall, TimedJudgement } from './judge.js';
import { CLAUDE_RUBRIC, HISTORY_AND_FIELDS, RUBRIC, VERDICT_SCHEMA } from './rubric.js';
import { numberPassages, piecesOf, piecesOfMetadata, splitSentences } from './sentences.js';
import { shownHistory, shownPassages } from './shown.js';
import { readVerdicts } from './verdicts.js';

const hasFields = (passage: Passage): boolean =>
  piecesOfMetadata(passage).length > 0 || piecesOf(passage.text)[0]?.field !== undefined;

/** Judges one answer with one request. An answer with no words in it needs none. */
export async function judgeWithClaude(
  session: Session,
  input: JudgeInput,
  call: JudgeCall & { model: string; thinking: boolean },
): Promise<Result<TimedJudgement>> {
  const answer = splitSentences(input.answer);
  if (answer.length === 0) {
    return succeeded({ claims: [], reasoning: 'The answer is empty.', thought: false, ms: null });
  }
  const { passages, query } = input;
  const history = shownHistory(input.history);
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
      system: history || passages.some(hasFields) ? `${RUBRIC}\n\n${HISTORY_AND_FIELDS}` : RUBRIC,
      schema: VERDICT_SCHEMA,
      user: [
        JSON.stringify({ passages: shownPassages(passages), history, query }),
        JSON.stringify({ answer: Object.fromEntries(answer.map(({ text }, index) => [index + 1, text])) }),
      ],
    },
    usualTokens: 50 + 40 * answer.length + answerBytes / 3,
    read: (text) => readVerdicts(text, answer, numberPassages(passages)),
    correction: (problem) =>
      `An earlier reply to this input was discarded: ${problem}. Judge the whole answer again, covering its sentences 1 to ${answer.length}.`,
  });
  if (!outcome.ok) return outcome;
  return succeeded({ ...outcome.value, thought: outcome.reply.thought, ms: outcome.reply.ms });
}
