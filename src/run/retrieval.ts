import { type Case, isPlaceIn } from '../model/case.js';
import { mean } from '../model/figures.js';
import type { CaseResult, RetrievedPassage } from '../model/result.js';
import { holdsQuotation } from '../text/quotation.js';
import type { Answered } from './answer.js';

type Expectation = Pick<Case, 'expected_passages' | 'passages'>;

/** An entry of `expected_passages` with no space in it names a passage. Any other may be a passage's text, or part of it. */
const BARE_ID = /^[!-~]+$/;

const plain = (text: string): string => text.replace(/\s+/g, ' ').trim();

/**
 * The place of the first expected passage among those retrieved, from 0, or Infinity when there is none. Undefined when
 * that cannot be known: an id is expected whose text the case does not give, and a passage came without an id.
 */
export function placeOfExpected(
  { expected_passages: expected, passages = [] }: Expectation,
  retrieved: readonly RetrievedPassage[],
  k: number,
): number | undefined {
  const written = passages.filter(({ id }) => expected.includes(id));
  const texts = new Set([...expected, ...written.map(({ text }) => text)].map(plain).filter(Boolean));
  // The case's own P2 means "my second passage". Whatever a pipeline calls P2, only the text can tell if it is that one.
  const ids = expected.filter((id) => !isPlaceIn(passages, id));
  const quotations = expected.filter((entry) => !written.some(({ id }) => id === entry));
  const isExpected = ({ id, text, unnamed }: RetrievedPassage) =>
    (!unnamed && ids.includes(id)) ||
    texts.has(plain(text)) ||
    quotations.some((quotation) => holdsQuotation(text, quotation));
  const top = retrieved.slice(0, k);
  const place = top.findIndex(isExpected);
  if (place !== -1) return place;
  const lacksText = expected.some((id) => BARE_ID.test(id) && !written.some((passage) => passage.id === id));
  return lacksText && top.some(({ unnamed }) => unnamed) ? undefined : Number.POSITIVE_INFINITY;
}

/** How often, over a case's repeats, an expected passage was retrieved. */
export function retrievalOf(goldenCase: Expectation, answers: readonly Answered[], k: number): CaseResult['retrieval'] {
  if (goldenCase.expected_passages.length === 0) return undefined;
  const places = answers.flatMap(({ retrieved }) => (retrieved ? [placeOfExpected(goldenCase, retrieved, k)] : []));
  if (places.length === 0 || !places.every((place) => place !== undefined)) return undefined;
  const shareWithin = (top: number) => mean(places.map((place) => Number(place < top)));
  return { first: shareWithin(1), in_top_k: shareWithin(k) };
}
