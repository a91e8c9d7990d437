// Gives blame what it needs from a run: the base's answers, a judge, and a way to ask the assistant again.
import { hash } from 'node:crypto';
import { isPrompt, type Variant } from '../answers/variant.js';
import { type BaseSide, blame } from '../blame/blame.js';
import { answersNeeded, KEPT_ANSWERS, keepAnswers } from '../blame/keep-answers.js';
import { type Examiner, isWrittenAlike, sideOf } from '../blame/pair.js';
import type { ComparableBase, RunData } from '../gate/assemble.js';
import { policyOf } from '../gate/policies.js';
import type { Case } from '../model/case.js';
import { JUDGES } from '../model/judges.js';
import { MEASURE_NAMES } from '../model/marks.js';
import { type Notice, notice } from '../model/notice.js';
import type { Report } from '../model/report.js';
import { type CaseResult, isScored, type VariantRun } from '../model/result.js';
import type { Base } from '../run/context.js';
import type { Stages } from '../run/stages.js';
import { toCase } from '../run/stored-answers.js';

/** The cases and variants as they were loaded. A merge and a fork's report have none, and so cannot ask again. */
export interface Askable {
  cases: readonly Case[];
  variants: readonly Variant[];
  /** Whether to keep further answers, as a base does. */
  keepsAnswers: boolean;
}

type ComparedBase = Exclude<ComparableBase, { missing: string }> & Pick<Base, 'askMore'>;

const QUESTION: readonly (keyof Case)[] = ['query', 'history', 'vars'];
const EXPECTATIONS: readonly (keyof Case)[] = ['answerable', 'expected_facts', 'reference', 'expected_passages'];

const byId = <Each extends { id: string }>(all: readonly Each[] = []) => new Map(all.map((each) => [each.id, each]));

/** A case as a report has it, where one without passages has an empty list. */
const isStoredAlike = (now: Case, before: Case, fields: readonly (keyof Case)[]): boolean =>
  isWrittenAlike({ ...now, passages: now.passages ?? [] }, before, fields);

/** The base's side of each case that both have, held to today's expectations. */
function baseSides(
  name: string,
  base: ComparedBase,
  cases: ReadonlyMap<string, Case>,
  isAsked: boolean,
): Map<string, BaseSide> {
  const written = byId(base.report.cases);
  const stored = byId(base.report.variants.find((each) => each.name === name)?.cases);
  const sides = new Map<string, BaseSide>();
  for (const result of base.runs.find((each) => each.name === name)?.cases ?? []) {
    const [now, before, original] = [cases.get(result.id), written.get(result.id), stored.get(result.id)];
    if (!now || !before || !isScored(result) || !original || !isScored(original)) continue;
    const { query, history, vars, passages } = before;
    sides.set(result.id, {
      side: sideOf({ ...now, query, history, vars, passages }, result, original),
      remembered: original.faults ?? [],
      isEdited: !isStoredAlike(now, toCase(before), [...QUESTION, ...EXPECTATIONS, 'passages']),
      more: isAsked ? async () => (await base.askMore?.(name, result.id)) ?? [] : undefined,
    });
  }
  return sides;
}

/** Asking costs money, so only a variant that can fail the run for being worse is asked again. */
const isConfirmed = ({ gated }: Pick<VariantRun, 'gated'>, { limits }: Pick<RunData, 'limits'>): boolean =>
  gated && policyOf(limits).failsWhenWorse;

export const askedAs = (name: string, askable: Askable | undefined): Variant | undefined =>
  askable?.variants.find((variant) => variant.name === name && variant.kind !== 'recorded');

export const mayAskAgain = (data: RunData, askable: Askable | undefined): boolean =>
  data.runs.some((run) => run.ran && isConfirmed(run, data) && askedAs(run.name, askable));

async function examinerFor(
  run: VariantRun,
  data: RunData,
  base: ComparedBase,
  stages: Stages,
  variant?: Variant,
): Promise<Examiner> {
  const isPaidFor = isConfirmed(run, data);
  const isSameJudge = isPaidFor || !JUDGES[data.judge.kind].usesClaude;
  const isShared = (name: (typeof MEASURE_NAMES)[number]) => isSameJudge || base.report.measures?.[name];
  return {
    judge: await (isSameJudge ? stages.directJudge() : stages.freeJudge()),
    isSameJudge,
    measures: MEASURE_NAMES.filter((name) => data.measures?.[name] && isShared(name)),
    flaws: data.limits.flaws,
    k: data.k,
    cases: data.shard?.total ?? data.cases.length,
    redact: stages.job.redact,
    ...(variant && isPaidFor && { ask: (cases, round) => stages.askAgain(cases, variant, data.repeats + round) }),
  };
}

