// What both ways of grouping an audit's refused and flawed questions take and give.
import type { AuditGap } from '../../model/audit.js';
import type { ReportCase } from '../../model/case.js';
import type { Claim } from '../../model/claim.js';

/** A question that was refused, or answered with a serious flaw. */
export interface UnmetQuestion {
  traced: ReportCase;
  answer: string;
  claims: readonly Claim[];
}

export interface GapSample {
  unmet: UnmetQuestion[];
  /** The questions that got a sound answer. They show what the product is about. */
  answered: ReportCase[];
}

export interface Topic extends Pick<AuditGap, 'title' | 'cause'> {
  questions: UnmetQuestion[];
}

export const LONGEST_TITLE = 80;

/** The user's turns before this one, the latest first. */
export const earlierQuestions = ({ history = [] }: ReportCase): string[] =>
  history.flatMap(({ role, content }) => (role === 'user' ? content : [])).reverse();
