import * as z from 'zod';
import type { Result } from '../../model/attempt.js';
import type { Case } from '../../model/case.js';
import { splitSentences } from '../sentences.js';
import { shownHistory } from '../shown.js';
import { ask, definePrompt, MATERIAL, numbered, type Reviewer, unknownSentence } from './measure.js';

export const FACTS_PROMPT = definePrompt(
  'The reading of the reference',
  `A team tests an assistant against reference answers. List the facts of one reference answer that another answer must state to be complete.

The input is a JSON object with any earlier turns as "history", the user's "query", and the "reference", cut into numbered sentences.

- Keep what answers the query. Leave out background, asides, examples that merely illustrate, pleasantries and repetitions.
- Write each fact as one short sentence that stands alone, in the reference's language, with its numbers and names. Give the number of the reference sentence that states it. Add nothing of your own.
- Most references have one to five such facts. Never list more than twelve: join closely related details instead.
- A bare reference such as "35" or "No" is one fact. Read it with the query, and write it out in full.
- If the reference declines to answer or only asks a question, list no facts.

${MATERIAL}`,
  z.strictObject({ facts: z.array(z.strictObject({ sentence: z.int(), fact: z.string() })) }),
);

/** With no model to pick the facts out of a reference, each of its sentences is one. */
export const writtenFacts = ({ expected_facts = [], reference = '' }: Case): string[] =>
  expected_facts.length > 0 ? expected_facts : splitSentences(reference).map(({ text }) => text);

/** A reference is read once: every variant and repeat makes the same request, and so is held to the same facts. */
export async function factsOf(goldenCase: Case, reviewer: Reviewer): Promise<Result<string[]>> {
  const { id, query, history, expected_facts = [], reference = '' } = goldenCase;
  const sentences = splitSentences(reference);
  if (expected_facts.length > 0 || sentences.length === 0) return { ok: true, value: expected_facts };
  const taken = await ask(
    FACTS_PROMPT,
    {
      input: [{ history: shownHistory(history), query, reference: numbered(sentences) }],
      entries: Math.min(12, sentences.length + 1),
      check: ({ facts }) =>
        facts.some(({ fact }) => fact.trim() === '')
          ? 'a fact is empty'
          : unknownSentence(
              'the reference',
              facts.map(({ sentence }) => sentence),
              sentences.length,
            ),
    },
    { ...reviewer, label: id, repeat: 0 },
  );
  return taken.ok ? { ok: true, value: taken.value.facts.map(({ fact }) => fact.trim()) } : taken;
}
