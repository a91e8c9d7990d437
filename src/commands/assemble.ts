import { indexCases } from '../gate/case-score.js';
import { compareWithBase, compareWithControl, findWinner, type Pairing } from '../gate/compare.js';
import { decide } from '../gate/decide.js';
import { type Gate, loosened } from '../gate/loosened.js';
import { summarise } from '../gate/summary.js';
import type { Comparison } from '../model/comparison.js';
import type { Report } from '../model/report.js';
import { REPORT_VERSION } from '../model/report.js';
import type { VariantResult } from '../model/result.js';
import type { Base } from '../run/context.js';
import type { Measurement } from '../run/measure.js';
import { type BaseFinder, unfitAsBase } from './base.js';

/** Everything in a report that is not computed from the rest of it. */
export type Facts = Measurement & Pick<Report, 'limits' | 'selection' | 'repeats' | 'k' | 'origin' | 'shard' | 'cases'>;

function holdAgainst(
  base: Base,
  now: Omit<Gate, 'variants'> & { variants: readonly VariantResult[]; judge: Report['judge'] },
  pairing: Pairing,
): { section: Report['base']; comparisons: Comparison[] } {
  const missing = (reason: string) => ({ section: { status: 'missing' as const, reason }, comparisons: [] });
  if ('missing' in base) return missing(base.missing);
  const { report } = base;
  const unfit = unfitAsBase(report, now.judge);
  if (unfit) return missing(unfit);

  const comparisons = compareWithBase(now.variants, report.variants, pairing);
  const scored = now.variants.filter(({ gated, score }) => gated && score !== null);
  if (scored.length > 0 && !scored.some(({ name }) => comparisons.some(({ variant }) => variant === name))) {
    return missing(
      'The base shares no gated variant and case with this run. Rename variants or cases on the base branch first.',
    );
  }
  const before = indexCases(report.cases);
  const section = {
    status: 'compared' as const,
    commit: report.origin.commit,
    added: now.cases.filter(({ id }) => !before.has(id)).map(({ id }) => id),
    removed: report.cases.filter(({ id }) => !pairing.cases.has(id)).map(({ id }) => id),
    loosened: loosened(now, report),
  };
  return { section, comparisons };
}

/** Computes the summaries, the comparisons and the decision. A whole run and merged shards both end here. */
export async function assembleReport(facts: Facts, findBase: BaseFinder): Promise<Report> {
  const { limits, k, stopped, shard, estimate } = facts;
  const cases = indexCases(facts.cases);
  const pairing = { cases, refusals: limits.refusals };
  const variants = facts.runs.map((run) => summarise(run, cases, limits.refusals));

  const isComparable = shard === null && stopped === null && variants.some(({ ran }) => ran);
  const found = isComparable ? await findBase(facts) : null;
  const base = found && holdAgainst(found, { ...facts, variants }, pairing);
  const againstControl = isComparable ? compareWithControl(variants, pairing) : [];
  const comparisons = [...(base?.comparisons ?? []), ...againstControl];

  const missingBase = base?.section?.status === 'missing' ? base.section.reason : null;
  const isDryRun = estimate !== null;
  const { status, reasons, checks } = decide({
    variants,
    comparisons,
    limits,
    cases,
    k,
    stopped,
    missingBase,
    shard,
    isDryRun,
  });
  return {
    version: REPORT_VERSION,
    status,
    reasons,
    notes: facts.notes,
    stopped,
    judge: facts.judge,
    limits,
    checks,
    selection: facts.selection,
    repeats: facts.repeats,
    k,
    origin: facts.origin,
    usage: facts.usage,
    estimate,
    shard,
    base: base?.section ?? null,
    best_variant: isComparable ? findWinner(variants, againstControl, pairing) : null,
    comparisons,
    variants,
    cases: facts.cases,
  };
}
