// The rules of each kind of run, in the order in which their reasons are given. A command picks one set.
import type { Limits } from '../../model/limits.js';
import { notice } from '../../model/notice.js';
import { listSome } from '../../text/wording.js';
import { policyOf } from '../policies.js';
import { hasAnswers, isMostlyRead, trendRules, withoutDeclined } from './audit.js';
import { doesWithoutBase, editsTheTest, hasMoreErrors, isTooSmallToFail, isWorse, needsItsBase } from './base.js';
import { citesReadably } from './citations.js';
import { LIMITS_IN_ORDER, meetsLimits, needsBase } from './limits.js';
import type { Rule } from './rule.js';

const everyVariantRan: Rule = ({ variants }) => {
  const names = variants.filter(({ gated, ran }) => gated && !ran).map(({ name }) => name);
  const message = `There is no Anthropic API key, so ${listSome(names)} did not run. This is not a pass.`;
  return names.length > 0 ? [notice('skipped', 'no-key', message)] : [];
};

export const goldenSetRules = (limits: Limits): Rule[] => [
  meetsLimits(LIMITS_IN_ORDER),
  everyVariantRan,
  citesReadably,
  isWorse,
  hasMoreErrors,
  ...(policyOf(limits).failsWhenWorse ? [isTooSmallToFail] : []),
  needsBase(limits) ? needsItsBase : doesWithoutBase,
  editsTheTest,
];

export const auditRules = (limits: Limits): Rule[] => [
  hasAnswers,
  ...trendRules(policyOf(limits).failsWhenWorse),
  withoutDeclined(meetsLimits(LIMITS_IN_ORDER.filter((name) => name !== 'refusals'))),
  everyVariantRan,
  isMostlyRead,
  citesReadably,
];

export const shardRules = ({ index, count }: { index: number; count: number }): Rule[] => [
  withoutDeclined(meetsLimits(['max-error-rate'])),
  everyVariantRan,
  () => [
    notice(
      'skipped',
      'shard',
      `Shard ${index}/${count} gates nothing by itself. Merge all the shards' reports for the verdict.`,
    ),
  ],
];

export const DRY_RUN_RULES: readonly Rule[] = [
  () => [notice('skipped', 'dry-run', 'This was a dry run: nothing was sent or judged.')],
];
