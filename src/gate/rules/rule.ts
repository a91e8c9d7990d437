import type { CasesById } from '../../model/case.js';
import type { Comparison } from '../../model/comparison.js';
import type { Notice } from '../../model/notice.js';
import type { Check, Report } from '../../model/report.js';
import type { VariantResult } from '../../model/result.js';
import { baseComparisonOf } from '../compare.js';

/** A report before its verdict. */
export type Undecided = Omit<Report, 'status' | 'reasons' | 'cautions' | 'notes' | 'overridden' | 'checks'>;

/** What a rule has to say: a limit held against a variant, or any other notice. */
export type Ruling = Check | Notice;

/** One thing that the gate looks at. Rules never set the status: `decide()` does, from all that they say. */
export type Rule = (run: Undecided, cases: CasesById) => Ruling[];

/** One gated variant, with the rest of its run. */
export interface Subject extends Pick<Undecided, 'limits' | 'k' | 'measures'> {
  variant: VariantResult;
  cases: CasesById;
  againstBase?: Comparison;
}

/** Makes a rule for the run from one for a single variant. Only gated variants that ran are held to it. */
export const forEachVariant =
  (rule: (subject: Subject) => Ruling[]): Rule =>
  (run, cases) =>
    run.variants
      .filter(({ gated, ran }) => gated && ran)
      .flatMap((variant) =>
        rule({ ...run, cases, variant, againstBase: baseComparisonOf(run.comparisons, variant.name) }),
      );
