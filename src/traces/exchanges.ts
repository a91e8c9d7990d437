// Apps often give a whole conversation one id. Each exchange in it is a case of its own.
import { quotes } from '../input/documents.js';
import { grouped } from '../model/grouped.js';
import { answerIn, exchangeIn } from './content.js';
import { rankOf } from './rank.js';
import type { Span } from './span.js';
import { Trace } from './trace.js';

/** The id of one exchange among several that share an id. `exchange` is any text that tells it from the others. */
export const exchangeId = (sharedId: string, exchange: string): string =>
  `${sharedId}#${rankOf(exchange).toString(36)}`;

const retrieves = ({ kind }: Span): boolean => kind === 'retriever' || kind === 'tool';

/**
 * One trace for each root, where every root was asked a question and answered it, and several retrieved for theirs.
 * Otherwise the roots are steps of one exchange, as they are when one is given what another wrote.
 */
export function splitIntoExchanges(trace: Trace): Trace[] {
  const records = trace.spans.filter(({ id }) => id === undefined);
  const spans = trace.spans.filter(({ id }) => id !== undefined);
  if (spans.filter((span) => trace.isRoot(span)).length < 2) return [trace];
  const trees = grouped(spans, (span) => trace.ancestorsOf(span)[0] ?? span);
  let lastAnswer: string | undefined;
  for (const root of trees.keys()) {
    const [query, answer] = [exchangeIn(root)?.query, answerIn(root.output)];
    const isAnswered = answer !== undefined || root.hasFailed;
    const goesOn = lastAnswer !== undefined && quotes({ text: query }, { text: lastAnswer });
    if (root.kind !== 'other' || query === undefined || !isAnswered || goesOn) return [trace];
    lastAnswer = answer;
  }
  const exchanges = [...trees.values()];
  const questions = new Set([...trees.keys()].map((root) => exchangeIn(root)?.query));
  if (questions.size < 2 || exchanges.filter((tree) => tree.some(retrieves)).length < 2) return [trace];
  // What the tool recorded of the whole trace describes every exchange, but has the words and the time of only one.
  const labels = records.map((record) => ({ ...record, input: undefined, output: undefined, start: undefined }));
  return exchanges.map((tree) => new Trace([...labels, ...tree]));
}
