import type { Judge } from '../judge/judge.js';
import { withAcceptances } from '../judge/measures/acceptances.js';
import { type Result, succeeded } from '../model/attempt.js';
import { type FoundBreach, isJudged } from '../model/case-rule.js';
import { evidenceOf } from '../model/evidence.js';
import type { MeasureName } from '../model/marks.js';
import type { ScoredResult } from '../model/result.js';
import { type Answer, labelOf } from './answer.js';

/** Everything that the judge finds in one answer. */
export type Assessment = Pick<ScoredResult, 'claims' | 'reasoning' | 'measures' | 'citing' | 'judge_ms'> & {
  breaches?: FoundBreach[];
};

/** A stored assessment by the same judge, and which of its measures still hold. */
export interface StoredAssessment {
  assessment: Assessment;
  measures: readonly MeasureName[];
}

export interface Assessor {
  judge: Judge;
  measures: readonly MeasureName[];
  /** Supplies what was found before, which is then not asked for again. */
  stored?(answer: Answer): StoredAssessment | undefined;
}

/** The claim check, the acceptances and the measures of one answer. Without an answer, it repeats the reason. */
export async function assess(given: Answer, { judge, measures, stored }: Assessor): Promise<Result<Assessment>> {
  const { goldenCase, repeat, answered } = given;
  if (!answered.ok) return answered;
  const { query, history } = goldenCase;
  const answer = {
    goldenCase,
    answer: answered.answer,
    passages: evidenceOf({ ...goldenCase, accept: [] }, answered.retrieved),
  };
  const call = { label: labelOf(given), repeat };
  const known = stored?.(given);

  async function checkClaims(): Promise<Result<Assessment>> {
    if (known) return succeeded(known.assessment);
    const checked = await judge.checkClaims({ query, history, ...answer }, call);
    if (!checked.ok) return checked;
    const { claims, reasoning, ms } = checked.value;
    const accepted = await withAcceptances({ ...answer, claims }, judge, call);
    return accepted.ok ? succeeded({ claims: accepted.value, reasoning, judge_ms: ms }) : accepted;
  }

  const checking = checkClaims();
  const names = measures.filter((name) => !known?.measures.includes(name));
  if (names.length === 0) return checking;
  const claims = checking.then((checked) => (checked.ok ? succeeded(checked.value.claims) : checked));
  const [checked, measured] = await Promise.all([checking, judge.measure(answer, claims, names, call)]);
  if (!checked.ok) return checked;
  if (!measured.ok) return measured;
  // A stored mark that was taken again is gone, even where the new measurement gives none.
  const standing = Object.entries(checked.value.measures ?? {}).filter(
    ([name]) => !names.some((each) => each === name),
  );
  const marks = { ...Object.fromEntries(standing), ...measured.value.measures };
  return succeeded({ ...checked.value, ...measured.value, measures: marks });
}

/** Which of the `never` and `always` rules an answer breaks. A judge that cannot read them finds none. */
export async function findBreaches(given: Answer, judge: Judge): Promise<Result<FoundBreach[]>> {
  const { goldenCase, repeat, answered } = given;
  if (!answered.ok) return answered;
  const rules = goldenCase.rules?.filter(isJudged) ?? [];
  if (rules.length === 0 || !judge.judgeRules) return succeeded([]);
  const answer = { goldenCase, answer: answered.answer, passages: [] };
  return judge.judgeRules(answer, rules, { label: labelOf(given), repeat });
}

/** Assesses an answer and holds it to the rules that the judge reads, side by side. */
export async function assessWithRules(given: Answer, assessor: Assessor): Promise<Result<Assessment>> {
  const [assessed, breaches] = await Promise.all([assess(given, assessor), findBreaches(given, assessor.judge)]);
  if (!assessed.ok) return assessed;
  return breaches.ok ? succeeded({ ...assessed.value, breaches: breaches.value }) : breaches;
}
