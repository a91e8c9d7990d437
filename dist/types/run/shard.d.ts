import type { GoldenCase } from '../golden/case.js';
import type { Plan } from './plan.js';
import type { Report } from './report-schema.js';
export declare function takeShard(plan: Plan, setting: string | undefined): {
    cases: GoldenCase[];
    shard: Report['shard'];
};
