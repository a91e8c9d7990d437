// What report.html carries for its script. A text is stored once, and everything else points at it or into it.
import type { Verdict } from '../../model/claim.js';

/** A place in `View.texts`. */
export type TextId = number;

export type PassageView = [id: string, text: TextId];

/** `passage` counts from 0, in the passages that the answer was judged against. */
export type EvidenceView = [passage: number, start: number, end: number];

/** A text of its own, or the stretch of the answer that says it word for word. */
export type Wording = TextId | [start: number, end: number];

/** `start` and `end` are the sentence's. `wording` is left out when the claim is that whole sentence. */
export type ClaimView = [start: number, end: number, verdict: Verdict, evidence: EvidenceView[], wording?: Wording];

/** An answer's worst verdict, or why it has none. `abstained` is a refusal where that is the right answer. */
export type Outcome = Verdict | 'refused' | 'abstained' | 'error';

export interface AnswerView {
  /** A place in `View.variants`. */
  variant: number;
  outcome: Outcome;
  /** The answer's place among all that need a look, worst first. */
  rank?: number;
  score: number | null;
  text?: TextId;
  claims: ClaimView[];
  /** The judge's summary, or the error. */
  account: TextId;
  /** When present, these replace the case's. */
  passages?: PassageView[];
  isNew?: true;
  isMiss?: true;
  badges?: TextId[];
  remarks?: TextId[];
  /** Each repeat's score, or null for a refusal, when there are several. */
  repeats?: (number | null)[];
}

export interface CaseView {
  id: string;
  query: string;
  tags: string[];
  passages: PassageView[];
  /** Passages' ids, or their texts. */
  expected?: TextId[];
  isUnanswerable?: true;
  waive?: string;
  file: TextId;
  /** The file's address on the web, without the line. */
  url?: TextId;
  line: number;
  answers: AnswerView[];
}

export interface View {
  variants: { name: string; gated: boolean; ran: boolean }[];
  cases: CaseView[];
  texts: string[];
  k: number;
  minCaseScore: number | null;
}
