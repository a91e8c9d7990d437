import { baseComparisonOf } from '../gate/compare.js';
import { CITING, RECALL, SUPPORTED_CLAIMS } from '../gate/metrics.js';
import { evidenceOf, indexCases, isPlaceIn, type ReportCase } from '../model/case.js';
import { type Claim, countSupported, type Evidence, isSerious, isSupported } from '../model/claim.js';
import type { MarkName } from '../model/marks.js';
import type { Report } from '../model/report.js';
import {
  flawedShare,
  isScored,
  type MarkItem,
  type RetrievedPassage,
  refusedShare,
  type ScoredResult,
  type VariantResult,
} from '../model/result.js';
import { count, excerpt, listSome } from '../text/wording.js';
import { examplesOf } from './examples.js';

/** An answer that a reviewer should look at. */
export interface Finding {
  variant: VariantResult;
  goldenCase: ReportCase;
  result: ScoredResult;
  /** The flagged claims that are serious or got no second reading, contradicted ones first; and the minor ones. */
  claims: Claim[];
  minor: Claim[];
  isNew: boolean;
  /** Whether this answer by itself breaks a limit. */
  breaksLimit: boolean;
  /** Its place, from 0, among the examples of a measure that got worse or misses its limit. */
  example?: number;
  /** What else went wrong, in words: a refusal, a miss in retrieval, a missing fact, a wrong citation. */
  remarks: string[];
  /** The first remark, where it explains the flagged claims and so stands before them. */
  cause?: string;
}

const MOST_ITEMS = 3;
/** After this many examples of each measure, serious flaws lead. */
const FIRST_EXAMPLES = 2;
const LONGEST_PASSAGE = 60;
/** An entry of `expected_passages` may be a passage's whole text. */
const LONGEST_ID = 200;

const MARK_REMARKS: Readonly<Record<MarkName, { one(item: MarkItem): string; more: string }>> = {
  relevance: { one: ({ reason = '' }) => `Does not address the question. ${reason}`.trim(), more: 'remark' },
  completeness: { one: ({ text }) => `Missing fact: ${text}`, more: 'missing fact' },
  citations: {
    one: ({ text, sentence, reason = '' }) => `Wrong citation: ${text} in sentence ${sentence}. ${reason}`,
    more: 'wrong citation',
  },
};

export function markRemarks({ measures = {}, status }: ScoredResult): string[] {
  // A refusal lacks everything, which its own remark says.
  if (status === 'refused') return [];
  return Object.entries(MARK_REMARKS).flatMap(([name, { one, more }]) => {
    const wrong = measures[name as MarkName]?.items.filter(({ ok }) => !ok) ?? [];
    const rest = wrong.length > MOST_ITEMS ? [`And ${count(wrong.length - MOST_ITEMS, `more ${more}`)}.`] : [];
    return [...wrong.slice(0, MOST_ITEMS).map(one), ...rest];
  });
}

/** Where an id is only a place, passages are compared by their text, so that is what is shown. */
function missRemark({ expected_passages: expected, passages }: ReportCase, got: readonly RetrievedPassage[]): string {
  const quoted = (text: string) => `"${excerpt(text, LONGEST_PASSAGE)}"`;
  const expectsPlace = expected.some((id) => isPlaceIn(passages, id));
  const isByText = expectsPlace || got.some(({ unnamed }) => unnamed);
  const wanted = expected.map((entry) => {
    const written = isByText ? passages.find(({ id }) => id === entry) : undefined;
    return written ? quoted(written.text) : excerpt(entry, LONGEST_ID);
  });
  const found = got.map(({ id, text, unnamed }) => (unnamed || expectsPlace ? quoted(text) : id));
  return `Retrieval missed: expected ${listSome(wanted, 3)}; got ${listSome(found) || 'nothing'}.`;
}

const isMissed = ({ retrieval }: ScoredResult): boolean => retrieval !== undefined && retrieval.in_top_k < 1;

function causeOf(goldenCase: ReportCase, result: ScoredResult, k: number): string | undefined {
  if (isMissed(result)) return missRemark(goldenCase, (result.passages ?? goldenCase.passages).slice(0, k));
  const hasNoEvidence = flawedShare(result) > 0 && evidenceOf(goldenCase, result.passages).length === 0;
  return hasNoEvidence ? 'There are no passages, so nothing can be supported.' : undefined;
}

function refusalRemarks({ answerable, trace }: ReportCase, result: ScoredResult): string[] {
  if (!answerable || trace || refusedShare(result) === 0) return [];
  const when = result.status === 'judged' ? ' in some repeats' : '';
  const what = result.answer.trim() === '' ? 'The answer is empty' : `Refused to answer${when}`;
  // After a miss, retrieval is what needs fixing, and not the case.
  return [`${what}.${isMissed(result) ? '' : ' If refusing is right, mark the case "answerable: false".'}`];
}

