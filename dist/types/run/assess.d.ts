import type { Taken } from '../judge/measures/measure.js';
import { type MeasureName, type ScoredResult } from '../model/result.js';
import type { Answered, Question } from './answerer.js';
import type { Judge } from './judge.js';
/** Everything that the judge finds in one answer. */
export type Assessment = Pick<ScoredResult, 'claims' | 'reasoning' | 'measures' | 'judge_ms'>;
/** A stored assessment by the same judge, and which of its measures still hold. */
export interface Known {
    assessment: Assessment;
    measures: readonly MeasureName[];
}
type Answer = Extract<Answered, {
    ok: true;
}>;
/** The first reading, the acceptances, then the measures. What is `known` is not asked for again. */
export declare function assess(judge: Judge, question: Question, answered: Answer, known?: Known): Promise<Taken<Assessment>>;
export {};
