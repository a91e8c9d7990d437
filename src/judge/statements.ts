// Asks whether answers state something. It needs no passages, so it is cheap, and it does not depend on a verdict.
import * as z from 'zod';
import { type Result, succeeded } from '../model/attempt.js';
import { isSupported } from '../model/claim.js';
import type { StatementSearch, Statings } from './judge.js';
import { ask, definePrompt, MATERIAL, miscount, numbered, type Reviewer, unknownSentence } from './measures/measure.js';
import { splitSentences } from './sentences.js';
import { shownHistory } from './shown.js';

const PROMPT = definePrompt(
  'The comparison of answers',
  `You compare an assistant's answers to one query. Say which of the answers make each statement. Whether a statement is true does not matter.

The input is a JSON object with any earlier turns as "history", the user's "query", the numbered "statements", and the "answers", whose sentences are numbered in one series.

Give one entry in "statements" for every statement. Its "sentences" has, for each answer that makes the statement, the number of the sentence that does. If several sentences of an answer make it together, give the first. Look at every answer, and each by itself.

- A paraphrase, a translation, the same quantity written another way, or the same assertion with a hedge makes it.
- Another number, name, date, unit, subject or polarity does not, and neither does a condition that changes when it holds.
- Mentioning the subject does not, nor does saying something weaker or more general that leaves its point out.

${MATERIAL}`,
  z.strictObject({ statements: z.array(z.strictObject({ statement: z.int(), sentences: z.array(z.int()) })) }),
);

export async function findStatementsWithClaude(
  { query, history, statements, answers }: StatementSearch,
  reviewer: Reviewer,
): Promise<Result<Statings>> {
  const sentences = answers.flatMap((answer, place) => splitSentences(answer).map(({ text }) => ({ text, place })));
  const shown = answers.map((): Record<number, string> => ({}));
  for (const [index, { text, place }] of sentences.entries()) Object.assign(shown[place] ?? {}, { [index + 1]: text });
  const input = {
    history: shownHistory(history),
    query,
    statements: numbered(statements.map((text) => ({ text }))),
    answers: shown,
  };
  const asked = await ask(
    PROMPT,
    {
      input: [input],
      entries: Math.ceil((statements.length * (4 + answers.length)) / 16),
      check: (reply) =>
        miscount(
          'statement',
          reply.statements.map(({ statement }) => statement),
          statements.length,
        ) ??
        unknownSentence(
          'the answers',
          reply.statements.flatMap((each) => each.sentences),
          sentences.length,
        ),
    },
    reviewer,
  );
  if (!asked.ok) return asked;
  const inOrder = asked.value.statements.toSorted((a, b) => a.statement - b.statement);
  return succeeded(
    inOrder.map((entry) => {
      const stating = entry.sentences.flatMap((number) => sentences[number - 1] ?? []);
      return answers.map((_, place) => stating.find((sentence) => sentence.place === place)?.text);
    }),
  );
}

/** The offline judge allows a paraphrase so much room that one short sentence would state nearly any other. */
const LEAST_SHARED_WORDS = 0.75;

/** An answer states something when, taken as a passage, it supports it, and has most of its words. */
export async function findStatementsByWords({
  query,
  statements,
  answers,
  isStrict,
}: StatementSearch): Promise<Statings> {
  const [{ judgeOffline }, { keysOf, substanceOf, termsOf }] = await Promise.all([
    import('./offline/judge.js'),
    import('./offline/terms.js'),
  ]);
  const hasItsWords = (answer: string, statement: string) => {
    const words = keysOf(termsOf(`${answer}\n\n${query}`));
    const needed = substanceOf(termsOf(statement));
    return needed.filter(({ key }) => words.has(key)).length >= (isStrict ? 1 : LEAST_SHARED_WORDS) * needed.length;
  };
  return statements.map((statement) =>
    answers.map((answer) => {
      const { claims } = judgeOffline({ query, answer: statement, passages: [{ id: 'answer', text: answer }] });
      const isStated = claims.length > 0 && claims.every(isSupported) && hasItsWords(answer, statement);
      return isStated ? (claims[0]?.evidence[0]?.text ?? answer) : undefined;
    }),
  );
}
