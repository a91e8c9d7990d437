import type { Report } from '../model/report.js';
import type { MeasureName, VariantRun } from '../model/result.js';
import type { Settings } from '../settings/resolve.js';
import { type Answerer } from './answerer.js';
import type { RunContext } from './context.js';
import type { Plan } from './plan.js';
import { type Pass } from './run-cases.js';
export interface Job extends Pick<Plan, 'cases' | 'variants' | 'gated'>, Pick<Pass, 'known'> {
    measures: readonly MeasureName[];
    /** Supplies answers that exist already, in place of the variants' own sources. */
    answerer?: Answerer;
}
export type Judgements = Pick<Report, 'judge' | 'measures' | 'stand_in' | 'usage' | 'estimate' | 'stopped' | 'notes'> & {
    runs: VariantRun[];
};
/** Gets every answer, verdict and measure of a job, as far as the key, the budget and the API allow. */
export declare function judgePlan(job: Job, settings: Settings, outer: RunContext): Promise<Judgements>;
