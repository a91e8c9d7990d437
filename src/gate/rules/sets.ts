// The rules of each kind of run, in the order in which their reasons are given. A command picks one set.
import type { Limits } from '../../model/limits.js';
import { notice } from '../../model/notice.js';
import { listSome } from '../../text/wording.js';
import { policyOf } from '../policies.js';
import { hasAnswers, isMostlyRead, trendRules, withoutDeclined } from './audit.js';
import {
  doesWithoutBase,
  editsTheTest,
  hasMoreErrors,
  isWorse,
  needsItsBase,
  replacesNoCase,
  shardsHadTheBase,
} from './base.js';
import { breaksNoCase, saysWhatBroke } from './cases.js';
import { citesReadably } from './citations.js';
import { LIMITS, LIMITS_IN_ORDER, meetsLimits, needsBase } from './limits.js';
import { canJudgeRules, keepsItsRules } from './must-pass.js';
import type { Rule } from './rule.js';

const everyVariantRan: Rule = ({ variants }) => {
  const names = variants.filter(({ gated, ran }) => gated && !ran).map(({ name }) => name);
  const message = `There is no Anthropic API key, so ${listSome(names)} did not run. This is not a pass.`;
  return names.length > 0 ? [notice('skipped', 'no-key', message)] : [];
};

/** A base run is what later changes are held to, so it only says how it differs from the base before it. */
export function goldenSetRules(limits: Limits, { isBase }: { isBase: boolean }): Rule[] {
  const isHeld = !isBase && needsBase(limits);
  return [
    canJudgeRules,
    keepsItsRules,
    isHeld && policyOf(limits).failsWhenWorse ? breaksNoCase : saysWhatBroke,
    meetsLimits(LIMITS_IN_ORDER.filter((name) => isHeld || !LIMITS[name].needsBase)),
    everyVariantRan,
    citesReadably,
    isWorse,
    hasMoreErrors,
    ...(isBase
      ? []
      : [...(isHeld ? [needsItsBase, replacesNoCase, shardsHadTheBase] : [doesWithoutBase]), editsTheTest]),
  ];
}

export const auditRules = (limits: Limits): Rule[] => [
  hasAnswers,
  canJudgeRules,
  keepsItsRules,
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
