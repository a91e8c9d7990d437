import type { Judged } from '../judge/claude-judge.js';
import type { Passage } from '../model/case.js';

/** A variant's answer to one case in one repeat. `retrieved` replaces the case's passages. */
export type Answered = { retrieved?: Passage[] } & (
  | { ok: true; answer: string; ms: number | null }
  | { ok: false; error: string; needsKey?: true }
);

/** An answer and the judge's word on it. When there is no answer, `judged` repeats the reason. */
export interface Attempt {
  answered: Answered;
  judged: Judged;
}
