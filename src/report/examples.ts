// The answers that best show why a variant is worse than its base, or misses the limit on a metric.

import { baseComparisonOf } from '../gate/compare.js';
import { METRICS } from '../gate/metrics.js';
import { claimLoss, worsenedIn } from '../gate/worsening.js';
import type { ReportCase } from '../model/case.js';
import { indexById } from '../model/grouped.js';
import type { Report } from '../model/report.js';
import { isScored, type VariantResult } from '../model/result.js';

export interface Example {
  /** Its best place, from 0, among the examples of any metric. */
  place: number;
  /** The keys of the metrics that it is an example of. */
  metrics: Set<string>;
}

/** For each metric whose limit is missed, the cases that fall short in it, the worst first. */
function belowLimits(variant: VariantResult, { checks, cases, limits }: Report): { key: string; ids: string[] }[] {
  const failed = checks.filter((check) => check.variant === variant.name && check.outcome === 'failed');
  const casesById = indexById(cases);
  return METRICS.flatMap(({ key, needs, limit, better, of }) => {
    // Two metrics can share a limit, and the check names the one that needs a measure.
    if (!failed.some((check) => check.limit === limit?.name && check.measure === (needs && key))) return [];
    const best = better === 'higher' ? 1 : 0;
    const short = variant.cases
      .filter(isScored)
      .map((result) => {
        const figure = of(result, casesById.get(result.id) as ReportCase, limits) ?? best;
        return { id: result.id, gap: Math.abs(best - figure) };
      })
      .filter(({ gap }) => gap > 0)
      .sort((a, b) => b.gap - a.gap);
    return { key, ids: short.map(({ id }) => id) };
  });
}

/** By case id. */
export function findExamples(variant: VariantResult, report: Report): Map<string, Example> {
  const comparison = baseComparisonOf(report.comparisons, variant.name);
  const worse = [...worsenedIn(comparison), ...claimLoss(comparison, report.limits)];
  const lists = [
    ...worse.map(({ measure, change }) => ({ key: measure.key, ids: change.cases })),
    ...belowLimits(variant, report),
  ];
  const examples = new Map<string, Example>();
  for (const { key, ids } of lists) {
    for (const [place, id] of ids.entries()) {
      const known = examples.get(id) ?? { place, metrics: new Set<string>() };
      examples.set(id, { place: Math.min(place, known.place), metrics: known.metrics.add(key) });
    }
  }
  return examples;
}
