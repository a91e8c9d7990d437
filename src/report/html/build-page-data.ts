import { baseComparisonOf } from '../../gate/compare.js';
import { METRICS } from '../../gate/metrics.js';
import { NO_VALUE } from '../../gate/trend/groups.js';
import type { ReportCase } from '../../model/case.js';
import type { Claim, Evidence } from '../../model/claim.js';
import { evidenceOf } from '../../model/evidence.js';
import { MARK_NAMES } from '../../model/marks.js';
import type { Report } from '../../model/report.js';
import { type CaseResult, isScored, type VariantResult } from '../../model/result.js';
import { type Finding, listBadges, listFindings } from '../findings.js';
import { type VariantOutcome, variantOutcome } from '../tables.js';
import { groupTag } from './address.js';
import { worseningsOf } from './changes.js';
import type { PageAnswer, PageCase, PageData } from './page-data.js';

const STANDINGS: readonly VariantOutcome[] = ['failed', 'incomplete', 'undecided', 'passed', 'not gated', 'not run'];

/** One order for every case, so that a reader learns where to look. Among equals, the lowest score leads. */
function failedFirst(report: Report): VariantResult[] {
  const place = (variant: VariantResult) => STANDINGS.indexOf(variantOutcome(variant, report));
  return report.variants.toSorted((a, b) => place(a) - place(b) || (a.score ?? 1) - (b.score ?? 1));
}

/** How each of a variant's answers differs from the base's, by case id. */
function changesById(variant: string, report: Report): Map<string, Pick<PageAnswer, 'shift' | 'worseIn'>> {
  const comparison = baseComparisonOf(report.comparisons, variant);
  const changes = new Map<string, Pick<PageAnswer, 'shift' | 'worseIn'>>();
  for (const id of comparison?.fixed ?? []) changes.set(id, { shift: 'fixed' });
  for (const id of comparison?.newly_refused ?? []) changes.set(id, { shift: 'newly refused' });
  for (const id of comparison?.newly_flawed ?? []) changes.set(id, { shift: 'newly flawed' });
  for (const { measure, change } of worseningsOf(variant, report)) {
    for (const id of change.cases)
      changes.set(id, { ...changes.get(id), worseIn: [...(changes.get(id)?.worseIn ?? []), measure.key] });
  }
  return changes;
}

/** In an audit, a case is tagged with its group in each breakdown, so that the list can be narrowed to one. */
function groupTags({ trace }: ReportCase, { audit }: Report): string[] {
  const values = new Map(Object.entries({ ...trace?.attributes, model: trace?.model, day: trace?.time?.slice(0, 10) }));
  return (audit?.breakdowns ?? []).flatMap(({ by, groups }) =>
    values.get(by) || groups.length > 1 ? groupTag(by, values.get(by) || NO_VALUE) : [],
  );
}

/**
 * Gives the base's answer its passages, and drops the evidence that the page could not show: the base may have had
 * other acceptances or earlier turns, which this report does not hold.
 */
function withBaseEvidence(result: CaseResult, goldenCase: ReportCase): CaseResult {
  if (!isScored(result) || !result.base) return result;
  const { passages = result.passages, claims } = result.base;
  const evidence = evidenceOf(goldenCase, passages);
  const isHeld = ({ passage_number, start, end, text }: Evidence) =>
    passage_number <= (passages ?? goldenCase.passages).length ||
    evidence[passage_number - 1]?.text.slice(start, end) === text;
  const located = (claim: Claim) => ({
    ...claim,
    evidence: claim.evidence.filter(isHeld),
    closest: claim.closest && isHeld(claim.closest) ? claim.closest : undefined,
  });
  return { ...result, base: { ...result.base, passages, claims: claims.map(located) } };
}

/** What the page says of a finding in the same words as the comment. It lays out the measures' items itself. */
function findingWords(finding: Finding): Pick<PageAnswer, 'badges' | 'remarks' | 'breaksLimit'> {
  const laidOut: readonly string[] = ['claim', ...MARK_NAMES];
  return {
    badges: listBadges(finding).flatMap(({ code, text }) =>
      code === 'repeats' || code === 'unanswerable' ? text : [],
    ),
    remarks: finding.flaws.flatMap(({ code, text = '' }) => (laidOut.includes(code) ? [] : text)),
    breaksLimit: finding.breaksLimit,
  };
}

export function buildPageData(report: Report): PageData {
  const base = report.base?.status === 'compared' ? report.base : undefined;
  const added = new Set(base?.added);
  const cases = new Map(
    report.cases.map((goldenCase): [string, PageCase] => [
      goldenCase.id,
      {
        goldenCase,
        tags: [...goldenCase.tags, ...groupTags(goldenCase, report)],
        isAdded: added.has(goldenCase.id),
        answers: [],
      },
    ]),
  );
  const findings = new Map<CaseResult, Partial<PageAnswer>>(
    listFindings(report).map((finding, rank) => [finding.result, { ...findingWords(finding), rank }]),
  );
  // Errors lead when they are why there is no decision.
  const errorRank = report.status === 'incomplete' ? -1 : findings.size;
  const variants = failedFirst(report);

  for (const { name, cases: results } of variants) {
    const changes = changesById(name, report);
    for (const result of results) {
      const entry = cases.get(result.id);
      entry?.answers.push({
        variant: name,
        result: withBaseEvidence(result, entry.goldenCase),
        ...(isScored(result) ? findings.get(result) : { rank: errorRank }),
        ...changes.get(result.id),
      });
    }
  }
  const { judge, origin, limits, k } = report;
  return {
    judge,
    origin,
    limits,
    k,
    variants: variants.map(({ name, gated, ran, source }) => ({ name, gated, ran, source })),
    cases: [...cases.values()],
    figures: Object.fromEntries(METRICS.map(({ key, title }) => [key, title.toLowerCase()])),
    removed: base?.removed ?? [],
    isAudit: report.audit !== undefined,
  };
}
