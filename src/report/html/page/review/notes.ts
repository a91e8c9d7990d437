// A reader's marks on one answer, in the form in which the browser stores them.
import type { Label, ReportCase } from '../../../../model/case.js';
import type { Claim } from '../../../../model/claim.js';
import type { PageAnswer } from '../../page-data.js';
import { evidencePassages } from '../results.js';

export interface ReviewNote {
  case: string;
  variant: string;
  /** A fingerprint of the question, the answer and its passages. */
  answer: number;
  label?: Label;
  /** The claims to accept, by their fingerprints, each with the reader's reason. */
  accepted: { claim: number; reason: string }[];
  promote?: boolean;
  /**
   * The labelled answer as a golden case, so that the label outlasts the next run's page. It holds the report's words,
   * which other local pages could read, so it is dropped once the labels have been saved.
   */
  unsaved?: object;
}

/** A note on an answer of this report. */
export interface MarkedAnswer {
  goldenCase: ReportCase;
  answer: PageAnswer;
  note: ReviewNote;
}

function fingerprint(...texts: string[]): number {
  let hash = 0;
  for (const text of texts)
    for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return hash;
}

const answerPrints = new WeakMap<PageAnswer, number>();

/** The next run overwrites the file, and a mark must never pass to an answer that the reader has not seen. */
export function answerPrint(goldenCase: ReportCase, answer: PageAnswer): number {
  const known = answerPrints.get(answer);
  if (known !== undefined) return known;
  const passages = evidencePassages(answer.result, goldenCase).filter(({ from }) => from !== 'acceptance');
  const print = fingerprint(goldenCase.query, answer.result.answer ?? '', ...passages.map(({ text }) => text));
  answerPrints.set(answer, print);
  return print;
}

export const claimPrint = ({ start, verdict, claim }: Claim): number => fingerprint(String(start), verdict, claim);

/** Undefined when the claim is not accepted. */
export const acceptReason = (note: ReviewNote | undefined, claim: Claim): string | undefined =>
  note?.accepted.find((each) => each.claim === claimPrint(claim))?.reason;

export const hasMarks = ({ label, accepted, promote }: ReviewNote): boolean =>
  label !== undefined || accepted.length > 0 || promote === true;
