// The answers that a reviewer should look at, in order, and all that is said about each.

import type { ReportCase } from '../model/case.js';
import { isSerious, isSupported } from '../model/claim.js';
import { indexById } from '../model/grouped.js';
import { JUDGES } from '../model/judges.js';
import { placeOf } from '../model/place.js';
import type { Report } from '../model/report.js';
import { isScored, type VariantResult } from '../model/result.js';
import type { State } from '../model/states.js';
import { count, excerpt, formatScore } from '../text/wording.js';
import type { Card, Point } from './blocks.js';
import { type AnsweredCase, describeFaults, diffAnswers } from './changes.js';
import { findExamples } from './examples.js';
import {
  describeBreaches,
  describeCause,
  describeClaim,
  describeLosses,
  describeMarks,
  describeRefusal,
} from './flaws.js';
import { caseUrl } from './links.js';
import { describeStale } from './stale.js';

export interface Finding extends AnsweredCase {
  variant: VariantResult;
  /** All that is wrong with the answer: any cause, the serious claims, then the rest. */
  flaws: Point[];
  /** The flagged claims that the severity check found minor. */
  minor: Point[];
  /** The faults that this run brought or fixed. */
  changes: Point[];
  /** Whether a check names this case as one that fails it. */
  breaksLimit: boolean;
  /** Its place, from 0, among the examples of a metric that got worse or misses its limit. */
  example?: number;
}

export interface Badge {
  code: 'state' | 'critical' | 'repeats' | 'unanswerable' | 'not-gated' | 'waived';
  text: string;
}

/** The states that are a difference from the base, the gravest first. */
const CHANGED: readonly (State | undefined)[] = ['broken', 'unsettled', 'unproven', 'fixed'];
const MOST_POINTS = 5;

function findInVariant(variant: VariantResult, report: Report): Finding[] {
  const cases = indexById(report.cases);
  const breaking = new Set(
    report.checks.flatMap((check) => (check.variant === variant.name && check.outcome !== 'passed' ? check.cases : [])),
  );
  const examples = findExamples(variant, report);
  return variant.cases.filter(isScored).flatMap((result): Finding[] => {
    const goldenCase = cases.get(result.id) as ReportCase;
    const example = examples.get(result.id);
    const flagged = result.claims
      .filter((claim) => !isSupported(claim))
      .sort((a, b) => b.evidence.length - a.evidence.length);
    const flaws = [
      ...describeBreaches(result),
      ...describeCause(goldenCase, result, report.k),
      ...flagged.filter(isSerious).map(describeClaim),
      ...describeRefusal(goldenCase, result),
      ...describeMarks(result),
      ...(example ? describeLosses(goldenCase, result, example.metrics) : []),
    ];
    const minor = flagged.filter((claim) => !isSerious(claim)).map(describeClaim);
    const faults = CHANGED.includes(result.state) ? describeFaults({ goldenCase, result }, report.k) : [];
    const changes = result.stale ? describeStale(result.stale) : faults;
    if (flaws.length + minor.length + changes.length === 0) return [];
    const breaksLimit = breaking.has(result.id);
    return [{ variant, goldenCase, result, flaws, minor, changes, breaksLimit, example: example?.place }];
  });
}

/** Whether the answer shows why a limit is missed or a sum is worse. */
export const explainsVerdict = ({ breaksLimit, example }: Finding): boolean => breaksLimit || example !== undefined;

/** Whether there is more to an answer than minor flaws that no limit minds. */
export const isPressing = (finding: Finding): boolean => finding.flaws.length > 0 || explainsVerdict(finding);

/** Whether no fix elsewhere could make up for it. */
export const failsAlone = ({ result: { faults = [] } }: Finding): boolean =>
  faults.some(({ state, wrong_fact, must_pass }) => state === 'broken' && (wrong_fact ?? must_pass));

/** What a reviewer should see first, in order of weight. */
const PRIORITIES: readonly ((finding: Finding) => number | boolean)[] = [
  ({ variant }) => variant.gated,
  ({ result }) => result.state === 'broken',
  ({ goldenCase }) => !goldenCase.waive,
  failsAlone,
  ({ breaksLimit }) => breaksLimit,
  explainsVerdict,
  isPressing,
  ({ result }) => -result.score,
  ({ example = 0 }) => -example,
];

export function listFindings(report: Report): Finding[] {
  // With its text taken out, an answer would seem to have had no passages.
  if (report.audit?.withheld) return [];
  return report.variants
    .flatMap((variant) => findInVariant(variant, report))
    .sort((a, b) => PRIORITIES.reduce((order, of) => order || Number(of(b)) - Number(of(a)), 0));
}

/** What sets an answer apart, as short phrases. */
export function listBadges({ variant, result, goldenCase }: AnsweredCase & Pick<Finding, 'variant'>): Badge[] {
  const { samples, state } = result;
  const flawed = samples.filter((sample) => sample.flawed).length;
  const texts: Record<Badge['code'], string | false | null | undefined> = {
    state: state === 'unproven' ? 'may be noise' : state,
    critical: goldenCase.critical && 'critical',
    repeats: samples.length > 1 && flawed > 0 && `flawed in ${flawed} of ${samples.length} repeats`,
    unanswerable: !goldenCase.answerable && result.status !== 'refused' && 'should have refused',
    'not-gated': !variant.gated && 'not gated',
    waived: goldenCase.waive && `waived: ${excerpt(goldenCase.waive, 200)}`,
  };
  return Object.entries(texts).flatMap(([code, text]) => (text ? { code: code as Badge['code'], text } : []));
}

/** A card that names the answer, for the caller to fill. */
export function blankCard(answer: AnsweredCase & Pick<Finding, 'variant'>, { origin, variants }: Report): Card {
  const { goldenCase, variant } = answer;
  return {
    question: goldenCase.query,
    id: goldenCase.id,
    place: goldenCase.trace ? undefined : placeOf(goldenCase),
    url: caseUrl(goldenCase, origin),
    facts: variants.length > 1 ? [variant.name] : [],
    points: [],
    minor: [],
  };
}

/** For an example of a sum that got worse: the judge's summary where the claims have no reasons, and the diff. */
function describeWorseAnswer({ result, flaws, example }: Finding, { judge }: Report): Point[] {
  const diff = example !== undefined && result.base && diffAnswers(result);
  if (!diff) return [];
  const needsSummary = flaws.some(({ code }) => code === 'claim') && !flaws.some(({ reason }) => reason);
  const reason = needsSummary && JUDGES[judge.kind].explains ? result.reasoning : undefined;
  return [{ code: 'answer', label: 'Against the base', diff, reason }];
}

/** Shows what this run changed about the answer, or else all that is wrong with it. */
export function describeFinding(finding: Finding, report: Report): Card {
  const { result, flaws, minor, changes } = finding;
  const card = blankCard(finding, report);
  const isDiff = changes.length > 0;
  const all = isDiff ? changes : flaws;
  const rest =
    all.length > MOST_POINTS ? [{ code: 'more', text: `And ${count(all.length - MOST_POINTS, 'more', 'more')}.` }] : [];
  const score = isDiff ? [] : [`score ${formatScore(result.score, report.limits['min-case-score'])}`];
  return {
    ...card,
    facts: [...card.facts, ...score, ...listBadges(finding).map(({ text }) => text)],
    points: [...all.slice(0, MOST_POINTS), ...rest, ...(isDiff ? [] : describeWorseAnswer(finding, report))],
    minor: isDiff ? [] : minor,
  };
}
