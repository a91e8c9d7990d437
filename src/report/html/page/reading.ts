// Turns the view's numbers and offsets back into words, for one case at a time.
import type { Verdict } from '../../../model/claim.js';
import type { AnswerView, CaseView, PassageView, TextId, View } from '../view.js';
import type { Stretch } from './element.js';

export interface Passage {
  id: string;
  text: string;
}

/** The stretch is the claim's sentence in the answer. */
export interface Claim extends Stretch {
  verdict: Verdict;
  wording: string;
  evidence: (Stretch & { passage: number })[];
}

const SEVERITY: Readonly<Record<Verdict, number>> = { supported: 0, unsupported: 1, contradicted: 2 };

export const worstFirst = (claims: readonly Claim[]): Claim[] =>
  [...claims].sort((a, b) => SEVERITY[b.verdict] - SEVERITY[a.verdict]);

export const textOf = ({ texts }: View, id: TextId | undefined): string => (id === undefined ? '' : (texts[id] ?? ''));

export const nameOf = ({ variants }: View, { variant }: AnswerView): string => variants[variant]?.name ?? '';

export const readPassages = (view: View, passages: readonly PassageView[]): Passage[] =>
  passages.map(([id, text]) => ({ id, text: textOf(view, text) }));

export const passagesOf = (view: View, goldenCase: CaseView, answer: AnswerView | undefined): Passage[] =>
  readPassages(view, answer?.passages ?? goldenCase.passages);

export function claimsOf(view: View, answer: AnswerView): Claim[] {
  return answer.claims.map(([start, end, verdict, evidence, wording = [start, end]]) => ({
    start,
    end,
    verdict,
    wording: typeof wording === 'number' ? textOf(view, wording) : textOf(view, answer.text).slice(...wording),
    evidence: evidence.map(([passage, from, to]) => ({ passage, start: from, end: to })),
  }));
}
