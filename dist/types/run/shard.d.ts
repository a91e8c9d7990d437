import type { Case } from '../model/case.js';
import type { Report } from '../model/report.js';
import type { Plan } from './plan.js';
export declare function takeShard(plan: Plan, setting: string | undefined): {
    cases: Case[];
    shard: Report['shard'];
};
