import { splitSentences } from '../judge/sentences.js';
import { type Case, isPlaceIn } from '../model/case.js';
import { mean } from '../model/figures.js';
import type { CaseResult, RetrievedPassage } from '../model/result.js';
import { holdsCopyEdit, keySentences, overlap } from '../text/copy-edits.js';
import { holdsQuotation, isBareId, isQuotable } from '../text/quotation.js';
import { oneLine } from '../text/wording.js';
import type { Answered } from './answer.js';

type Expectation = Pick<Case, 'query' | 'expected_facts' | 'expected_passages' | 'passages'>;

/** Chunks that are cut differently hold the same content when they share this much of the shorter one. */
const LEAST_OVERLAP = 0.5;
const MOST_KEY_SENTENCES = 5;

/** Whether a passage has this id, or is a chunk of the document that has: `faq.md#3` is a part of `faq.md`. */
const isNamed = ({ id, metadata, unnamed }: RetrievedPassage, name: string): boolean =>
  metadata?.source === name || (!unnamed && (id === name || id.startsWith(`${name}#`)));

/** Tests passages for the content of an expected text, however it has been copy-edited or cut into chunks since. */
function contentTest(expected: string, { query, expected_facts: facts = [] }: Expectation): (text: string) => boolean {
  const sentences = splitSentences(expected).map(({ text }) => text);
  // Of several sentences, the one that answers the question decides: the others may stand on many pages.
  const keys = sentences.length > 1 ? keySentences(sentences, [query, ...facts].join(' ')) : sentences;
  const holdsKey = (text: string, key: string) =>
    holdsQuotation(text, key) || holdsCopyEdit(text, key, query) || (isQuotable(text) && holdsQuotation(key, text));
  if (keys.length > 0 && keys.length <= MOST_KEY_SENTENCES) return (text) => keys.some((key) => holdsKey(text, key));
  return (text) => holdsQuotation(text, expected) || (isQuotable(text) && overlap(text, expected) >= LEAST_OVERLAP);
}

/**
 * The place of the first expected passage among those retrieved, from 0, or Infinity when there is none. Undefined when
 * that cannot be known: an id is expected whose text the case does not give, and a passage came without an id.
 */
export function placeOfExpected(
  expectation: Expectation,
  retrieved: readonly RetrievedPassage[],
  k: number,
): number | undefined {
  const { expected_passages: expected, passages = [] } = expectation;
  const top = retrieved.slice(0, k);
  const written = passages.filter(({ id }) => expected.includes(id));
  const unwritten = expected.filter((entry) => !written.some(({ id }) => id === entry));
  // The case's own P2 means "my second passage". Whatever a pipeline calls P2, only the text can tell if it is that one.
  const ids = expected.filter((id) => !isPlaceIn(passages, id));
  // Where passages go by their titles, "Refund policy" is one of those, and a page that mentions it is not that page.
  const areIdsTitles = top.some(({ id, unnamed }) => !unnamed && !isBareId(id));
  const isTitle = (entry: string) => areIdsTitles && !isQuotable(entry) && !/[.!?。]$/.test(entry);
  const texts = [
    ...unwritten.filter((entry) => !isBareId(entry) && !isTitle(entry)),
    ...written.map(({ text }) => text),
  ];
  const wholes = new Set([...expected, ...texts].map(oneLine).filter(Boolean));
  let tests: ((text: string) => boolean)[] | undefined;

  const place = top.findIndex((passage) => {
    if (ids.some((id) => isNamed(passage, id)) || wholes.has(oneLine(passage.text))) return true;
    tests ??= texts.map((text) => contentTest(text, expectation));
    return tests.some((holds) => holds(passage.text));
  });
  if (place !== -1) return place;
  return unwritten.some(isBareId) && top.some(({ unnamed }) => unnamed) ? undefined : Number.POSITIVE_INFINITY;
}

/** How often, over a case's repeats, an expected passage was retrieved. */
export function retrievalOf(goldenCase: Expectation, answers: readonly Answered[], k: number): CaseResult['retrieval'] {
  if (goldenCase.expected_passages.length === 0) return undefined;
  const places = answers.flatMap(({ retrieved }) => (retrieved ? [placeOfExpected(goldenCase, retrieved, k)] : []));
  if (places.length === 0 || !places.every((place) => place !== undefined)) return undefined;
  const shareWithin = (top: number) => mean(places.map((place) => Number(place < top)));
  return { first: shareWithin(1), in_top_k: shareWithin(k) };
}
