import { type LoggedPassage, toPassages } from '../input/documents.js';
import { firstOf } from '../input/plain.js';
import type { Turn } from '../model/case.js';
import type { Answering } from './answer.js';
import { exchangeIn } from './content.js';
import { splitPrompt } from './prompt-context.js';

/** The user's own words, where the app put them into a template with the evidence. */
function withoutTemplate(prompt: string, { steps }: Answering, evidence: readonly LoggedPassage[]): string {
  const { context, rest } = splitPrompt(prompt);
  const pasted = evidence.flatMap(({ text }) =>
    text !== undefined && text.length > 20 && rest.includes(text) ? text : [],
  );
  if (context.length + pasted.length === 0) return prompt;
  const left = pasted.reduce((text, each) => text.replaceAll(each, ''), rest).trim();
  const retriever = steps.find(({ kind }) => kind === 'retriever');
  const searched = retriever && exchangeIn({ input: retriever.input, output: undefined })?.query;
  return searched !== undefined && left.includes('\n') && left.includes(searched) ? searched : left || prompt;
}

/** The system prompt is the app's and not the conversation's, and context in an earlier prompt is that turn's evidence. */
export function toHistory(turns: readonly Turn[]): Turn[] {
  return turns.flatMap((turn) => {
    if (turn.role !== 'user') return turn.role === 'system' ? [] : turn;
    const { context, rest } = splitPrompt(turn.content);
    return context.length === 0 ? turn : { ...turn, content: rest, passages: toPassages(context) };
  });
}

/** What the app was asked, or failing that what the model was. */
export function findQuestion(
  answering: Answering,
  evidence: readonly LoggedPassage[],
): { query: string | undefined; history: Turn[] } {
  const { wrappers, call, steps } = answering;
  // Some instrumentations give a later call only the messages that are new.
  const askers = [...wrappers, ...(call ? [call] : []), ...steps.filter(({ kind }) => kind === 'llm').reverse()];
  const retrievers = steps
    .filter(({ kind }) => kind === 'retriever')
    .map(({ input }) => ({ input, output: undefined }));
  const asked = firstOf([...askers, ...retrievers], exchangeIn);
  const [own = [], sent = []] = [asked, call && exchangeIn(call)].map((exchange) => toHistory(exchange?.history ?? []));
  return {
    query: asked && withoutTemplate(asked.query, answering, evidence),
    history: sent.length >= own.length ? sent : own,
  };
}
