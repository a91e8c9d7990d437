import type { Variant } from '../answers/variant.js';
import type { Session } from '../claude/session.js';
import type { Case } from '../model/case.js';
import type { RetrievedPassage } from '../model/result.js';
import type { PipelineReplies } from './pipelines.js';
export interface Question {
    goldenCase: Case;
    variant: Variant;
    repeat: number;
    /** Names it in the log. */
    label: string;
}
/** A variant's answer to one case in one repeat. What it `retrieved` replaces the case's passages. */
export type Answered = {
    retrieved?: RetrievedPassage[];
} & ({
    ok: true;
    answer: string;
    ms: number | null;
} | {
    ok: false;
    error: string;
    needsKey?: true;
});
export type Answerer = (question: Question) => Promise<Answered>;
/** Gets each answer from where its variant keeps them. */
export declare function answererFor(session: Session, pipelines: Pick<PipelineReplies, 'answer' | 'retrieved'>): Answerer;
