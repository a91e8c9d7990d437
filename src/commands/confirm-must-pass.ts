// Confirms the breaches of rules and the faults of critical cases. It needs no base, and asks again under any policy.
import { findMustPassFaults, type MustPassFaults, provenBreaches, withMustPassFaults } from '../blame/must-pass.js';
import type { RunData } from '../gate/assemble.js';
import { indexCases } from '../model/case.js';
import { MEASURE_NAMES } from '../model/marks.js';
import { type CaseResult, isScored, type ScoredResult, type VariantRun } from '../model/result.js';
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
  const cases = new Map(held.map((each) => [each.id, each]));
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

/** Production cannot be asked again, so there only what code finds fails the run. Claude's rules get a rate. */
export function withProvenBreaches(data: RunData): RunData {
  const cases = indexCases(data.cases);
  return addMustPassFaults(data, (_, result) => ({
    faults: provenBreaches(cases.get(result.id) ?? {}, result),
    asked: [],
  }));
}
