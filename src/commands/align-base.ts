// Only answers that were judged alike can be compared. A report holds its answers and passages, so a base that was
// judged differently is judged again, the way this run was.

import { isDeepStrictEqual } from 'node:util';
import type { ComparableBase, RunData } from '../gate/assemble.js';
import { policyOf } from '../gate/policies.js';
import { needsBase } from '../gate/rules/limits.js';
import type { ReportCase } from '../model/case.js';
import { indexById } from '../model/grouped.js';
import { describeJudge, JUDGES } from '../model/judges.js';
import { MARKS, MEASURE_NAMES, type MeasureName } from '../model/marks.js';
import type { Report } from '../model/report.js';
import { type CaseResult, isScored, type VariantRun, withOnly } from '../model/result.js';
import type { Assessor } from '../run/assess.js';
import { retrievalOf } from '../run/retrieval.js';
import type { Stages } from '../run/stages.js';
import { storedAnswer, storedArrivals, toCase } from '../run/stored-answers.js';
import { count } from '../text/wording.js';

/** A case of the base, and how much of its stored judgement holds for this run. */
interface BaseCase {
  /** The base's question and passages, held to today's expectations. */
  goldenCase: ReportCase;
  isReadAlike: boolean;
  measures: MeasureName[];
}

function baseCasesOf(base: Report, data: RunData): Map<string, BaseCase> {
  const today = indexById(data.cases);
  const isSameJudge = isDeepStrictEqual(base.judge, data.judge);
  const shared = MEASURE_NAMES.filter(
    (name) => data.measures?.[name] && isDeepStrictEqual(data.measures[name], base.measures?.[name]),
  );
  const baseCases = new Map<string, BaseCase>();
  for (const before of base.cases) {
    const now = today.get(before.id);
    if (!now) continue;
    const isSame = (...keys: (keyof ReportCase)[]) => keys.every((key) => isDeepStrictEqual(now[key], before[key]));
    const { accept, answerable, expected_facts, reference, expected_passages } = now;
    const holds = (name: MeasureName) =>
      name === 'severity' || !MARKS[name].needsFacts || isSame('expected_facts', 'reference');
    baseCases.set(before.id, {
      goldenCase: { ...before, rules: undefined, accept, answerable, expected_facts, reference, expected_passages },
      isReadAlike:
        isSameJudge &&
        isDeepStrictEqual(
          accept?.map(({ claim }) => claim),
          before.accept?.map(({ claim }) => claim),
        ),
      measures: isSame('answerable') ? shared.filter(holds) : [],
    });
  }
  return baseCases;
}

/** What can be compared of a stored run as it is. Recall needs no judge, so it is worked out by today's rules. */
function usableOf(run: VariantRun, baseCases: ReadonlyMap<string, BaseCase>, k: number): VariantRun {
  const cases = run.cases.flatMap((result): CaseResult | [] => {
    const baseCase = baseCases.get(result.id);
    if (!baseCase) return [];
    if (!isScored(result)) return result;
    const answers = result.samples.map((_, repeat) => storedAnswer(result, repeat));
    return { ...withOnly(result, baseCase.measures), retrieval: retrievalOf(baseCase.goldenCase, answers, k) };
  });
  return { ...run, cases };
}

/** The measures that a limit or the policy compares with the base. */
function comparedMeasures({ limits, measures = {}, judge }: RunData): MeasureName[] {
  const isCompared = (name: MeasureName) =>
    !JUDGES[judge.kind].usesClaude ||
    policyOf(limits).failsWhenWorse ||
    (name === 'severity' && limits.flaws === 'serious' && limits['max-newly-flawed'] !== null);
  return MEASURE_NAMES.filter((name) => measures[name] && isCompared(name));
}

function whyNotComparable(base: Report, { judge }: RunData): string {
  const [theirs, ours] = [describeJudge(base.judge), describeJudge(judge)];
  return theirs === ours
    ? 'The base was judged under another rubric.'
    : `The base was judged by ${theirs} and this run by ${ours}.`;
}

/** The base's variants to judge again. The offline judge costs nothing; Claude is paid only when the verdict needs it. */
function namesToJudge({ judge, limits, runs }: RunData): string[] {
  const isWanted = ({ ran, gated }: VariantRun) =>
    ran && (!JUDGES[judge.kind].usesClaude || (gated && needsBase(limits)));
  return runs.filter(isWanted).map(({ name }) => name);
}

/** Supplies the stored assessments that still hold, so that only what is lacking is asked for. */
function storedAssessments(
  stored: readonly VariantRun[],
  baseCases: ReadonlyMap<string, BaseCase>,
): Assessor['stored'] {
  const results = new Map(stored.map(({ name, cases }) => [name, indexById(cases)]));
  return ({ goldenCase: { id }, variant }) => {
    const [result, baseCase] = [results.get(variant)?.get(id), baseCases.get(id)];
    // Of several repeats, a report keeps only the worst one's claims.
    const isWhole = result && isScored(result) && result.samples.length === 1 && baseCase?.isReadAlike;
    return isWhole ? { assessment: result, measures: baseCase.measures } : undefined;
  };
}

const withNewResults = (stored: VariantRun, fresh: readonly CaseResult[] = []): VariantRun => ({
  ...stored,
  cases: [...indexById([...stored.cases, ...fresh]).values()],
});

/** The base as this run's judge sees it. */
export async function alignBase(report: Report, data: RunData, stages: Stages): Promise<ComparableBase> {
  const names = namesToJudge(data);
  const isSameJudge = isDeepStrictEqual(report.judge, data.judge);
  if (!isSameJudge && names.length === 0) {
    const hint = 'It is judged again, at a cost, only when policy: no-worse or a limit needs it.';
    return { missing: `${whyNotComparable(report, data)} ${hint}` };
  }

  const baseCases = baseCasesOf(report, data);
  const stored = report.variants.map((run) => usableOf(run, isSameJudge ? baseCases : new Map(), report.k));
  const runs = report.variants.filter(({ name, ran }) => ran && names.includes(name));
  const measures = comparedMeasures(data);
  const stale = [...baseCases.values()]
    .filter((each) => !each.isReadAlike || measures.some((name) => !each.measures.includes(name)))
    .map(({ goldenCase }) => toCase(goldenCase));
  if (runs.length === 0 || stale.length === 0) return { report, runs: stored, rejudged: false };

  const canJudgeAlike = isDeepStrictEqual((await stages.judge).identity, data.judge);
  const only = { measures, stored: storedAssessments(stored, baseCases), k: report.k };
  const again = canJudgeAlike
    ? await stages.judgeAnswers(storedArrivals(stale, runs, report.repeats), only)
    : undefined;
  const errors = [...(again?.values() ?? [])]
    .flat()
    .flatMap((each) => (!isScored(each) && each.answer !== null ? each : []));
  if (!again || errors.some(({ code }) => code === 'no-key')) {
    const why = isSameJudge
      ? "The base lacks some of this run's measures or acceptances."
      : whyNotComparable(report, data);
    return { missing: `${why} It could not be judged again here. Run the base branch with these settings.` };
  }

  // A comparison without its pairs passes anything, so too many errors end the run.
  const { stopped } = stages.account();
  if (stopped !== null || errors.length > data.limits['max-error-rate'] * baseCases.size * runs.length) {
    const missing = `The base had to be judged again, and ${count(errors.length, 'answer')} of it could not be: ${stopped ?? errors[0]?.error}`;
    return { missing, stops: true };
  }
  return { report, runs: stored.map((run) => withNewResults(run, again.get(run.name))), rejudged: true };
}
