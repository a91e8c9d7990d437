import type { Audit, Estimate } from '../model/audit.js';
import type { Report } from '../model/report.js';
import { type ScoredResult } from '../model/result.js';
import { type Facts } from './assemble.js';
/** The group of the answers whose trace lacks the attribute. */
export declare const NO_VALUE = "(none)";
/** What reading the traces found, before anything was judged. */
export type Scope = Pick<Audit, 'traces' | 'examined' | 'since' | 'until' | 'skipped'> & {
    groupBy: readonly string[];
};
/** Seriously flawed where severity was measured. With repeats, a case is what at least half of them are. */
export declare const countsAsFlawed: ({ samples }: ScoredResult) => boolean;
export declare const estimateOf: (flawed: number, answers: number) => Estimate;
/** An audit's report: the usual summaries and decision, with the estimate and its breakdowns. */
export declare function assembleAudit(facts: Facts, scope: Scope): Report;
/** The scope of a whole audit, from its shards'. */
export declare function joinScopes(all: readonly Audit[]): Scope;
