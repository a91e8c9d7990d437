// Only answers that were judged alike can be compared. A report holds its answers and passages, so a base that was
// judged differently is judged again, the way this run was.
import { isDeepStrictEqual } from 'node:util';
import { addUsage } from '../claude/usage.js';
import type { ComparableBase, RunData } from '../gate/assemble.js';
import { needsBase } from '../gate/limits.js';
import { indexCases, type ReportCase } from '../model/case.js';
import { describeJudge } from '../model/judges.js';
import { MEASURE_NAMES, type MeasureName } from '../model/marks.js';
import type { Report } from '../model/report.js';
import { type CaseResult, isScored, type VariantRun, withOnly } from '../model/result.js';
import type { RunContext } from '../run/context.js';
import type { Job, Judgements } from '../run/judge-plan.js';
import { retrievalOf } from '../run/retrieval.js';
import { answerReader, judgeStoredAnswers } from '../run/stored-answers.js';
import type { Settings } from '../settings/resolve.js';
import { count } from '../text/wording.js';

/** A case of the base, and how much of its stored judgement holds for this run. */
interface Standing {
  /** The base's question and passages, held to today's expectations. */
  goldenCase: ReportCase;
  isReadAlike: boolean;
  measures: MeasureName[];
}

function standingsOf(base: Report, facts: RunData): Map<string, Standing> {
  const today = indexCases(facts.cases);
  const isSameJudge = isDeepStrictEqual(base.judge, facts.judge);
  const shared = MEASURE_NAMES.filter(
    (name) => facts.measures?.[name] && isDeepStrictEqual(facts.measures[name], base.measures?.[name]),
  );
  const standings = new Map<string, Standing>();
  for (const before of base.cases) {
    const now = today.get(before.id);
    if (!now) continue;
    const isSame = (...keys: (keyof ReportCase)[]) => keys.every((key) => isDeepStrictEqual(now[key], before[key]));
    const { accept, answerable, expected_facts, reference, expected_passages } = now;
    const holds = (name: MeasureName) => name !== 'completeness' || isSame('expected_facts', 'reference');
    standings.set(before.id, {
      goldenCase: { ...before, accept, answerable, expected_facts, reference, expected_passages },
      isReadAlike:
        isSameJudge &&
        isDeepStrictEqual(
          accept?.map(({ claim }) => claim),
          before.accept?.map(({ claim }) => claim),
        ),
      measures: isSame('answerable') ? shared.filter(holds) : [],
    });
  }
  return standings;
}

/** What can be compared of a stored run as it is. Recall needs no judge, so it is worked out by today's rules. */
function usableOf(run: VariantRun, standings: ReadonlyMap<string, Standing>, k: number): VariantRun {
  const answerOf = answerReader(run);
  const cases = run.cases.flatMap((result): CaseResult | [] => {
    const standing = standings.get(result.id);
    if (!standing) return [];
    if (!isScored(result)) return result;
    const answers = result.samples.map((_, repeat) => answerOf(result.id, repeat));
    return { ...withOnly(result, standing.measures), retrieval: retrievalOf(standing.goldenCase, answers, k) };
  });
  return { ...run, cases };
}

/** The measures that a limit or the policy compares with the base. */
function comparedMeasures({ limits, measures = {}, judge }: RunData): MeasureName[] {
  const isCompared = (name: MeasureName) =>
    judge.kind === 'offline' ||
    limits.policy === 'no-worse' ||
    (name === 'severity' && limits.flaws === 'serious' && limits['max-newly-flawed'] !== null);
  return MEASURE_NAMES.filter((name) => measures[name] && isCompared(name));
}

/** The settings that judge as `facts` were judged, within what is left of the budget. */
function judgingLike({ judge, measures = {}, usage }: RunData, base: Report, settings: Settings): Settings {
  const budget = settings['max-cost'];
  return {
    ...settings,
    judge: judge.kind,
    'judge-model': judge.model ?? settings['judge-model'],
    'review-model': Object.values(measures)[0]?.model ?? undefined,
    thinking: judge.thinking,
    repeats: base.repeats,
    k: base.k,
    'on-missing-key': 'skip',
    'max-cost': budget === null ? null : Math.max(0, budget - (usage.cost_usd ?? 0)),
  };
}

