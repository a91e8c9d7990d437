import type { Variant } from '../answers/variant.js';
import type { Case } from '../model/case.js';
import type { PipelineReplies } from './pipelines.js';
/** Called before anything is paid for: with the cases, and again once pipelines have added their passages. */
export declare function refuseHugeReport(cases: readonly Case[], replies?: {
    variants: readonly Variant[];
    pipelines: PipelineReplies;
}): void;
