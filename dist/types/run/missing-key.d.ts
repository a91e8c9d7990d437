import { type Variant } from '../answers/variant.js';
import type { ClaudeAccess } from '../claude/access.js';
import type { Case } from '../model/case.js';
import { type CaseResult } from '../model/result.js';
import type { Settings } from '../settings/resolve.js';
import type { Judge } from './judge.js';
export interface Judging {
    judge: Judge;
    /** Each variant's results, in the order of the cases. A variant that needed the missing key has none. */
    results: Map<string, CaseResult[]>;
}
/** The run, for the policy to start as it sees fit. The user's pipelines run once at most, and only for `perform`. */
export interface Runnable {
    cases: readonly Case[];
    variants: readonly Variant[];
    perform(judge: Settings['judge']): Promise<Judging>;
    /** Runs these variants from the cache, without starting a pipeline. None of them may depend on one. */
    rehearse(variants: readonly Variant[]): Promise<Judging>;
}
export declare function underKeyPolicy(run: Runnable, settings: Settings, claude: ClaudeAccess): Promise<Judging>;
