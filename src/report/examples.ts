// The answers that best show why a variant is worse than its base, or misses the limit of a measure.
import { baseComparisonOf } from '../gate/compare.js';
import { METRICS } from '../gate/metrics.js';
import { claimLoss, worsenedIn } from '../gate/worsening.js';
import { MARK_NAMES } from '../model/marks.js';
import type { Report } from '../model/report.js';
import { isScored, type VariantResult } from '../model/result.js';

export interface Example {
  /** Its best place, from 0, among the examples of any measure: each measure's worst comes before any one's second. */
  place: number;
  /** The keys of the measures that it is an example of. */
  measures: Set<string>;
}

function belowLimits({ name, cases }: VariantResult, { checks }: Report): { key: string; ids: string[] }[] {
  return METRICS.flatMap(({ key, needs, limit }) => {
    const mark = MARK_NAMES.find((each) => each === needs);
    const isMissed = checks.some(
      (check) => check.variant === name && check.limit === limit?.name && check.outcome === 'failed',
    );
    if (!mark || !isMissed) return [];
    const low = cases
      .filter(isScored)
      .map(({ id, measures }) => ({ id, score: measures?.[mark]?.score ?? 1 }))
      .filter(({ score }) => score < 1)
      .sort((a, b) => a.score - b.score);
    return { key, ids: low.map(({ id }) => id) };
  });
}

export function examplesOf(variant: VariantResult, report: Report): Map<string, Example> {
  const comparison = baseComparisonOf(report.comparisons, variant.name);
  const worse = [...worsenedIn(comparison), ...claimLoss(comparison, report.limits)];
  const lists = [
    ...worse.map(({ measure, change }) => ({ key: measure.key, ids: change.cases })),
    ...belowLimits(variant, report),
  ];
  const examples = new Map<string, Example>();
  for (const { key, ids } of lists) {
    for (const [place, id] of ids.entries()) {
      const known = examples.get(id) ?? { place, measures: new Set<string>() };
      examples.set(id, { place: Math.min(place, known.place), measures: known.measures.add(key) });
    }
  }
  return examples;
}
