// What the parts of an open case share.
import type { AnswerView, CaseView, ClaimView, EvidenceView, PassageView, Reading, View } from '../../view.js';
import type { Review } from '../review/review.js';

/** Some claims of an answer, or of the base's answer to the same case. With none, only its passages are shown. */
export interface Choice {
  answer: AnswerView;
  reading: Reading;
  claims: readonly ClaimView[];
}

export interface Stage {
  view: View;
  goldenCase: CaseView;
  review: Review;
  /** Makes a control show the evidence for a choice when it is pressed. */
  offer<Control extends HTMLElement>(control: Control, choice: Choice): Control;
  /** Shows the evidence for an offered control, and leaves the focus where it is. */
  preview(control: HTMLElement): void;
  /** Calls `show` now, and whenever the review changes while this case is open. */
  follow(show: () => void): void;
}

export const passagesOf = (reading: Reading | undefined, goldenCase: CaseView): PassageView[] =>
  reading?.passages ?? goldenCase.passages;

export const wordingOf = ({ wording, start, end }: ClaimView, { text }: Reading): string =>
  wording ?? text.slice(start, end);

/** The claims that the same sentence makes. */
export const siblingsOf = ({ start }: ClaimView, { claims }: Reading): ClaimView[] =>
  claims.filter((claim) => claim.start === start);

/** Evidence in a passage's metadata has no place in its text. */
export const isMetadata = ({ start, end, field }: EvidenceView): boolean => field !== undefined && start === end;

export function wordsAt(evidence: EvidenceView, passages: readonly PassageView[]): string {
  const { text = '', metadata = [] } = passages[evidence.passage] ?? {};
  if (!isMetadata(evidence)) return text.slice(evidence.start, evidence.end);
  return metadata.find(({ name }) => name === evidence.field)?.value ?? '';
}
