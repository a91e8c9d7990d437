// What there is to say about the base: that it is missing, and why a run that meets every limit may still not deserve
// a green tick.
import { type Notice, notice } from '../../model/notice.js';
import { count, listSome } from '../../text/wording.js';
import { HALLUCINATIONS, SCORE } from '../metrics.js';
import { FEWEST_PAIRS } from '../statistics/paired.js';
import { claimLoss, describeWorsening, worsenedIn } from '../worsening.js';
import { forEachVariant, type Rule } from './rule.js';

/** For a gate with a limit against the base. A branch's own run has no base to look for. */
export const needsItsBase: Rule = ({ base, limits, variants }) => {
  if (!variants.some(({ gated, ran }) => gated && ran)) return [];
  if (!base) {
    const message = "The limits against the base apply to pull requests, and not to a branch's own run.";
    return [notice('remark', 'own-branch', message)];
  }
  if (base.status !== 'missing') return [];
  return limits['on-missing-base'] === 'fail'
    ? [notice('incomplete', 'no-base', `The limits against the base cannot be checked. ${base.reason}`)]
    : [notice('caution', 'no-base', `The limits against the base were not checked. ${base.reason}`)];
};

/** For any other gate. */
export const doesWithoutBase: Rule = ({ base }) =>
  base?.status === 'missing' ? [notice('remark', 'no-base', `Not compared with the base. ${base.reason}`)] : [];

export const isWorse = forEachVariant(({ variant, againstBase, limits }) => {
  if (!againstBase) return [];
  const worse = worsenedIn(againstBase);
  // The score and the hallucination rate are also tested on their own, which can show what the joint test does not.
  for (const [measure, { verdict }] of [
    [SCORE, againstBase],
    [HALLUCINATIONS, againstBase.flawed],
  ] as const) {
    const change = againstBase.measures?.[measure.key];
    if (change && change.verdict !== 'worse' && verdict === 'worse') worse.push({ measure, change });
  }
  worse.push(...claimLoss(againstBase, limits));
  return worse.length > 0 ? [notice('caution', 'worse', describeWorsening(variant, worse))] : [];
});

/** An error takes its case out of every comparison, so a rise in errors could hide any number of bad answers. */
export const hasMoreErrors = forEachVariant(({ variant, againstBase }) => {
  const errors = againstBase?.errors;
  if (errors?.verdict !== 'worse') return [];
  const message = `${variant.name} has no verdict for ${count(errors.cases.length, 'case')} that had one on the base: ${listSome(errors.cases, 3)}.`;
  return [notice('caution', 'more-errors', message)];
});

export const isTooSmallToFail = forEachVariant(({ variant, againstBase }): Notice[] => {
  if (!againstBase || againstBase.pairs >= FEWEST_PAIRS) return [];
  const pairs = count(againstBase.pairs, 'case');
  const worse = new Set(Object.values(againstBase.measures ?? {}).flatMap(({ cases }) => cases));
  const caution = `${variant.name} did worse than on the base in ${worse.size} of ${pairs}, which are too few to test.`;
  const remark = `With only ${pairs} in common, no change can be told from noise, so policy: no-worse cannot fail. Add cases.`;
  return [...(worse.size > 0 ? [notice('caution', 'too-few', caution)] : []), notice('remark', 'too-few', remark)];
});

export const editsTheTest: Rule = ({ base }) => {
  const { loosened = [], removed = [] } = base ?? {};
  const loosens = `This change loosens the gate: ${loosened.join('; ')}.`;
  const removes = `This change removes ${count(removed.length, 'case')}: ${listSome(removed)}.`;
  return [
    ...(loosened.length > 0 ? [notice('caution', 'loosened', loosens)] : []),
    ...(removed.length > 0 ? [notice('caution', 'removed', removes)] : []),
  ];
};
