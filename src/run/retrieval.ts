import type { Case, Passage } from '../model/case.js';
import { mean } from '../model/figures.js';
import type { CaseResult } from '../model/result.js';
import type { Answered } from './sample.js';

/** How often, over a case's repeats, an expected passage was retrieved. */
export function retrievalOf(
  { expected_passages }: Case,
  answers: readonly Answered[],
  k: number,
): CaseResult['retrieval'] {
  const lists = answers.map(({ retrieved }) => retrieved).filter((list) => list !== undefined);
  if (lists.length === 0 || expected_passages.length === 0) return undefined;
  const isExpected = ({ id, text }: Passage) => expected_passages.includes(id) || expected_passages.includes(text);
  const shareWithin = (top: number) => mean(lists.map((list) => Number(list.slice(0, top).some(isExpected))));
  return { first: shareWithin(1), in_top_k: shareWithin(k) };
}
