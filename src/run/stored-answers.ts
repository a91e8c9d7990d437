import { asUnnamed, numbersByPlace } from '../answers/pipeline/place-ids.js';
import type { Case, ReportCase } from '../model/case.js';
import { type CaseResult, isScored, type VariantRun } from '../model/result.js';
import type { Settings } from '../settings/resolve.js';
import type { Answered, Answerer } from './answerer.js';
import type { RunContext } from './context.js';
import { type Job, type Judgements, judgePlan } from './judge-plan.js';

/** What a report keeps of an answer, apart from the verdict. With no answer, there is an error. */
export type StoredAnswer = Pick<CaseResult, 'id' | 'answer' | 'passages'> | CaseResult;

export interface StoredAnswers extends Pick<Job, 'measures' | 'known'> {
  cases: readonly ReportCase[];
  runs: readonly (Omit<VariantRun, 'cases'> & { cases: readonly StoredAnswer[] })[];
}

const toCase = ({ waive, ...stored }: ReportCase): Case => ({
  ...stored,
  waive: waive ?? undefined,
  answers: new Map(),
  columns: [],
});

const NO_ANSWER: Answered = { ok: false, error: 'The report has no answer for this case.' };

/** Gives one repeat's answer to a case, as the variant gave it. */
export function answerReader({ cases }: StoredAnswers['runs'][number]): (id: string, repeat: number) => Answered {
  const stored = new Map(cases.map((each) => [each.id, each]));
  // Older reports do not mark the passages that came without an id.
  const isNumbered = numbersByPlace(cases.map(({ passages }) => passages));
  return (id, repeat) => {
    const found = stored.get(id);
    if (found?.answer == null) return found && 'error' in found ? { ok: false, error: found.error } : NO_ANSWER;
    const sample = 'status' in found && isScored(found) ? found.samples[repeat] : undefined;
    const passages = sample?.passages ?? found.passages;
    const retrieved = passages && isNumbered ? asUnnamed(passages) : passages;
    return { ok: true, answer: sample?.answer ?? found.answer, retrieved, ms: null };
  };
}

/** Sends a report's answers down the same path as new ones. Nothing of their stored verdicts survives unless `known`. */
export async function judgeStoredAnswers(
  { cases, runs, measures, known }: StoredAnswers,
  settings: Settings,
  context: RunContext,
): Promise<Judgements> {
  const ran = runs.filter((run) => run.ran);
  const readers = new Map(ran.map((run) => [run.name, answerReader(run)]));
  const answerer: Answerer = async ({ goldenCase, variant, repeat }) =>
    readers.get(variant.name)?.(goldenCase.id, repeat) ?? NO_ANSWER;
  const job = {
    cases: cases.map(toCase),
    variants: ran.map(({ name }) => ({ kind: 'recorded' as const, name })),
    gated: new Set<string>(),
    measures,
    known,
    answerer,
  };
  const judged = await judgePlan(job, settings, context);
  const again = new Map(judged.runs.map((run) => [run.name, run]));
  return {
    ...judged,
    runs: runs.map(({ name, gated, source }) => ({ ran: false, cases: [], ...again.get(name), name, gated, source })),
  };
}
