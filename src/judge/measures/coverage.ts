import * as z from 'zod';
import { type Result, succeeded } from '../../model/attempt.js';
import { hasFacts } from '../../model/case.js';
import { isSupported, type JudgeInput } from '../../model/claim.js';
import type { MeasureName } from '../../model/marks.js';
import { type Mark, type MarkItem, markOf } from '../../model/result.js';
import type { AnswerInCase, Measurements } from '../judge.js';
import { type Sentence, splitSentences } from '../sentences.js';
import { shownHistory } from '../shown.js';
import { FACTS_PROMPT, factsOf, writtenFacts } from './facts.js';
import {
  ask,
  definePrompt,
  MATERIAL,
  type Measurer,
  miscount,
  numbered,
  type Reviewer,
  unknownSentence,
} from './measure.js';

const PROMPT = definePrompt(
  'The check of completeness and relevance',
  `You check what an assistant's answer covers. Whether the answer is true does not matter here; someone else checks that.

The input is a JSON object with any earlier turns as "history", the user's "query", the "answer", cut into numbered sentences, and the numbered "facts" that a complete answer states. There may be no facts.

# Facts

Give one entry in "facts" for every fact. Its "sentence" is the number of the answer sentence that states the fact, or 0 if the answer does not state it.

- A paraphrase, a translation or the same quantity written another way states it. So do several sentences together: give the first.
- The answer must give the fact's substance. It may leave out an incidental detail, but not the number, name or condition that is the point of the fact.
- Mentioning the subject is not stating the fact, and neither is stating something that conflicts with it.

# Relevance

"relevant" is true when the answer addresses what the user asked, read with the history, even if it is partial, wrong, long-winded, or corrects the question's premise. It is false when the answer is about something else, answers a different question, or only says things near the subject without responding to the query. "why" is one short, plain sentence that says what the answer is about.

${MATERIAL}`,
  z.strictObject({
    facts: z.array(z.strictObject({ fact: z.int(), sentence: z.int() })),
    why: z.string(),
    relevant: z.boolean(),
  }),
);

/** `number` is that of the answer sentence that states the fact, and 0 for none. */
function factItem(text: string, number: number, sentences: readonly Sentence[]): MarkItem {
  const found = sentences[number - 1];
  return found ? { text, ok: true, sentence: number, start: found.start, end: found.end } : { text, ok: false };
}

function factItems(
  facts: readonly string[],
  found: readonly { fact: number; sentence: number }[],
  sentences: readonly Sentence[],
): MarkItem[] {
  const stated = new Map(found.map(({ fact, sentence }) => [fact, sentence]));
  return facts.map((fact, index) => factItem(fact, stated.get(index + 1) ?? 0, sentences));
}

const completenessOf = (items: MarkItem[]): Measurements['measures'] =>
  items.length > 0 ? { completeness: markOf(items) } : {};

/** A refusal needs no request. In production nobody knows whether it was right, so there it gets no mark. */
function relevanceOfRefusal({ goldenCase: { query, answerable, trace } }: AnswerInCase): Mark | undefined {
  const reason = answerable ? 'It refuses a question that can be answered.' : 'It rightly refuses.';
  return trace ? undefined : markOf([{ text: query, ok: !answerable, reason }]);
}

type AskedQuestion = Pick<JudgeInput, 'query' | 'history'>;

function askCoverage(
  { query, history }: AskedQuestion,
  sentences: readonly Sentence[],
  facts: readonly string[],
  reviewer: Reviewer,
) {
  const input = {
    history: shownHistory(history),
    query,
    answer: numbered(sentences),
    facts: numbered(facts.map((text) => ({ text }))),
  };
  return ask(
    PROMPT,
    {
      input: [input],
      entries: 1 + Math.ceil(facts.length / 3),
      check(reply) {
        const entries = reply.facts.map(({ fact }) => fact);
        const stating = reply.facts.flatMap(({ sentence }) => sentence || []);
        return miscount('fact', entries, facts.length) ?? unknownSentence('the answer', stating, sentences.length);
      },
    },
    reviewer,
  );
}

async function takeCoverage(
  judged: AnswerInCase,
  wanted: readonly MeasureName[],
  reviewer: Reviewer,
  isRefusal = false,
): Promise<Result<Measurements>> {
  const { goldenCase, answer } = judged;
  const wantsRelevance = wanted.includes('relevance');
  const wantsFacts = wanted.includes('completeness') && hasFacts(goldenCase);
  const sentences = splitSentences(answer);
  const cover = async (facts: readonly string[]) =>
    !isRefusal && (facts.length > 0 || wantsRelevance) ? askCoverage(goldenCase, sentences, facts, reviewer) : null;

  const facts = wantsFacts ? await factsOf(goldenCase, reviewer) : succeeded([]);
  if (!facts.ok) {
    // Where nothing can be sent, as in a dry run, the request that would follow is still counted and priced.
    if (facts.code === 'no-key') await cover(writtenFacts(goldenCase));
    return facts;
  }
  const taken = await cover(facts.value);
  if (taken && !taken.ok) return taken;

  const items = factItems(facts.value, taken?.value.facts ?? [], sentences);
  const relevance = taken
    ? markOf([{ text: goldenCase.query, ok: taken.value.relevant, reason: taken.value.why.trim() }])
    : relevanceOfRefusal(judged);
  return succeeded({ measures: { ...completenessOf(items), ...(wantsRelevance && relevance && { relevance }) } });
}

/** Asks Claude which of the facts an answer states. */
export async function factsStated(
  question: AskedQuestion,
  answer: string,
  facts: readonly string[],
  reviewer: Reviewer,
): Promise<Result<MarkItem[]>> {
  const sentences = splitSentences(answer);
  const taken = await askCoverage(question, sentences, facts, reviewer);
  return taken.ok ? succeeded(factItems(facts, taken.value.facts, sentences)) : taken;
}

/**
 * A fact is stated when the answer, taken as a passage, supports it. One that someone wrote down always counts, while a
 * sentence of a reference may assert nothing.
 */
export async function factsStatedByWords(
  query: string,
  answer: string,
  facts: readonly string[],
  areWritten = true,
): Promise<MarkItem[]> {
  const { judgeOffline } = await import('../offline/judge.js');
  const sentences = splitSentences(answer);
  const passages = answer === '' ? [] : [{ id: 'answer', text: answer }];
  return facts.flatMap((fact) => {
    const parts = judgeOffline({ query, answer: fact, passages }).claims;
    if (parts.length === 0 && !areWritten) return [];
    const isStated = parts.length > 0 ? parts.every(isSupported) : answer.includes(fact);
    const at = parts[0]?.evidence[0]?.start ?? answer.indexOf(fact);
    return factItem(fact, isStated ? sentences.findIndex(({ end }) => end > at) + 1 : 0, sentences);
  });
}

/** Completeness and relevance share one small request, with no passages in it. */
export const coverage: Measurer = {
  rubric: `${PROMPT.rubric}${FACTS_PROMPT.rubric.replace('claude', '')}`,
  withClaude: (judged, wanted, reviewer) => takeCoverage(judged, wanted, reviewer, judged.claims.length === 0),
  beforeClaims: takeCoverage,

  offline: {
    names: ['completeness'],
    async take({ goldenCase, answer, claims }) {
      if (!hasFacts(goldenCase)) return {};
      const { query, expected_facts = [] } = goldenCase;
      // A refusal states nothing, whatever words it repeats.
      const said = claims.length > 0 ? answer : '';
      const items = await factsStatedByWords(query, said, writtenFacts(goldenCase), expected_facts.length > 0);
      return { measures: completenessOf(items) };
    },
  },
};
