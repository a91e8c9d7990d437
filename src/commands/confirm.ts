// Gives blame what it needs from a run: the base's answers, a judge, and a way to ask the assistant again.

import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Variant } from '../answers/variant.js';
import { type BaseSide, blame } from '../blame/blame.js';
import { type Examiner, sideOf } from '../blame/pair.js';
import type { ComparableBase, RunData } from '../gate/assemble.js';
import { policyOf } from '../gate/policies.js';
import type { Case, ReportCase } from '../model/case.js';
import { indexById } from '../model/grouped.js';
import { JUDGES } from '../model/judges.js';
import { MEASURE_NAMES } from '../model/marks.js';
import { type Notice, notice } from '../model/notice.js';
import { type CaseResult, isScored, type VariantRun } from '../model/result.js';
import type { Base } from '../run/context.js';
import type { Stages } from '../run/stages.js';
import { toCase } from '../run/stored-answers.js';
import { count, listSome } from '../text/wording.js';

/** The cases and variants as they were loaded. A merge and a fork's report have none, and so cannot ask again. */
export interface Askable {
  cases: readonly Case[];
  variants: readonly Variant[];
  /** Whether to keep further answers, as a base does. */
  keepsAnswers: boolean;
}

type ComparedBase = Exclude<ComparableBase, { missing: string }> & Pick<Base, 'askMore'>;

/** What the assistant is asked, what it is given, and what it is held to. */
const CASE_FIELDS: readonly (keyof Case)[] = [
  'query',
  'history',
  'vars',
  'passages',
  'answerable',
  'expected_facts',
  'reference',
  'expected_passages',
];

/** In a report, a case without passages has an empty list. */
export function isEdited(now: Case, stored: ReportCase): boolean {
  const [ours, theirs] = [{ ...now, passages: now.passages ?? [] }, toCase(stored)];
  return CASE_FIELDS.some((field) => !isDeepStrictEqual(ours[field], theirs[field]));
}

/** The base's side of each case that both have, held to today's expectations. */
function baseSides(
  name: string,
  base: ComparedBase,
  cases: ReadonlyMap<string, Case>,
  isAsked: boolean,
): Map<string, BaseSide> {
  const written = indexById(base.report.cases);
  const stored = indexById(base.report.variants.find((each) => each.name === name)?.cases);
  const sides = new Map<string, BaseSide>();
  for (const result of base.runs.find((each) => each.name === name)?.cases ?? []) {
    const [now, before, original] = [cases.get(result.id), written.get(result.id), stored.get(result.id)];
    if (!now || !before || !isScored(result) || !original || !isScored(original)) continue;
    const { query, history, vars, passages } = before;
    sides.set(result.id, {
      side: sideOf({ ...now, query, history, vars, passages }, result, original),
      remembered: original.faults ?? [],
      isEdited: isEdited(now, before),
      more: isAsked ? async () => (await base.askMore?.(name, result.id)) ?? [] : undefined,
    });
  }
  return sides;
}

/** Asking costs money, so only a variant that can fail the run for being worse is asked again. */
export const isConfirmed = ({ gated }: Pick<VariantRun, 'gated'>, { limits }: Pick<RunData, 'limits'>): boolean =>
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

/** The same for a shard and its merge only if they have the same base. One commit can have several gates. */
function identifyBase({ origin: { commit, gate } }: ComparedBase['report'], theirs: VariantRun | undefined): string {
  if (!commit) return hash('sha256', JSON.stringify(theirs?.cases.map(({ answer }) => answer) ?? []));
  return gate ? `${commit}/${gate.id}` : commit;
}

const notAskedAgain = (name: string): Notice =>
  notice(
    'note',
    'not-asked-again',
    `The shards were not given this base, so ${name} was not asked again, and its answers are held against the base as recorded ones are. Give each shard the same base-report, or in the action "permissions: actions: read".`,
  );

/** A case that ended in an error on the base has nothing to be held against, so its faults are listed as a new case's. */
function uncomparedFaults(name: string, results: readonly CaseResult[], theirs: VariantRun): Notice[] {
  const failed = new Set(theirs.cases.filter((each) => !isScored(each)).map(({ id }) => id));
  const ids = results.filter((each) => isScored(each) && each.faults && failed.has(each.id)).map(({ id }) => id);
  const message = `${name} has a fault in ${count(ids.length, 'case')} (${listSome(ids, 3)}) where the base had an error, so it may be new. Run the base branch again to find out.`;
  return ids.length > 0 ? [notice('caution', 'base-errors', message)] : [];
}

/** Finds each case's faults against the base, and asks again where one is suspected. */
export async function confirmFaults(
  data: RunData,
  base: ComparedBase,
  stages: Stages,
  askable?: Askable,
): Promise<RunData> {
  const cases = indexById(askable?.cases ?? data.cases.map(toCase));
  const notices = [...data.notices];
  const runs: VariantRun[] = [];
  for (const { compared_with, ...run } of data.runs) {
    const theirs = base.report.variants.find(({ name }) => name === run.name);
    const variant = askedAs(run.name, askable);
    const baseId = identifyBase(base.report, theirs);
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
    notices.push(...blamed.notices, ...uncomparedFaults(run.name, blamed.cases, theirs));
    if (wasSharded && isConfirmed(run, data)) notices.push(notAskedAgain(run.name));
    runs.push({ ...run, cases: blamed.cases, ...(data.shard && { compared_with: baseId }) });
  }
  return { ...data, runs, notices };
}