/** What an example shows that is no fault in itself, and so has no remark of its own. */
function lossRemarks(result: ScoredResult, measures: ReadonlySet<string>): string[] {
  const [now, before = now] = [result, result.base].map((each) => each && countSupported(each.claims));
  const isAnswer = result.status === 'judged';
  return [
    ...(measures.has(CITING.key) && result.citing === 'nothing' ? ['Cites nothing.'] : []),
    ...(measures.has(RECALL.key) && !result.retrieval ? ['Returned no passages whose recall can be measured.'] : []),
    ...(measures.has(SUPPORTED_CLAIMS.key) && isAnswer && now !== before
      ? [`Says less: ${count(now ?? 0, 'supported claim')}, where the base had ${before}.`]
      : []),
  ];
}

function findingsIn(variant: VariantResult, report: Report): Finding[] {
  const cases = indexCases(report.cases);
  const newlyFlawed = new Set(baseComparisonOf(report.comparisons, variant.name)?.newly_flawed);
  const breaking = new Set(
    report.checks.filter((check) => check.variant === variant.name).flatMap((check) => check.cases),
  );
  const examples = examplesOf(variant, report);
  return variant.cases.filter(isScored).flatMap((result): Finding[] => {
    const goldenCase = cases.get(result.id) as ReportCase;
    const example = examples.get(result.id);
    const flagged = result.claims
      .filter((claim) => !isSupported(claim))
      .sort((a, b) => b.evidence.length - a.evidence.length);
    const cause = causeOf(goldenCase, result, report.k);
    const remarks = [
      ...(cause ? [cause] : []),
      ...refusalRemarks(goldenCase, result),
      ...markRemarks(result),
      ...(example ? lossRemarks(result, example.measures) : []),
    ];
    if (flagged.length + remarks.length === 0) return [];
    const [claims, minor] = [flagged.filter(isSerious), flagged.filter((claim) => !isSerious(claim))];
    const [isNew, breaksLimit] = [newlyFlawed.has(result.id), breaking.has(result.id)];
    return [
      { variant, goldenCase, result, claims, minor, remarks, cause, isNew, breaksLimit, example: example?.place },
    ];
  });
}

/** Whether there is more to an answer than minor flaws that no limit minds. */
export const isPressing = ({ claims, remarks, breaksLimit, example }: Finding): boolean =>
  claims.length + remarks.length > 0 || breaksLimit || example !== undefined;

/** What a reviewer should see first, in order of weight. Among equals, the lowest score leads. */
const PRIORITIES: readonly ((finding: Finding) => number | boolean)[] = [
  ({ variant }) => variant.gated,
  isPressing,
  ({ goldenCase }) => !goldenCase.waive,
  ({ example = FIRST_EXAMPLES }) => -Math.min(example, FIRST_EXAMPLES),
  ({ isNew, claims }) => isNew && claims.length > 0,
  ({ example }) => example !== undefined,
  ({ example, claims, remarks }) => example !== undefined && claims.length + remarks.length > 0,
  ({ example = 0 }) => -example,
  ({ isNew }) => isNew,
  ({ breaksLimit }) => breaksLimit,
  ({ claims }) => claims.length > 0,
  ({ result }) => -result.score,
];

export function findingsOf(report: Report): Finding[] {
  // With its text taken out, an answer would seem to have had no passages.
  if (report.audit?.withheld) return [];
  return report.variants
    .flatMap((variant) => findingsIn(variant, report))
    .sort((a, b) => PRIORITIES.reduce((order, of) => order || Number(of(b)) - Number(of(a)), 0));
}

export const verdictLabel = ({ verdict }: Claim): string =>
  verdict === 'contradicted' ? 'Contradicted' : 'Unsupported';

export function quoteOf(evidence: readonly Evidence[]): { passage: string; text: string } {
  return {
    passage: [...new Set(evidence.map(({ passage }) => passage))].join(', '),
    text: evidence.map(({ field, text }) => (field === undefined ? text : `${field}: ${text}`)).join(' '),
  };
}

/** The passage's words against a contradicted claim, or else those that come closest to the claim. */
export function contradiction({ verdict, evidence, closest }: Claim): { passage: string; text: string } | undefined {
  if (verdict === 'contradicted' && evidence.length > 0) return quoteOf(evidence);
  return closest && { ...quoteOf([closest]), passage: `Closest, in ${closest.passage}` };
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
