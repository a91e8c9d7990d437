import type { CasesById } from '../model/case.js';
import type { Check, Report } from '../model/report.js';
import { count, listSome } from '../text/wording.js';
import { baseComparisonOf } from './compare.js';
import { checkVariant, needsBase } from './limits.js';
import { HALLUCINATIONS, SCORE } from './measures.js';
import { claimLoss, describeWorsening, worsenedIn } from './worsening.js';

/** Everything that the decision rests on. */
export interface Grounds
  extends Pick<Report, 'variants' | 'comparisons' | 'limits' | 'measures' | 'k' | 'stopped' | 'base'> {
  cases: CasesById;
  shard: { index: number; count: number } | null;
  isDryRun: boolean;
  /** The pull request's label that lets a failed gate exit 0. */
  override?: string;
  /** Reasons from outside the run not to trust a pass. */
  cautions?: readonly string[];
}

export type Decision = Pick<Report, 'status' | 'reasons' | 'checks' | 'cautions' | 'overridden'>;

/** What a gated variant is known to be worse in, although no limit minds. */
function worsenings({ variants, comparisons, limits }: Grounds): string[] {
  return variants.flatMap(({ name, gated }) => {
    const comparison = gated ? baseComparisonOf(comparisons, name) : undefined;
    if (!comparison) return [];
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
    return worse.length > 0 ? describeWorsening(name, worse) : [];
  });
}

function cautionsOf(grounds: Grounds): string[] {
  const { base, limits } = grounds;
  const cautions = [...worsenings(grounds), ...(grounds.cautions ?? [])];
  if (base?.status === 'missing' && limits.policy === 'no-worse') cautions.push(uncheckedBase(base.reason));
  return [...cautions, ...(base?.status === 'compared' ? looseningsOf(base) : [])];
}

export const uncheckedBase = (reason: string): string => `The limits against the base were not checked. ${reason}`;

export const looseningsOf = ({ loosened, removed }: { loosened: string[]; removed: string[] }): string[] => [
  ...(loosened.length > 0 ? [`This change loosens the gate: ${loosened.join('; ')}.`] : []),
  ...(removed.length > 0 ? [`This change removes ${count(removed.length, 'case')}: ${listSome(removed)}.`] : []),
];

/** The one place that decides. The exit code, the outputs, the comment and every report repeat it. */
export function decide(grounds: Grounds): Decision {
  const { variants, comparisons, limits, stopped, base, shard, isDryRun, override } = grounds;
  if (isDryRun) return { status: 'skipped', reasons: ['This was a dry run: nothing was sent or judged.'], checks: [] };
  if (stopped !== null) return { status: 'incomplete', reasons: [stopped], checks: [] };

  const gated = variants.filter((variant) => variant.gated);
  const ran = gated.filter((variant) => variant.ran);
  const checks = ran.flatMap((variant) => {
    const againstBase = baseComparisonOf(comparisons, variant.name);
    return checkVariant({ ...grounds, variant, againstBase }, { errorsOnly: shard !== null });
  });
  const messages = (outcome: Check['outcome']) => [
    ...new Set(checks.filter((check) => check.outcome === outcome).map(({ message }) => message)),
  ];

  const incomplete = messages('incomplete');
  if (base?.status === 'missing' && ran.length > 0 && needsBase(limits) && limits['on-missing-base'] === 'fail') {
    incomplete.push(`The limits against the base cannot be checked. ${base.reason}`);
  }
  const skipped: string[] = [];
  const notRun = gated.filter((variant) => !variant.ran).map(({ name }) => name);
  if (notRun.length > 0)
    skipped.push(`There is no Anthropic API key, so ${listSome(notRun)} did not run. This is not a pass.`);
  if (shard)
    skipped.push(
      `Shard ${shard.index}/${shard.count} gates nothing by itself. Merge all the shards' reports for the verdict.`,
    );

  const byStatus = [
    ['incomplete', incomplete],
    ['failed', messages('failed')],
    ['skipped', skipped],
  ] as const;
  const [status = 'passed'] = byStatus.find(([, reasons]) => reasons.length > 0) ?? [];
  const cautions = status === 'passed' ? cautionsOf(grounds) : [];
  return {
    status,
    reasons: byStatus.flatMap(([, reasons]) => reasons),
    ...(cautions.length > 0 && { cautions }),
    ...(status === 'failed' && override !== undefined && { overridden: override }),
    checks,
  };
}

export const EXIT_BAD_INPUT = 2;
export const EXIT_INCOMPLETE = 3;

export function exitCodeOf({ status, limits, overridden }: Pick<Report, 'status' | 'limits' | 'overridden'>): number {
  if (status === 'incomplete') return EXIT_INCOMPLETE;
  return status === 'failed' && !limits['warn-only'] && overridden === undefined ? 1 : 0;
}

/** A whole run that reached a verdict, and so can be a base. */
export const isComplete = ({ status, shard }: Report): boolean =>
  shard === null && (status === 'passed' || status === 'failed');

/** A verdict that left limits against the base unchecked, as a branch's own run does. */
export const skipsBaseLimits = (report: Report): boolean =>
  isComplete(report) && report.base === null && !report.audit && needsBase(report.limits);
