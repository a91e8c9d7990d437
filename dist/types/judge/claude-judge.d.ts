import type { Session } from '../claude/session.js';
import type { JudgeInput, Judgement } from '../model/claim.js';
export type Judged = {
    ok: true;
    judgement: Judgement;
    thought: boolean;
    ms: number | null;
} | {
    ok: false;
    error: string;
    needsKey?: true;
};
export interface JudgeCall {
    model: string;
    thinking: boolean;
    label: string;
    repeat: number;
}
/** Judges one answer with one request. An answer with no words in it needs none. */
export declare function judgeWithClaude(session: Session, input: JudgeInput, call: JudgeCall): Promise<Judged>;
