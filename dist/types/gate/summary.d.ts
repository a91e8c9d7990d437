import { type CasesById } from './case-score.js';
import type { Limits } from './limits.js';
import type { VariantResult, VariantRun } from './results.js';
export declare function summarise({ cases: results, ...run }: VariantRun, cases: CasesById, refusals: Limits['refusals']): VariantResult;
