import type { Judged } from '../judge/claude-judge.js';
import type { Passage } from '../model/case.js';

interface Retrieval {
  /** Replaces the case's passages. */
  retrieved?: Passage[];
  /** The places, from 0, of those among them that have no id of their own. */
  unnamed?: number[];
}

/** A variant's answer to one case in one repeat. */
export type Answered = Retrieval &
  ({ ok: true; answer: string; ms: number | null } | { ok: false; error: string; needsKey?: true });

/** An answer and the judge's word on it. When there is no answer, `judged` repeats the reason. */
export interface Attempt {
  answered: Answered;
  judged: Judged;
}
