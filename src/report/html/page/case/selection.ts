// Which claims of the open case the passages are shown for.
import type { ReportCase } from '../../../../model/case.js';
import type { Claim } from '../../../../model/claim.js';
import type { PageAnswer, PageChange } from '../../page-data.js';
import { requiredContext } from '../hooks.js';
import { type JudgedText, siblingClaims } from '../results.js';
import { worstFirst } from '../tones.js';

/** Some claims of an answer, or of the base's answer to the same case. With none, only its passages are shown. */
export interface ClaimSelection {
  answer: PageAnswer;
  judged: JudgedText;
  claims: readonly Claim[];
  /** Which of a sentence's claims is in turn. */
  step?: number;
}

/** What the parts of an open case share. */
export interface OpenCaseState {
  goldenCase: ReportCase;
  selection: ClaimSelection | undefined;
  /** Whether the screen is too narrow for the passages to stand beside the answers. */
  isCramped: boolean;
  /** Shows the evidence, and leaves the focus on the control. */
  preview(selection: ClaimSelection, control: HTMLElement): void;
  /** The same for a press. It raises the passages' sheet, and a press by key takes the focus to them. */
  select(selection: ClaimSelection, event: UIEvent): void;
  /** Each flagged claim's Accept button, for the passages' link to it. */
  acceptButtons: Map<Claim, HTMLElement | null>;
}

export const [OpenCaseContext, useOpenCase] = requiredContext<OpenCaseState>();

export const claimOfChange = ({ claim }: PageChange, { result }: PageAnswer): Claim | undefined =>
  claim === undefined ? undefined : result.claims[claim];

/** The claim behind the gravest fault against the base, or else the sentence with the worst claim. */
export function leadingClaims(answer: PageAnswer): ClaimSelection {
  const [faulty] = (answer.changes ?? []).flatMap((change) => claimOfChange(change, answer) ?? []);
  if (faulty) return { answer, judged: answer.result, claims: [faulty] };
  const [worst] = worstFirst(answer.result.claims);
  return { answer, judged: answer.result, claims: worst ? siblingClaims(worst, answer.result) : [] };
}
