import { baseComparisonOf } from '../../gate/compare.js';
import { METRICS } from '../../gate/metrics.js';
import { indexCases } from '../../model/case.js';
import type { Report } from '../../model/report.js';
import { type CaseResult, isScored, type VariantResult } from '../../model/result.js';
import { type Finding, findingsOf, markRemarks } from '../findings.js';
import { type Standing, standingOf } from '../tables.js';
import { answerData, caseData, type Store } from './case-data.js';
import { worseningsOf } from './changes.js';
import type { AnswerView, StoredView, TextReference } from './view.js';

const STANDINGS: readonly Standing[] = ['failed', 'incomplete', 'undecided', 'passed', 'not gated', 'not run'];

/** One order for every case, so that a reader learns where to look. Among equals, the lowest score leads. */
function failedFirst(report: Report): VariantResult[] {
  const place = (variant: VariantResult) => STANDINGS.indexOf(standingOf(variant, report));
  return report.variants.toSorted((a, b) => place(a) - place(b) || (a.score ?? 1) - (b.score ?? 1));
}

/** How each of a variant's answers differs from the base's, by case id. */
function changesIn(variant: string, report: Report): Map<string, Pick<AnswerView, 'shift' | 'worseIn'>> {
  const comparison = baseComparisonOf(report.comparisons, variant);
  const changes = new Map<string, Pick<AnswerView, 'shift' | 'worseIn'>>();
  for (const id of comparison?.fixed ?? []) changes.set(id, { shift: 'fixed' });
  for (const id of comparison?.newly_refused ?? []) changes.set(id, { shift: 'newly refused' });
  for (const id of comparison?.newly_flawed ?? []) changes.set(id, { shift: 'newly flawed' });
  for (const { measure, change } of worseningsOf(variant, report)) {
    for (const id of change.cases)
      changes.set(id, { ...changes.get(id), worseIn: [...(changes.get(id)?.worseIn ?? []), measure.key] });
  }
  return changes;
}

/** The page lays out missing facts and wrong citations itself, in full. */
function remarksBesideMarks({ remarks, result }: Finding): string[] {
  const laidOut = markRemarks(result);
  return remarks.filter((remark) => !laidOut.includes(remark));
}

export function buildView(report: Report): StoredView {
  const texts = new Map<string, TextReference>();
  const store: Store = (text) => {
    const known = texts.get(text);
    if (known) return known;
    const reference = { $: texts.size };
    texts.set(text, reference);
    return reference;
  };
  const base = report.base?.status === 'compared' ? report.base : undefined;
  const goldenCases = indexCases(report.cases);
  const cases = new Map(report.cases.map((each) => [each.id, caseData(each, report.origin, store)]));
  for (const id of base?.added ?? []) Object.assign(cases.get(id) ?? {}, { isAdded: true });

  const findings = findingsOf(report);
  const ranks = new Map<CaseResult, number>(findings.map(({ result }, rank) => [result, rank]));
  // Errors lead when they are why there is no decision.
  const errorRank = report.status === 'incomplete' ? -1 : findings.length;
  const variants = failedFirst(report);

  for (const { name, cases: results } of variants) {
    const changes = changesIn(name, report);
    for (const result of results) {
      const goldenCase = goldenCases.get(result.id);
      if (!goldenCase) continue;
      const answer = Object.assign(answerData(result, name, goldenCase, store), changes.get(result.id));
      const rank = ranks.get(result);
      const finding = rank === undefined ? undefined : findings[rank];
      answer.rank = isScored(result) ? rank : errorRank;
      if (finding?.breaksLimit) answer.breaksLimit = true;
      if (finding?.remarks.length) answer.remarks = remarksBesideMarks(finding).map(store);
      cases.get(result.id)?.answers.push(answer);
    }
  }
  return {
    variants: variants.map(({ name, gated, ran, source }) => ({ name, gated, ran, retrieves: source.retrieves })),
    cases: [...cases.values()],
    figures: Object.fromEntries(METRICS.map(({ key, title }) => [key, title.toLowerCase()])),
    removed: base?.removed ?? [],
    isAudit: report.audit !== undefined,
    k: report.k,
    minCaseScore: report.limits['min-case-score'],
    texts: [...texts.keys()],
  };
}
