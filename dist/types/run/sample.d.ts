import type { Passage } from '../golden/case.js';
import type { Judged } from '../judge/claude-judge.js';
/** A variant's answer to one case in one repeat. `retrieved` replaces the case's passages. */
export type Answered = {
    retrieved?: Passage[];
} & ({
    ok: true;
    answer: string;
    ms: number | null;
} | {
    ok: false;
    error: string;
    needsKey?: true;
});
/** An answer and the judge's word on it. When there is no answer, `judged` repeats the reason. */
export interface Sample {
    answered: Answered;
    judged: Judged;
}