function whyNotComparable(base: Report, { judge }: RunData): string {
  const [theirs, ours] = [describeJudge(base.judge), describeJudge(judge)];
  return theirs === ours
    ? 'The base was judged under another rubric.'
    : `The base was judged by ${theirs} and this run by ${ours}.`;
}

/** The base's variants to judge again. The offline judge costs nothing; Claude is paid only when the verdict needs it. */
function namesToJudge({ judge, limits, runs }: RunData): string[] {
  const isWanted = ({ ran, gated }: VariantRun) => ran && (judge.kind === 'offline' || (gated && needsBase(limits)));
  return runs.filter(isWanted).map(({ name }) => name);
}

/** Supplies the stored assessments that still hold, so that only what is lacking is asked for. */
function knownIn(stored: readonly VariantRun[], standings: ReadonlyMap<string, Standing>): Job['known'] {
  const results = new Map(stored.map(({ name, cases }) => [name, new Map(cases.map((each) => [each.id, each]))]));
  return ({ goldenCase: { id }, variant }) => {
    const [result, standing] = [results.get(variant.name)?.get(id), standings.get(id)];
    // Of several repeats, a report keeps only the worst one's claims.
    const isWhole = result && isScored(result) && result.samples.length === 1 && standing?.isReadAlike;
    return isWhole ? { assessment: result, measures: standing.measures } : undefined;
  };
}

/** Why the run must stop, if too much of the base could not be judged. A comparison without its pairs passes anything. */
function breakdownOf({ runs, stopped }: Judgements, mostErrors: number): string | undefined {
  const errors = runs.flatMap(({ cases }) =>
    cases.flatMap((each) => (!isScored(each) && each.answer !== null ? each.error : [])),
  );
  if (stopped === null && errors.length <= mostErrors) return undefined;
  return `The base had to be judged again, and ${count(errors.length, 'answer')} of it could not be: ${stopped ?? errors[0]}`;
}

function withNewResults(stored: VariantRun, { runs }: Judgements): VariantRun {
  const fresh = runs.find(({ name }) => name === stored.name)?.cases ?? [];
  return { ...stored, cases: [...new Map([...stored.cases, ...fresh].map((each) => [each.id, each])).values()] };
}

/** The base as this run's judge sees it, and the run's facts with whatever that cost. */
export async function alignBase(
  report: Report,
  facts: RunData,
  settings: Settings,
  context: RunContext,
): Promise<{ base: ComparableBase; facts: RunData }> {
  const names = namesToJudge(facts);
  const isSameJudge = isDeepStrictEqual(report.judge, facts.judge);
  if (!isSameJudge && names.length === 0) {
    const hint = 'It is judged again, at a cost, only when policy: no-worse or a limit needs it.';
    return { facts, base: { missing: `${whyNotComparable(report, facts)} ${hint}` } };
  }

  const standings = standingsOf(report, facts);
  const stored = report.variants.map((run) => usableOf(run, isSameJudge ? standings : new Map(), report.k));
  const runs = report.variants.filter(({ name, ran }) => ran && names.includes(name));
  const measures = comparedMeasures(facts);
  const stale = [...standings.values()]
    .filter((standing) => !standing.isReadAlike || measures.some((name) => !standing.measures.includes(name)))
    .map(({ goldenCase }) => goldenCase);
  if (runs.length === 0 || stale.length === 0) return { facts, base: { report, runs: stored, rejudged: false } };

  const answers = { cases: stale, runs, measures, known: knownIn(stored, standings) };
  const again = await judgeStoredAnswers(answers, judgingLike(facts, report, settings), context);
  const paid = { ...facts, usage: addUsage(facts.usage, again.usage) };
  if (again.runs.some(({ ran }) => !ran) || !isDeepStrictEqual(again.judge, facts.judge)) {
    const why = isSameJudge
      ? "The base lacks some of this run's measures or acceptances."
      : whyNotComparable(report, facts);
    const missing = `${why} It could not be judged again here. Run the base branch with these settings.`;
    return { facts: paid, base: { missing } };
  }
  const stopped = breakdownOf(again, facts.limits['max-error-rate'] * standings.size * runs.length);
  if (stopped) return { facts: { ...paid, stopped }, base: { missing: stopped } };
  return { facts: paid, base: { report, runs: stored.map((run) => withNewResults(run, again)), rejudged: true } };
}
