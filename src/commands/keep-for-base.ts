// The last step of a run that is to be a base: keeping several answers to each case.

import { isPrompt, type Variant } from '../answers/variant.js';
import { answersNeeded, KEPT_ANSWERS, keepAnswers } from '../blame/keep-answers.js';
import { answersOf, type Side, sideOf } from '../blame/pair.js';
import type { RunData } from '../gate/assemble.js';
import type { Case } from '../model/case.js';
import { indexById } from '../model/grouped.js';
import { notice } from '../model/notice.js';
import type { Report } from '../model/report.js';
import { isScored, type VariantRun } from '../model/result.js';
import type { Stages } from '../run/stages.js';
import { type Askable, askedAs, isConfirmed, isEdited } from './confirm.js';

/** The earlier base's answers that still hold: of the same prompt, to a case that was not edited since. */
function earlierSides(
  run: Pick<VariantRun, 'name' | 'source'>,
  earlier: Report | undefined,
  cases: ReadonlyMap<string, Case>,
  k: number,
) {
  const theirs = earlier?.variants.find(({ name }) => name === run.name);
  const isSameSource = theirs?.source.kind === run.source.kind && theirs.source.version === run.source.version;
  const written = indexById(earlier?.cases);
  const entries = (isSameSource && earlier?.k === k ? theirs.cases : []).filter(isScored).flatMap((result) => {
    const [now, before] = [cases.get(result.id), written.get(result.id)];
    return now && before && !isEdited(now, before) ? [sideOf(now, result)] : [];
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
  const cases = indexById(askable.cases);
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

/** The run's own answer and the earlier base's. A prompt's own is the earlier base's first, from the cache. */
function countAtHand(earlier: Side | undefined, variant: Variant): number {
  if (!earlier) return 1;
  return answersOf(earlier).length + (isPrompt(variant) ? 0 : 1);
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
    const sides = earlierSides(run, earlier, indexById(askable.cases), data.k);
    const isTried = [...sides.values()].some(({ others }) => others.length > 0);
    const needed = isTried ? answersNeeded([...sides.values()]) : KEPT_ANSWERS;
    for (let repeat = data.repeats; repeat < needed; repeat++) {
      const short = askable.cases.filter(({ id }) => countAtHand(sides.get(id), variant) <= repeat);
      await stages.askAgain(short, variant, repeat);
    }
  }
}
