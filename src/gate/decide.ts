import type { Comparison } from '../model/comparison.js';
import type { Limits } from '../model/limits.js';
import type { Check, Report, Status } from '../model/report.js';
import type { VariantResult } from '../model/result.js';
import { listSome } from '../text/wording.js';
import type { CasesById } from './case-score.js';
import { checkVariant } from './checks.js';
import { baseComparisonOf } from './compare.js';

export interface Findings {
  variants: readonly VariantResult[];
  comparisons: readonly Comparison[];
  limits: Limits;
  cases: CasesById;
  k: number;
  /** What ended the run early. */
  stopped: string | null;
  /** Why there is no base, when one was called for. */
  missingBase: string | null;
  shard: { index: number; count: number } | null;
  isDryRun: boolean;
}

export interface Decision {
  status: Status;
  reasons: string[];
  checks: Check[];
}

export const needsBase = (limits: Limits): boolean =>
  limits['max-regression'] !== null || limits['max-newly-flawed'] !== null;

/** The one place that decides. The exit code, the outputs, the comment and every report repeat it. */
export function decide({
  variants,
  comparisons,
  limits,
  cases,
  k,
  stopped,
  missingBase,
  shard,
  isDryRun,
}: Findings): Decision {
  if (isDryRun) return { status: 'skipped', reasons: ['This was a dry run: nothing was sent or judged.'], checks: [] };
  if (stopped !== null) return { status: 'incomplete', reasons: [stopped], checks: [] };

  const gated = variants.filter((variant) => variant.gated);
  const ran = gated.filter((variant) => variant.ran);
  const checks = ran.flatMap((variant) => {
    const againstBase = baseComparisonOf(comparisons, variant.name);
    return checkVariant({ variant, limits, cases, k, againstBase }, { errorsOnly: shard !== null });
  });
  const messages = (outcome: Check['outcome']) =>
    checks.filter((check) => check.outcome === outcome).map(({ message }) => message);

  const incomplete = messages('incomplete');
  if (missingBase !== null && ran.length > 0 && needsBase(limits) && limits['on-missing-base'] === 'fail') {
    incomplete.push(`The limits against the base cannot be checked. ${missingBase}`);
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
  return { status, reasons: byStatus.flatMap(([, reasons]) => reasons), checks };
}

export const EXIT_BAD_INPUT = 2;
export const EXIT_INCOMPLETE = 3;

export function exitCodeOf({ status, limits }: { status: Status; limits: Limits }): number {
  if (status === 'incomplete') return EXIT_INCOMPLETE;
  return status === 'failed' && !limits['warn-only'] ? 1 : 0;
}

/** A whole run that reached a verdict, and so can be a base. */
export const isComplete = ({ status, shard }: Report): boolean =>
  shard === null && (status === 'passed' || status === 'failed');

/** A verdict that left limits against the base unchecked, as a branch's own run does. */
export const skipsBaseLimits = (report: Report): boolean =>
  isComplete(report) && report.base === null && needsBase(report.limits);
