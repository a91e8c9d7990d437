// Takes the answers back out of a report, so that they can be judged as new ones are.

import type { Case, ReportCase } from '../model/case.js';
import { indexById } from '../model/grouped.js';
import { type CaseResult, isScored, type VariantRun } from '../model/result.js';
import type { Answered, Arrival } from './answer.js';

const NO_ANSWER: Answered = { ok: false, error: 'The report has no answer for this case.' };

export const toCase = ({ waive, ...stored }: ReportCase): Case => ({
  ...stored,
  waive: waive ?? undefined,
  answers: new Map(),
  columns: [],
});

/** One repeat's answer, as the variant gave it. */
export function storedAnswer(result: CaseResult | undefined, repeat: number): Answered {
  if (!result) return NO_ANSWER;
  if (result.answer === null) return isScored(result) ? NO_ANSWER : { ok: false, error: result.error };
  const sample = isScored(result) ? result.samples[repeat] : undefined;
  const retrieved = sample?.passages ?? result.passages;
  return {
    ok: true,
    answer: sample?.answer ?? result.answer,
    retrieved,
    ms: isScored(result) ? result.answer_ms : null,
  };
}

/** The runs' answers to these cases. Nothing of their verdicts comes along. */
export function storedArrivals(cases: readonly Case[], runs: readonly VariantRun[], repeats: number): Arrival[] {
  const results = runs.map(({ name, cases }) => ({ name, byId: indexById(cases) }));
  return cases.map(async (goldenCase) =>
    results.flatMap(({ name, byId }) =>
      Array.from({ length: repeats }, (_, repeat) => ({
        goldenCase,
        variant: name,
        repeat,
        answered: storedAnswer(byId.get(goldenCase.id), repeat),
      })),
    ),
  );
}
