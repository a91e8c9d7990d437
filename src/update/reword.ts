// Brings an expectation up to date with the sentence that it came from.
import { diffArrays } from 'diff';
import * as z from 'zod';
import { ask, definePrompt, MATERIAL, type Reviewer } from '../judge/measures/measure.js';
import { type Result, succeeded } from '../model/attempt.js';
import type { JudgeInput } from '../model/claim.js';
import type { StaleExpectation } from '../model/stale.js';
import { isSupported } from '../promote/expected-facts.js';
import { indexOfWords, splitWords } from '../text/quotation.js';

const PROMPT = definePrompt(
  'The update of an expected fact',
  `A test expects an assistant's answer to state a fact. The sentence of the documents that the fact came from has been edited, and the test must follow.

The input is a JSON object with the user's "query", the "fact" as it is, and the source sentence "before" and "after" the edit.

Write the "fact" as it must now read. Change only what the edit changed, and keep its other words, its language and its level of detail. Add nothing that the edit did not. If the edited sentence no longer says anything on the fact's point, leave "fact" empty.

${MATERIAL}`,
  z.strictObject({ fact: z.string() }),
);

/** The words of `after` that stand where `before` has the quotation. Undefined if it is no quotation of `before`. */
export function carryEdit({
  expected,
  before,
  after,
}: Pick<StaleExpectation, 'expected' | 'before' | 'after'>): string | undefined {
  const [quoted, earlier, current] = [splitWords(expected), splitWords(before), splitWords(after)];
  const first = indexOfWords(earlier, quoted);
  if (first === -1) return undefined;
  if (quoted.length === earlier.length) return after;

  // For each word of `before`, the words of `after` that are it, or that replace the run that it is in.
  const places: { start: number; end: number }[] = [];
  const parts = diffArrays(earlier, current, { comparator: (a, b) => a.key === b.key });
  let at = 0;
  for (const [index, { added, removed, count }] of parts.entries()) {
    const replacing = removed && parts[index + 1]?.added ? (parts[index + 1]?.count ?? 0) : 0;
    for (let word = 0; word < count && !added; word++) {
      places.push(removed ? { start: at, end: at + replacing } : { start: at + word, end: at + word + 1 });
    }
    if (!removed) at += count;
  }
  const words = current.slice(places[first]?.start, places[first + quoted.length - 1]?.end);
  const [head, tail] = [words[0], words.at(-1)];
  if (!head || !tail) return undefined;
  // The quotation keeps its own capital and its own full stop.
  const opening = head.key === quoted[0]?.key ? quoted[0].written : head.written;
  return (
    expected.slice(0, quoted[0]?.start) + opening + after.slice(head.end, tail.end) + expected.slice(quoted.at(-1)?.end)
  );
}

const failed = (error: string): Result<string> => ({ ok: false, error });

/** The new wording, where code can tell it: a quotation takes the edit over, and a passage is its source. */
export function rewordByCode(stale: StaleExpectation): string | undefined {
  const carried = carryEdit(stale);
  if (carried !== undefined && carried !== stale.expected) return carried;
  return stale.field === 'expected_passages' || stale.field === 'passages' ? stale.after : undefined;
}

/** The new wording of a fact that does not quote its source, checked against the passages. */
export async function rewordWithClaude(
  { expected: fact, before, after }: StaleExpectation,
  question: Omit<JudgeInput, 'answer'>,
  reviewer: Reviewer,
): Promise<Result<string>> {
  const { query } = question;
  const reply = await ask(
    PROMPT,
    { input: [{ query, fact, before, after }], entries: 2, check: () => undefined },
    reviewer,
  );
  if (!reply.ok) return reply;
  const reworded = reply.value.fact.trim();
  if (reworded === '' || reworded === fact)
    return failed('Claude found no new wording for it in its source. Edit it yourself.');
  const checked = await isSupported(reworded, question, reviewer);
  if (!checked.ok) return checked;
  return checked.value
    ? succeeded(reworded)
    : failed("The passages do not support Claude's new wording. Edit it yourself.");
}
