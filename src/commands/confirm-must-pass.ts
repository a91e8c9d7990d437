// Confirms the breaches of rules and the faults of critical cases. It needs no base, and asks again under any policy.
import { findMustPassFaults, type MustPassFaults, provenFault, withMustPassFaults } from '../blame/must-pass.js';
import type { RunData } from '../gate/assemble.js';
import { checkByCode } from '../judge/rules/by-code.js';
import type { ReportCase } from '../model/case.js';
import { type Breach, isProven } from '../model/case-rule.js';
import { grouped, indexById } from '../model/grouped.js';
import { MEASURE_NAMES } from '../model/marks.js';
import { type CaseResult, isScored, type ScoredResult, type VariantRun } from '../model/result.js';
import type { Answer } from '../run/answer.js';
import type { Stages } from '../run/stages.js';
import { toCase } from '../run/stored-answers.js';
import { type Askable, askedAs } from './confirm.js';

/** Gives one answer's faults of this sort, if it has any. */
type FaultLookup = (variant: string, result: ScoredResult) => MustPassFaults | undefined;

export function addMustPassFaults(data: RunData, lookUp: FaultLookup): RunData {
  const add = (variant: string, result: CaseResult) => {
    const found = isScored(result) && lookUp(variant, result);
    return found ? withMustPassFaults(result, found) : result;
  };
  return { ...data, runs: data.runs.map((run) => ({ ...run, cases: run.cases.map((each) => add(run.name, each)) })) };
}

/** What a shard has confirmed already, which a merge could not. */
function confirmedEarlier(result: CaseResult): MustPassFaults | undefined {
  const faults = isScored(result) ? result.faults?.filter(({ must_pass }) => must_pass) : undefined;
  return faults?.length ? { faults, asked: [] } : undefined;
}

export async function confirmMustPass(data: RunData, stages: Stages, askable?: Askable): Promise<FaultLookup> {
  const held = (askable?.cases ?? data.cases.map(toCase)).filter(({ rules, critical }) => rules ?? critical);
  const cases = indexById(held);
  const confirm = async ({ name, gated, cases: results }: VariantRun) => {
    const variant = gated && askedAs(name, askable);
    const found = await findMustPassFaults(
      results.filter((result) => !confirmedEarlier(result)),
      cases,
      {
        judge: await stages.directJudge(),
        isSameJudge: gated,
        measures: MEASURE_NAMES.filter((measure) => data.measures?.[measure]),
        flaws: data.limits.flaws,
        k: data.k,
        cases: data.cases.length,
        redact: stages.job.redact,
        ...(variant && { ask: (some, round) => stages.askAgain(some, variant, data.repeats + round) }),
      },
    );
    return new Map(results.map((result) => [result.id, confirmedEarlier(result) ?? found.get(result.id)]));
  };
  const byVariant = new Map<string, Awaited<ReturnType<typeof confirm>>>();
  for (const run of cases.size > 0 && data.stopped === null ? data.runs : [])
    byVariant.set(run.name, await confirm(run));
  return (variant, { id }) => byVariant.get(variant)?.get(id);
}

/** The result's breaches, with those that code finds in the further answers to its case. */
function withFurtherBreaches(result: ScoredResult, goldenCase: ReportCase, further: readonly Answer[]): Breach[] {
  const replies = further.map(({ answered }) => answered);
  const of = result.samples.length + replies.length;
  const all = [...(result.breaches ?? []), ...checkByCode(goldenCase, replies)];
  return [...grouped(all, ({ rule }) => rule).values()].map((same) => {
    const first = same[0] as Breach;
    const seen = same.reduce((sum, breach) => sum + breach.seen, 0);
    return isProven(goldenCase.rules, first) ? { ...first, seen, of } : first;
  });
}

/** Makes a fault of each breach that code finds, in any answer of the run. `further` gives those that were asked for again. */
export function withProvenBreaches(data: RunData, further: (variant: string) => readonly Answer[] = () => []): RunData {
  const cases = indexById(data.cases);
  const runs = data.runs.map((run) => {
    const furtherById = grouped(further(run.name), ({ goldenCase }) => goldenCase.id);
    const prove = (result: CaseResult): CaseResult => {
      const [goldenCase, more] = [cases.get(result.id), furtherById.get(result.id)];
      if (!goldenCase?.rules || !isScored(result)) return result;
      const breaches = more ? withFurtherBreaches(result, goldenCase, more) : (result.breaches ?? []);
      const faults = breaches.filter((breach) => isProven(goldenCase.rules, breach)).map(provenFault);
      return faults.length > 0 ? withMustPassFaults({ ...result, breaches }, { faults, asked: [] }) : result;
    };
    return { ...run, cases: run.cases.map(prove) };
  });
  return { ...data, runs };
}
