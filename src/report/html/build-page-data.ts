import { METRICS } from '../../gate/metrics.js';
import { NO_VALUE } from '../../gate/trend/groups.js';
import type { ReportCase } from '../../model/case.js';
import { type Claim, type Evidence, isSupported } from '../../model/claim.js';
import { evidenceOf } from '../../model/evidence.js';
import { MARK_NAMES } from '../../model/marks.js';
import type { Report } from '../../model/report.js';
import { type CaseResult, isScored, type VariantResult } from '../../model/result.js';
import { type AnsweredCase, describeEdit, describeFault } from '../changes.js';
import { type Badge, type Finding, listBadges } from '../findings.js';
import { describeStale } from '../stale.js';
import { type VariantOutcome, variantOutcome } from '../tables.js';
import { groupTag } from './address.js';
import { answerLists } from './audit-lists.js';
import { listedWorsenings } from './changes.js';
import { rankResults } from './order.js';
import type { PageAnswer, PageCase, PageChange, PageData } from './page-data.js';

const OUTCOMES: readonly VariantOutcome[] = ['failed', 'incomplete', 'undecided', 'passed', 'not gated', 'not run'];

/** The page shows these of every answer, and not only of a finding. */
const OWN_BADGES: readonly Badge['code'][] = ['state', 'not-gated', 'waived'];

/** One order for every case, so that a reader learns where to look. Among equals, the lowest score leads. */
function failedFirst(report: Report): VariantResult[] {
  const place = (variant: VariantResult) => OUTCOMES.indexOf(variantOutcome(variant, report));
  return report.variants.toSorted((a, b) => place(a) - place(b) || (a.score ?? 1) - (b.score ?? 1));
}

/** By case id, the keys of the figures in which a variant's answer is worse than the base's. */
function worseFigures(variant: string, report: Report): Map<string, string[]> {
  const keys = new Map<string, string[]>();
  for (const { measure, change } of listedWorsenings(variant, report)) {
    for (const id of change.cases) keys.set(id, [...(keys.get(id) ?? []), measure.key]);
  }
  return keys;
}

/** In an audit, a case is tagged with its group in each breakdown, so that the list can be narrowed to one. */
function groupTags({ trace }: ReportCase, { audit }: Report): string[] {
  const values = new Map(Object.entries({ ...trace?.attributes, model: trace?.model, day: trace?.time?.slice(0, 10) }));
  return (audit?.breakdowns ?? []).flatMap(({ by, groups }) =>
    values.get(by) || groups.length > 1 ? groupTag(by, values.get(by) || NO_VALUE) : [],
  );
}

/**
 * Leaves out the answers that a base keeps for later runs. Gives the base's answer its passages, and drops evidence
 * that the page could not show: the base may have had other acceptances or earlier turns, which this report lacks.
 */
function shownResult(stored: CaseResult, goldenCase: ReportCase): CaseResult {
  if (!isScored(stored)) return stored;
  const { kept, ...result } = stored;
  if (!result.base) return result;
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

function describeChanges(answered: AnsweredCase, k: number): PageChange[] {
  const { faults = [], edits = [], stale, claims } = answered.result;
  const shownDiffs = new Set<string>();
  const described = faults.map((fault, index): PageChange => {
    const { kind, state, text, sentence, base_sentence } = fault;
    const point = describeFault(fault, answered, k);
    const isJudged = kind === 'claim' && state !== 'fixed';
    const place = claims.findIndex((each) => isJudged && !isSupported(each) && each.claim === text);
    const change = { ...point, state, fault: index, claim: place < 0 ? undefined : place };
    // The page shows both answers whole, so only a fault in one sentence needs a diff, and a sentence needs only one.
    if (kind !== 'claim' && (sentence ?? base_sentence) === undefined) return { ...change, diff: undefined };
    const diff = JSON.stringify(point.diff);
    if (shownDiffs.has(diff)) return { ...change, diff: undefined, text: point.text ?? text };
    shownDiffs.add(diff);
    return change;
  });
  return [...(stale ? describeStale(stale) : []), ...described, ...edits.map(describeEdit)];
}

/** What the page says of a finding in the comment's words. It lays out claims, measures and faults itself. */
function describeFlaws(finding: Finding): Pick<PageAnswer, 'badges' | 'remarks' | 'breaksLimit'> {
  const { flaws, result, breaksLimit } = finding;
  const faults = (result.faults ?? []).filter(({ state }) => state !== 'fixed');
  const laidOut: readonly string[] = ['claim', ...MARK_NAMES, ...faults.map(({ kind }) => kind)];
  return {
    badges: listBadges(finding).flatMap(({ code, text }) => (OWN_BADGES.includes(code) ? [] : text)),
    remarks: flaws.filter(({ code }) => !laidOut.includes(code)),
    breaksLimit: breaksLimit && result.state !== 'broken',
  };
}

export function buildPageData(report: Report, findings: readonly Finding[]): PageData {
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
  const findingsByResult = new Map<CaseResult, Finding>(findings.map((finding) => [finding.result, finding]));
  const ranks = rankResults(report, findingsByResult);
  const variants = failedFirst(report);

  for (const { name, cases: results } of variants) {
    const worse = worseFigures(name, report);
    for (const result of results) {
      const entry = cases.get(result.id);
      const finding = findingsByResult.get(result);
      entry?.answers.push({
        variant: name,
        result: shownResult(result, entry.goldenCase),
        rank: ranks.get(result),
        worseIn: worse.get(result.id),
        changes: isScored(result) ? describeChanges({ goldenCase: entry.goldenCase, result }, report.k) : undefined,
        ...(finding && describeFlaws(finding)),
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
    lists: answerLists(report),
    isAudit: report.audit !== undefined,
  };
}
