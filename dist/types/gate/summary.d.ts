import type { CasesById } from '../model/case.js';
import type { Limits } from '../model/limits.js';
import { type VariantResult, type VariantRun } from '../model/result.js';
export declare function summarise({ cases: results, ...run }: VariantRun, cases: CasesById, limits: Pick<Limits, 'refusals'>): VariantResult;
