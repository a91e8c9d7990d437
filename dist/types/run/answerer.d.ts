import type { Variant } from '../answers/variant.js';
import type { Session } from '../claude/session.js';
import type { GoldenCase } from '../golden/case.js';
import type { PipelineReplies } from './pipelines.js';
import type { Answered } from './sample.js';
export interface Turn {
    goldenCase: GoldenCase;
    variant: Variant;
    repeat: number;
    /** Names the turn in the log. */
    label: string;
}
export type Answerer = (turn: Turn) => Promise<Answered>;
/** Gets each turn's answer from where its variant keeps them. */
export declare function answererFor(session: Session, pipelines: Pick<PipelineReplies, 'answer' | 'retrieved'>): Answerer;
