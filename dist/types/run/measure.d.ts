import type { VariantRun } from '../gate/results.js';
import type { Settings } from '../settings/resolve.js';
import type { RunContext } from './context.js';
import { type Plan } from './plan.js';
import type { Report } from './report-schema.js';
export type Measurement = Pick<Report, 'judge' | 'usage' | 'estimate' | 'stopped' | 'notes'> & {
    runs: VariantRun[];
};
/** Gets every answer and verdict of a plan, as far as the key, the budget and the API allow. */
export declare function measure(plan: Pick<Plan, 'cases' | 'variants' | 'gated'>, settings: Settings, outer: RunContext): Promise<Measurement>;
