import type { CasesById } from '../model/case.js';
import type { Check, Report } from '../model/report.js';
import { listSome } from '../text/wording.js';
import { cautionsOf } from './cautions.js';
import { baseComparisonOf } from './compare.js';
import { checkVariant, needsBase } from './limits.js';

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
  const cautions = status === 'passed' ? cautionsOf(grounds, grounds.cautions) : [];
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

/** A whole run that reached a verdict. */
export const isComplete = ({ status, shard }: Report): boolean =>
  shard === null && (status === 'passed' || status === 'failed');

/** The first base has no base of its own, so a run that lacks nothing else will do. */
export function canBeBase(report: Report): boolean {
  const { base, shard, stopped, checks, variants } = report;
  const isWhole = shard === null && stopped === null && variants.every(({ gated, ran }) => ran || !gated);
  const lacksOnlyBase =
    base?.status === 'missing' && isWhole && checks.every(({ outcome }) => outcome !== 'incomplete');
  return isComplete(report) || lacksOnlyBase;
}

/** A verdict that left limits against the base unchecked, as a branch's own run does. */
export const skipsBaseLimits = (report: Report): boolean =>
  isComplete(report) && report.base === null && !report.audit && needsBase(report.limits);
