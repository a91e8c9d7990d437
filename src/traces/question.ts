// The user's question and the turns before it, without the template that an app put around them.
import { type LoggedPassage, toPassages } from '../input/documents.js';
import type { Exchange } from '../input/messages.js';
import { firstOf } from '../input/plain.js';
import type { Turn } from '../model/case.js';
import type { Answering } from './answer.js';
import { exchangeIn } from './content.js';
import { promptOf, typedByUser } from './evidence/prompt.js';
import { isTemplate, splitPrompt } from './evidence/prompt-marks.js';
import type { Span } from './span.js';

const SHORTEST_PASTED = 20;

const pastedIn = (prompt: string, evidence: readonly LoggedPassage[]): string[] =>
  evidence.flatMap(({ text = '' }) => (text.length > SHORTEST_PASTED && prompt.includes(text) ? text : []));

function withoutTemplate(prompt: string, { steps }: Answering, evidence: readonly LoggedPassage[]): string {
  const { rest } = splitPrompt(prompt);
  const left = pastedIn(rest, evidence)
    .reduce((text, each) => text.replaceAll(each, ''), rest)
    .trim();
  const retriever = steps.find(({ kind }) => kind === 'retriever');
  const searched = retriever && exchangeIn({ input: retriever.input, output: undefined })?.query;
  return searched !== undefined && left.includes('\n') && left.includes(searched) ? searched : left || prompt;
}

type Asked = Pick<Exchange, 'query' | 'history'>;

/** A ReAct agent hands each tool's result to the model as a message from the user. */
const OBSERVATION = /^\s*Observation:/;

/** The exchange that began at a turn of this one's history. */
const goingBackTo = ({ history }: Asked, at: number): Asked => ({
  query: history[at]?.content ?? '',
  history: history.slice(0, at),
});

function askedIn(span: Pick<Span, 'input' | 'output'>): Asked | undefined {
  const exchange = exchangeIn(span);
  if (exchange === undefined || !OBSERVATION.test(exchange.query)) return exchange;
  const at = exchange.history.findLastIndex(({ role, content }) => role === 'user' && !OBSERVATION.test(content));
  return at < 0 ? undefined : goingBackTo(exchange, at);
}

/** What follows the user's question in a model's messages is the app's own work, and no earlier turn. */
function before(query: string, sent: Asked | undefined): Asked | undefined {
  if (sent === undefined || sent.query.includes(query)) return sent;
  const at = sent.history.findLastIndex(({ role, content }) => role === 'user' && content === query);
  return at < 0 ? sent : goingBackTo(sent, at);
}

/** Leaves out the system prompt, which is the app's. Context in an earlier template is that turn's evidence. */
export function toHistory(turns: readonly Turn[], isFilledIn: (text: string) => boolean = () => false): Turn[] {
  return turns.flatMap((turn) => {
    if (turn.role === 'system') return [];
    if (turn.role !== 'user' || !isFilledIn(turn.content)) return turn;
    const { context, rest } = splitPrompt(turn.content);
    return context.length === 0 ? turn : { ...turn, content: rest, passages: toPassages(context) };
  });
}

/**
 * What the app was asked, or failing that what the model was. With `trustsMarks`, the user has said that the prompt
 * holds the evidence.
 */
export function findQuestion(
  answering: Answering,
  evidence: readonly LoggedPassage[] | undefined,
  trustsMarks = false,
): { query: string | undefined; history: Turn[] } {
  const { wrappers, call, steps } = answering;
  // Some instrumentations give a later call only the messages that are new.
  const askers = [...wrappers, ...(call ? [call] : []), ...steps.filter(({ kind }) => kind === 'llm').reverse()];
  const retrievers = steps
    .filter(({ kind }) => kind === 'retriever')
    .map(({ input }) => ({ input, output: undefined }));
  const asked = firstOf([...askers, ...retrievers], askedIn);
  if (asked === undefined) return { query: undefined, history: [] };

  const { system, user } = promptOf(call);
  const isFilledIn = (text: string) => trustsMarks || isTemplate(text, system.join('\n'));
  const holdsEvidence = (text: string) => pastedIn(text, evidence ?? []).length > 0;
  const isTyped = !trustsMarks && asked.query === typedByUser(answering);
  const hasTemplate = holdsEvidence(asked.query) || (!isTyped && isFilledIn(asked.query));
  // An app whose evidence comes another way fills in no messages, so marks in the earlier ones are the user's.
  const fillsMessages = trustsMarks || evidence === undefined || holdsEvidence(user) || hasTemplate;
  const typedEarlier = new Set(isTyped ? asked.history.map(({ content }) => content) : []);
  const wasFilledIn = (text: string) => fillsMessages && !typedEarlier.has(text) && isFilledIn(text);
  const [own = [], sent = []] = [asked, call && before(asked.query, askedIn(call))].map((exchange) =>
    toHistory(exchange?.history ?? [], wasFilledIn),
  );
  return {
    query: hasTemplate ? withoutTemplate(asked.query, answering, evidence ?? []) : asked.query,
    history: sent.length >= own.length ? sent : own,
  };
}
