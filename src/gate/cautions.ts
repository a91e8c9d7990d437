// Why a run that meets every limit may still not deserve a green tick.
import type { Comparison } from '../model/comparison.js';
import type { Limits } from '../model/limits.js';
import type { Report } from '../model/report.js';
import type { VariantResult } from '../model/result.js';
import { count, listSome } from '../text/wording.js';
import { baseComparisonOf } from './compare.js';
import { needsBase } from './limits.js';
import { HALLUCINATIONS, SCORE } from './metrics.js';
import { FEWEST_PAIRS } from './statistics/paired.js';
import { claimLoss, describeWorsening, worsenedIn } from './worsening.js';

type VariantCaution = (comparison: Comparison, limits: Limits, variant: VariantResult) => string[];

const isWorse: VariantCaution = (comparison, limits, variant) => {
  const worse = worsenedIn(comparison);
  // The score and the hallucination rate are also tested on their own, which can show what the joint test does not.
  for (const [measure, { verdict }] of [
    [SCORE, comparison],
    [HALLUCINATIONS, comparison.flawed],
  ] as const) {
    const change = comparison.measures?.[measure.key];
    if (change && change.verdict !== 'worse' && verdict === 'worse') worse.push({ measure, change });
  }
  worse.push(...claimLoss(comparison, limits));
  return worse.length > 0 ? [describeWorsening(variant, worse)] : [];
};

/** An error takes its case out of every comparison, so a rise in errors could hide any number of bad answers. */
const hasMoreErrors: VariantCaution = ({ variant, errors }) =>
  errors?.verdict === 'worse'
    ? [
        `${variant} has no verdict for ${count(errors.cases.length, 'case')} that had one on the base: ${listSome(errors.cases, 3)}.`,
      ]
    : [];

const isTooSmallToFail: VariantCaution = ({ variant, pairs, measures = {} }, { policy }) => {
  const worse = new Set(Object.values(measures).flatMap(({ cases }) => cases));
  return policy === 'no-worse' && pairs < FEWEST_PAIRS && worse.size > 0
    ? [`${variant} did worse than on the base in ${worse.size} of ${count(pairs, 'case')}, which are too few to test.`]
    : [];
};

/** Of the limits that need a base, when there is none. */
export const uncheckedLimits = ({ base, limits }: Pick<Report, 'base' | 'limits'>): string[] =>
  base?.status === 'missing' && needsBase(limits) && limits['on-missing-base'] === 'warn'
    ? [`The limits against the base were not checked. ${base.reason}`]
    : [];

export function loosenings({ base }: Pick<Report, 'base'>): string[] {
  const { loosened = [], removed = [] } = base ?? {};
  return [
    ...(loosened.length > 0 ? [`This change loosens the gate: ${loosened.join('; ')}.`] : []),
    ...(removed.length > 0 ? [`This change removes ${count(removed.length, 'case')}: ${listSome(removed)}.`] : []),
  ];
}

/** `outside` holds the reasons that the program around the run has. */
export function cautionsOf(
  run: Pick<Report, 'variants' | 'comparisons' | 'limits' | 'base'>,
  outside: readonly string[] = [],
): string[] {
  const ofVariants = [isWorse, hasMoreErrors, isTooSmallToFail].flatMap((caution) =>
    run.variants.flatMap((variant) => {
      const comparison = variant.gated && baseComparisonOf(run.comparisons, variant.name);
      return comparison ? caution(comparison, run.limits, variant) : [];
    }),
  );
  return [...ofVariants, ...outside, ...uncheckedLimits(run), ...loosenings(run)];
}