function withoutFaults(result: CaseResult): CaseResult {
  if (!isScored(result)) return result;
  const { base, state, faults, edits, asked, ...rest } = result;
  return rest;
}

const notAskedAgain = (name: string): Notice =>
  notice(
    'note',
    'not-asked-again',
    `The shards were not given this base, so ${name} was not asked again, and its answers are held against the base as recorded ones are. Give each shard the same base-report.`,
  );

/** Finds each case's faults against the base, and asks again where one is suspected. */
export async function confirmFaults(
  data: RunData,
  base: ComparedBase,
  stages: Stages,
  askable?: Askable,
): Promise<RunData> {
  const cases = byId(askable?.cases ?? data.cases.map(toCase));
  const notices = [...data.notices];
  const runs: VariantRun[] = [];
  for (const { compared_with, ...run } of data.runs) {
    const theirs = base.report.variants.find(({ name }) => name === run.name);
    const variant = askedAs(run.name, askable);
    const baseId =
      base.report.origin.commit ?? hash('sha256', JSON.stringify(theirs?.cases.map(({ answer }) => answer) ?? []));
    // A shard settles only what needs the assistant, and a merge keeps that.
    if (!theirs || !run.ran || compared_with === baseId || (data.shard && !variant)) {
      runs.push(run);
      continue;
    }
    const examiner = await examinerFor(run, data, base, stages, variant);
    const blamed = await blame(
      { ...run, cases: run.cases.map(withoutFaults) },
      cases,
      baseSides(run.name, base, cases, examiner.ask !== undefined),
      examiner,
    );
    const wasSharded = compared_with !== undefined && run.source.kind !== 'recorded';
    notices.push(...blamed.notices, ...(wasSharded && isConfirmed(run, data) ? [notAskedAgain(run.name)] : []));
    runs.push({ ...run, cases: blamed.cases, ...(data.shard && { compared_with: baseId }) });
  }
  return { ...data, runs, notices };
}

/** The earlier base's answers that still hold: to the same question, with the same passages, of the same prompt. */
function earlierSides(
  run: Pick<VariantRun, 'name' | 'source'>,
  earlier: Report | undefined,
  cases: ReadonlyMap<string, Case>,
  k: number,
) {
  const theirs = earlier?.variants.find(({ name }) => name === run.name);
  const isSameSource = theirs?.source.kind === run.source.kind && theirs.source.version === run.source.version;
  const written = byId(earlier?.cases);
  const entries = (isSameSource && earlier?.k === k ? theirs.cases : []).filter(isScored).flatMap((result) => {
    const [now, before] = [cases.get(result.id), written.get(result.id)];
    return now && before && isStoredAlike(now, toCase(before), [...QUESTION, 'passages']) ? [sideOf(now, result)] : [];
  });
  return new Map(entries.map((side) => [side.result.id, side]));
}

/** Makes the run a base: keeps several answers to each case, and carries on from those of the `earlier` base. */
export async function keepForBase(
  data: RunData,
  earlier: Report | undefined,
  stages: Stages,
  askable: Askable,
): Promise<RunData> {
  const cases = byId(askable.cases);
  const runs: VariantRun[] = [];
  for (const run of data.runs) {
    const variant = isConfirmed(run, data) && askedAs(run.name, askable);
    const kept =
      variant &&
      (await keepAnswers(run.cases, cases, {
        earlier: earlierSides(run, earlier, cases, data.k),
        isCached: isPrompt(variant),
        ask: (some, repeat) => stages.askAgain(some, variant, repeat),
      }));
    runs.push(kept ? { ...run, cases: kept } : run);
  }
  const { stopped } = stages.account();
  const cut = `This base keeps fewer answers than it should, so it can prove only wrong facts. ${stopped}`;
  return { ...data, runs, notices: [...data.notices, ...(stopped ? [notice('caution', 'few-kept', cut)] : [])] };
}

/** For a dry run: asks for all that `keepForBase` could ask for, so that it is counted and priced. */
export async function estimateKeeping(
  data: RunData,
  earlier: Report | undefined,
  stages: Stages,
  askable: Askable,
): Promise<void> {
  for (const run of data.runs) {
    const variant = isConfirmed(run, data) && askedAs(run.name, askable);
    if (!variant) continue;
    const sides = earlierSides(run, earlier, byId(askable.cases), data.k);
    const isTried = [...sides.values()].some(({ others }) => others.length > 0);
    const needed = isTried ? answersNeeded([...sides.values()]) : KEPT_ANSWERS;
    for (let repeat = data.repeats; repeat < needed; repeat++) {
      const short = askable.cases.filter(
        ({ id }) => (sides.get(id)?.others.length ?? -1) < repeat - Number(!isPrompt(variant)),
      );
      await stages.askAgain(short, variant, repeat);
    }
  }
}
