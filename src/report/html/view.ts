// What report.html carries for its script. In the file, `Text` is a reference, so that a text is there only once.
import type { Turn } from '../../model/case.js';
import type { Claim, Verdict } from '../../model/claim.js';
import type { MarkName } from '../../model/marks.js';
import type { MarkItem } from '../../model/result.js';

/** A place in `StoredView.texts`. */
export interface TextReference {
  $: number;
}

export interface Stretch {
  start: number;
  end: number;
}

export interface PassageView<Text = string> {
  id: string;
  text: Text;
  metadata?: { name: string; value: Text }[];
  /** It was retrieved without an id, so `id` is only its place. */
  isUnnamed?: true;
  /** Set on evidence that was not retrieved for this question. */
  from?: 'earlier turn' | 'acceptance';
  /** Why an acceptance was made. */
  reason?: Text;
}

export interface EvidenceView extends Stretch {
  /** Counts from 0, in the passages that the answer was judged against. */
  passage: number;
  field?: string;
}

/** The stretch is the claim's sentence in the answer. */
export interface ClaimView<Text = string> extends Stretch {
  verdict: Verdict;
  /** Left out when the claim is its whole sentence. */
  wording?: Text;
  evidence: EvidenceView[];
  severity?: Claim['severity'];
  reason?: Text;
  closest?: EvidenceView;
  accepted?: Text;
}

export interface MarkView<Text = string> {
  name: MarkName;
  items: (Pick<MarkItem, 'ok' | 'start' | 'end'> & { text: Text; reason?: Text })[];
}

/** An answer and the judge's reading of it, in this run or on the base. */
export interface Reading<Text = string> {
  /** Null for an error. */
  score: number | null;
  text: Text;
  claims: ClaimView<Text>[];
  /** When present, these replace the case's. */
  passages?: PassageView<Text>[];
}

export type Shift = 'newly flawed' | 'newly refused' | 'fixed';

export interface AnswerView<Text = string> extends Reading<Text> {
  variant: string;
  /** The answer's place among all that need a look, worst first. */
  rank?: number;
  /** The judge's summary, or the error. */
  account: Text;
  marks?: MarkView<Text>[];
  base?: Reading<Text>;
  shift?: Shift;
  /** The keys of the figures in which it is worse than the base's answer. */
  worseIn?: string[];
  isMiss?: true;
  breaksLimit?: true;
  remarks?: Text[];
  /** Each repeat's score, or null for a refusal, when there are several. */
  repeats?: (number | null)[];
}

export interface CaseView<Text = string> {
  id: string;
  query: Text;
  tags: string[];
  history?: { role: Turn['role']; content: Text; passages?: PassageView<Text>[] }[];
  vars?: { name: string; value: Text }[];
  /** All the evidence: the case's own passages, then those of earlier turns, then its acceptances. */
  passages: PassageView<Text>[];
  /** Passages' ids, or their texts. */
  expected?: Text[];
  facts?: Text[];
  reference?: Text;
  isUnanswerable?: true;
  isAdded?: true;
  waive?: string;
  file: Text;
  /** The file's address on the web, without the line. */
  url?: Text;
  line: number;
  trace?: { id: string; time?: string; url?: string };
  /** In the order of `View.variants`. */
  answers: AnswerView<Text>[];
}

export interface View<Text = string> {
  /** Those that failed come first. */
  variants: { name: string; gated: boolean; ran: boolean; retrieves: boolean }[];
  cases: CaseView<Text>[];
  /** The names of the figures in `worseIn`, by key. */
  figures: Record<string, string>;
  /** The ids of the base's cases that this run lacks. */
  removed: string[];
  isAudit: boolean;
  k: number;
  minCaseScore: number | null;
}

export interface StoredView extends View<TextReference> {
  texts: string[];
}
