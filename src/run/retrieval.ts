import type { Case, Passage } from '../model/case.js';
import { mean } from '../model/figures.js';
import type { CaseResult } from '../model/result.js';
import type { Answered } from './sample.js';

type Expectation = Pick<Case, 'expected_passages' | 'passages'>;

/** An entry of `expected_passages` with no space in it names a passage. Any other may be a passage's text. */
const BARE_ID = /^[!-~]+$/;

const plain = (text: string): string => text.replace(/\s+/g, ' ').trim();

/**
 * The place of the first expected passage among those retrieved, from 0, or Infinity when there is none. Undefined when
 * that cannot be known: an id is expected whose text the case does not give, and a passage came without an id.
 */
export function placeOfExpected(
  { expected_passages: expected, passages = [] }: Expectation,
  { retrieved = [], unnamed = [] }: Pick<Answered, 'retrieved' | 'unnamed'>,
  k: number,
): number | undefined {
  const written = passages.filter(({ id }) => expected.includes(id));
  const texts = new Set([...expected, ...written.map(({ text }) => text)].map(plain).filter(Boolean));
  // The case's own P2 means "my second passage". Whatever a pipeline calls P2, only the text can tell if it is that one.
  const ids = expected.filter((id) => !(/^P\d+$/.test(id) && passages[Number(id.slice(1)) - 1]?.id === id));
  const isExpected = ({ id, text }: Passage, place: number) =>
    (!unnamed.includes(place) && ids.includes(id)) || texts.has(plain(text));
  const place = retrieved.slice(0, k).findIndex(isExpected);
  if (place !== -1) return place;
  const lacksText = expected.some((id) => BARE_ID.test(id) && !written.some((passage) => passage.id === id));
  return lacksText && unnamed.some((each) => each < k) ? undefined : Number.POSITIVE_INFINITY;
}

/** How often, over a case's repeats, an expected passage was retrieved. */
export function retrievalOf(goldenCase: Expectation, answers: readonly Answered[], k: number): CaseResult['retrieval'] {
  if (goldenCase.expected_passages.length === 0) return undefined;
  const places = answers.filter(({ retrieved }) => retrieved).map((each) => placeOfExpected(goldenCase, each, k));
  if (places.length === 0 || !places.every((place) => place !== undefined)) return undefined;
  const shareWithin = (top: number) => mean(places.map((place) => Number(place < top)));
  return { first: shareWithin(1), in_top_k: shareWithin(k) };
}
