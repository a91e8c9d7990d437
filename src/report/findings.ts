import { flawedShare, indexCases, refusedShare } from '../gate/case-score.js';
import { baseComparisonOf } from '../gate/compare.js';
import type { ReportCase } from '../model/case.js';
import { type Claim, isSupported } from '../model/claim.js';
import type { Report } from '../model/report.js';
import type { ScoredResult, VariantResult } from '../model/result.js';
import { isScored } from '../model/result.js';
import { excerpt, listSome } from '../text/wording.js';

/** An answer that a reviewer should look at: it has an unsupported claim, a wrong refusal, or missed its passage. */
export interface Finding {
  variant: VariantResult;
  goldenCase: ReportCase;
  result: ScoredResult;
  /** Contradicted ones first. */
  claims: Claim[];
  isNew: boolean;
  /** Whether this answer by itself breaks a limit. */
  breaksLimit: boolean;
  /** What else went wrong, in words: a refusal, a miss in retrieval, no passages. */
  remarks: string[];
}

function remarksOn(goldenCase: ReportCase, result: ScoredResult, k: number): string[] {
  const remarks: string[] = [];
  const passages = result.passages ?? goldenCase.passages;
  const isMiss = result.retrieval !== undefined && result.retrieval.in_top_k < 1;
  if (isMiss) {
    const got = listSome(passages.slice(0, k).map(({ id }) => id)) || 'nothing';
    remarks.push(`Retrieval missed: expected ${listSome(goldenCase.expected_passages, 3)}; got ${got}.`);
  } else if (passages.length === 0 && flawedShare(result) > 0) {
    remarks.push('There are no passages, so nothing can be supported.');
  }
  if (goldenCase.answerable && refusedShare(result) > 0) {
    const when = result.status === 'judged' ? ' in some repeats' : '';
    const what = result.answer.trim() === '' ? 'The answer is empty' : `Refused to answer${when}`;
    // After a miss, retrieval is what needs fixing, and not the case.
    remarks.push(`${what}.${isMiss ? '' : ' If refusing is right, mark the case "answerable: false".'}`);
  }
  return remarks;
}

/** Gated variants first; within them, unwaived, newly flawed, limit-breaking, made-up and lowest-scoring answers first. */
export function findingsOf(report: Report): Finding[] {
  const cases = indexCases(report.cases);
  const findings = report.variants.flatMap((variant) => {
    const base = baseComparisonOf(report.comparisons, variant.name);
    const newlyFlawed = new Set(base?.newly_flawed);
    const breaking = new Set(
      report.checks.filter((check) => check.variant === variant.name).flatMap((check) => check.cases),
    );
    return variant.cases.filter(isScored).flatMap((result): Finding[] => {
      const goldenCase = cases.get(result.id) as ReportCase;
      const claims = result.claims
        .filter((claim) => !isSupported(claim))
        .sort((a, b) => b.evidence.length - a.evidence.length);
      const remarks = remarksOn(goldenCase, result, report.k);
      if (claims.length + remarks.length === 0) return [];
      return [
        {
          variant,
          goldenCase,
          result,
          claims,
          remarks,
          isNew: newlyFlawed.has(result.id),
          breaksLimit: breaking.has(result.id),
        },
      ];
    });
  });
  const rank = (each: Finding) =>
    8 * Number(each.variant.gated) +
    4 * Number(!each.goldenCase.waive) +
    2 * Number(each.isNew) +
    Number(each.breaksLimit);
  const madeUp = (each: Finding) => Number(each.claims.length > 0);
  return findings.sort((a, b) => rank(b) - rank(a) || madeUp(b) - madeUp(a) || a.result.score - b.result.score);
}

export const verdictLabel = ({ verdict }: Claim): string =>
  verdict === 'contradicted' ? 'Contradicted' : 'Unsupported';

/** The passage's words against a contradicted claim. */
export function contradiction({ verdict, evidence }: Claim): { passage: string; text: string } | undefined {
  if (verdict !== 'contradicted' || evidence.length === 0) return undefined;
  return {
    passage: [...new Set(evidence.map(({ passage }) => passage))].join(', '),
    text: evidence.map(({ text }) => text).join(' '),
  };
}

/** What sets a finding apart, as short phrases. */
export function badgesOf({ variant, result, isNew, goldenCase }: Finding): string[] {
  const { samples } = result;
  const flawed = samples.filter((sample) => sample.flawed).length;
  return [
    ...(isNew ? ['newly flawed'] : []),
    ...(samples.length > 1 && flawed > 0 ? [`flawed in ${flawed} of ${samples.length} repeats`] : []),
    ...(goldenCase.answerable ? [] : ['should have refused']),
    ...(variant.gated ? [] : ['not gated']),
    ...(goldenCase.waive ? [`waived: ${excerpt(goldenCase.waive, 200)}`] : []),
  ];
}

export interface ErrorGroup {
  message: string;
  ids: string[];
}

/** Errors by cause, most frequent first. What stopped the run is the headline already. */
export function errorGroupsOf({ variants, stopped }: Report): ErrorGroup[] {
  const groups = new Map<string, string[]>();
  for (const { name, cases } of variants) {
    for (const result of cases) {
      if (isScored(result) || stopped?.endsWith(result.error)) continue;
      const ids = groups.get(result.error) ?? [];
      ids.push(variants.length > 1 ? `${result.id} (${name})` : result.id);
      groups.set(result.error, ids);
    }
  }
  return [...groups].map(([message, ids]) => ({ message, ids })).sort((a, b) => b.ids.length - a.ids.length);
}
