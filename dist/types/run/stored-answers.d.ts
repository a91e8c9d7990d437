import type { ReportCase } from '../model/case.js';
import { type CaseResult, type VariantRun } from '../model/result.js';
import type { Settings } from '../settings/resolve.js';
import type { Answered } from './answerer.js';
import type { RunContext } from './context.js';
import { type Job, type Judgements } from './judge-plan.js';
/** What a report keeps of an answer, apart from the verdict. With no answer, there is an error. */
export type StoredAnswer = Pick<CaseResult, 'id' | 'answer' | 'passages'> | CaseResult;
export interface StoredAnswers extends Pick<Job, 'measures' | 'known'> {
    cases: readonly ReportCase[];
    runs: readonly (Omit<VariantRun, 'cases'> & {
        cases: readonly StoredAnswer[];
    })[];
}
/** Gives one repeat's answer to a case, as the variant gave it. */
export declare function answerReader({ cases }: StoredAnswers['runs'][number]): (id: string, repeat: number) => Answered;
/** Sends a report's answers down the same path as new ones. Nothing of their stored verdicts survives unless `known`. */
export declare function judgeStoredAnswers({ cases, runs, measures, known }: StoredAnswers, settings: Settings, context: RunContext): Promise<Judgements>;
