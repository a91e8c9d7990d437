import { type Report } from '../model/report.js';
import { type VariantRun } from '../model/result.js';
import { type Grounds } from './decide.js';
type Computed = 'version' | 'status' | 'reasons' | 'cautions' | 'overridden' | 'checks' | 'base' | 'best_variant' | 'ranking' | 'comparisons' | 'variants';
/** Everything in a report that is not computed from the rest of it. */
export type Facts = Omit<Report, Computed> & Pick<Grounds, 'override' | 'cautions'> & {
    runs: VariantRun[];
};
/** A base under today's names, with `runs` judged as this run was; or why there is none to compare with. */
export type ComparableBase = {
    renamed?: readonly string[];
} & ({
    report: Report;
    runs: readonly VariantRun[];
    rejudged: boolean;
} | {
    report?: Report;
    missing: string;
});
export declare const isComparable: ({ shard, stopped, runs }: Facts) => boolean;
/** Computes the summaries, the comparisons and the decision. Every command that gives a verdict ends here. */
export declare function assembleReport(facts: Facts, base: ComparableBase | null): Report;
export {};
