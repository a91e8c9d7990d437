import type { Taken } from '../judge/measures/measure.js';
import { type Case, evidenceOf } from '../model/case.js';
import { MEASURE_NAMES, type MeasureName } from '../model/marks.js';
import type { ScoredResult } from '../model/result.js';
import type { Answered, Question } from './answerer.js';
import type { Judge } from './judge.js';

/** Everything that the judge finds in one answer. */
export type Assessment = Pick<ScoredResult, 'claims' | 'reasoning' | 'measures' | 'judge_ms'>;

/** A stored assessment by the same judge, and which of its measures still hold. */
export interface Known {
  assessment: Assessment;
  measures: readonly MeasureName[];
}

type Answer = Extract<Answered, { ok: true }>;

async function read(
  judge: Judge,
  goldenCase: Case,
  { answer, retrieved }: Answer,
  call: Question,
): Promise<Taken<Assessment>> {
  const { query, history, accept } = goldenCase;
  const passages = evidenceOf(goldenCase, retrieved);
  const judged = await judge.read({ query, history, answer, passages }, { label: call.label, repeat: call.repeat });
  if (!judged.ok) return judged;
  let { claims } = judged.judgement;
  if (accept) {
    const { withAcceptances } = await import('../judge/measures/acceptances.js');
    claims = withAcceptances({ goldenCase, answer, passages, claims });
  }
  return { ok: true, value: { claims, reasoning: judged.judgement.reasoning, judge_ms: judged.ms } };
}

/** The first reading, the acceptances, then the measures. What is `known` is not asked for again. */
export async function assess(
  judge: Judge,
  question: Question,
  answered: Answer,
  known?: Known,
): Promise<Taken<Assessment>> {
  const { goldenCase, label, repeat } = question;
  const first = known
    ? { ok: true as const, value: known.assessment }
    : await read(judge, goldenCase, answered, question);
  const names = MEASURE_NAMES.filter((name) => judge.measures[name] && !known?.measures.includes(name));
  if (!first.ok || names.length === 0) return first;

  const { answer, retrieved } = answered;
  const reading = { goldenCase, answer, passages: evidenceOf(goldenCase, retrieved), claims: first.value.claims };
  const taken = await judge.measure(reading, names, { label, repeat });
  if (!taken.ok) return taken;
  const measures = { ...first.value.measures, ...taken.value.measures };
  return { ok: true, value: { ...first.value, ...taken.value, measures } };
}
