import type { Session } from '../claude/session.js';
import { type Judged } from '../judge/claude-judge.js';
import type { JudgeInput } from '../judge/judgement.js';
import type { Settings } from '../settings/resolve.js';
import type { Report } from './report-schema.js';
export interface Judge {
    identity: Report['judge'];
    judge(input: JudgeInput, call: {
        label: string;
        repeat: number;
    }): Promise<Judged>;
}
export declare function chooseJudge(kind: Settings['judge'], settings: Settings, session: Session): Promise<Judge>;
export declare function describeJudge({ kind, model, thinking }: Report['judge']): string;
