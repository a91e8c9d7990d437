// What a run does when it needs Claude and has no key. A run that the cache covers needs none.
import { isPrompt, type Variant } from '../answers/variant.js';
import { JUDGES } from '../model/judges.js';
import { type CaseResult, isScored } from '../model/result.js';
import { InputError } from '../text/input-error.js';
import { listSome } from '../text/wording.js';
import type { Arrival } from './answer.js';
import type { ResultsByVariant, Stages } from './stages.js';

function noKey({ job, claude: { missing } }: Stages, variants: readonly Variant[]): InputError {
  const prompts = listSome(variants.filter(isPrompt).map(({ name }) => name));
  const needs = [
    ...(JUDGES[job.judge.kind].usesClaude ? ['to judge'] : []),
    ...(prompts ? [`to answer for ${prompts}`] : []),
  ];
  return new InputError(
    `${missing.what}, and this run needs Claude ${needs.join(' and ')}. ${missing.fix} ` +
      `For pull requests from forks, which get no secrets, run "faithgate init --forks".${prompts ? '' : ' To try without a key, set judge to offline.'}`,
  );
}

const LEFT_TO_POST =
  'A run for a fork or for Dependabot gets no secrets, so Claude could not judge it. Its answers are in report.json. The workflow that "faithgate init --forks" writes judges them, and posts the verdict.';

const hadKey = (result: CaseResult): boolean => isScored(result) || result.code !== 'no-key';

const keeping = (results: ResultsByVariant, holds: (result: CaseResult) => boolean): ResultsByVariant =>
  new Map([...results].filter(([, cases]) => cases.every(holds)));

/**
 * Judges what `ask` gives, as far as the key allows. A variant that needed the missing key is left out. `ask` starts
 * the user's systems, so it is called once at most, and not at all when its answers could not be judged.
 */
export async function judgeWithOrWithoutKey(
  stages: Stages,
  variants: readonly Variant[],
  ask: () => Arrival[],
): Promise<ResultsByVariant> {
  const { job, claude } = stages;
  const { withoutKey } = job;
  const needsKeyToJudge = JUDGES[job.judge.kind].usesClaude;
  if (claude.canSend || !(needsKeyToJudge || variants.some(isPrompt))) return stages.judgeAnswers(ask());

  if (withoutKey === 'collect') {
    const results = await stages.judgeAnswers(ask());
    if (keeping(results, hadKey).size < results.size) claude.stop.because(LEFT_TO_POST);
    return results;
  }
  const isCacheEmpty = !claude.store?.names().length;
  if (withoutKey === 'fail') {
    const results = isCacheEmpty ? undefined : await stages.judgeAnswers(ask());
    if (results && keeping(results, hadKey).size === results.size) return results;
    throw noKey(stages, variants);
  }
  if (!needsKeyToJudge) return keeping(await stages.judgeAnswers(ask()), hadKey);
  // A fork that gets no key gets no other secret either, so a pipeline's errors are skipped with the rest.
  if (withoutKey === 'skip') return isCacheEmpty ? new Map() : keeping(await stages.judgeAnswers(ask()), isScored);

  const arrivals = ask();
  if (withoutKey.triesCache && !isCacheEmpty) {
    const cached = await stages.judgeAnswers(arrivals);
    if (keeping(cached, hadKey).size === cached.size) return cached;
  }
  stages.changeJudge(withoutKey.standIn);
  return keeping(await stages.judgeAnswers(arrivals), hadKey);
}
