// The chat protocols whose replies are read without any paths. Each lists its good endings, and appends its deltas.
import { BadReply } from '../../protocol.js';
import { CUT_SHORT, checkReason } from '../endings.js';
import type { Events } from '../events.js';
import { aiSdk } from './ai-sdk.js';
import { anthropic } from './anthropic.js';
import { type Dialect, type DialectReply, finalAnswer, piecesAt } from './dialect.js';
import { openAiChat } from './openai-chat.js';
import { openAiResponses } from './openai-responses.js';

const gemini: Dialect = (events) => {
  const answerPath = 'candidates.0.content.parts.text';
  if (events.values('candidates.0.content.parts').length === 0) return undefined;
  const reason = events.texts('candidates.0.finishReason').at(-1);
  if (events.isStream && reason === undefined) throw new BadReply(CUT_SHORT);
  checkReason(reason, ['stop']);
  return { answer: finalAnswer(piecesAt(events, answerPath, 'candidates.0.content.parts.functionCall')), answerPath };
};

const ollama: Dialect = (events) => {
  const answerPath = ['message.content', 'response'].find((path) => events.texts(path).length > 0);
  if (!answerPath || ['model', 'created_at', 'done'].some((key) => events.values(key).length === 0)) return undefined;
  if (!events.values('done').includes('true')) throw new BadReply(CUT_SHORT);
  checkReason(events.texts('done_reason').at(-1), ['stop']);
  return { answer: finalAnswer(piecesAt(events, answerPath, 'message.tool_calls')), answerPath };
};

const DIALECTS: readonly Dialect[] = [openAiChat, openAiResponses, anthropic, aiSdk, gemini, ollama];

export function readDialect(events: Events): DialectReply | undefined {
  for (const dialect of DIALECTS) {
    const reply = dialect(events);
    if (reply) return reply;
  }
  return undefined;
}
