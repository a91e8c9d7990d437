import { type Variant } from '../answers/variant.js';
import { type LoadedCases } from '../golden/load.js';
import type { Case } from '../model/case.js';
import type { Settings } from '../settings/resolve.js';
import type { Endpoint } from '../settings/sources.js';
import type { RunContext } from './context.js';
/** What a run will do, and everything that stands in its way. Making it sends nothing. */
export interface Plan {
    cases: Case[];
    files: string[];
    variants: Variant[];
    gated: ReadonlySet<string>;
    problems: string[];
    /** Which columns were picked, for the log. */
    columns: string[];
    /** For the report. */
    notes: string[];
}
export declare function endpointsOf(variants: readonly Variant[], { retriever }: Settings): [string, Endpoint][];
export declare const NOTHING_RETRIEVES = "min-recall is set, but no gated variant retrieves passages. Add a pipeline variant or a retriever, or remove it.";
export declare function unpricedModels(variants: readonly Variant[], settings: Settings): string[];
type Selection = Omit<Plan, 'variants' | 'gated'> & Pick<LoadedCases, 'possibleAnswers'>;
/** Loads the cases that `golden` and `tags` select. */
export declare function selectCases(settings: Settings, workspace: string): Promise<Selection>;
export declare function makePlan(settings: Settings, { workspace, env }: Pick<RunContext, 'workspace' | 'env'>): Promise<Plan>;
export {};
