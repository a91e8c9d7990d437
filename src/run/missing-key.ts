// What a run does when it needs Claude and has no key. A run that the cache covers needs none.
import { isPrompt, retrieves, type Variant } from '../answers/variant.js';
import type { ClaudeAccess } from '../claude/access.js';
import type { Case } from '../model/case.js';
import { type CaseResult, isScored } from '../model/result.js';
import type { Settings } from '../settings/resolve.js';
import { InputError } from '../text/input-error.js';
import { listSome } from '../text/wording.js';
import type { Judge } from './judge.js';
import { wasJudgedBefore } from './judged-pipelines.js';

export interface Judging {
  judge: Judge;
  /** Each variant's results, in the order of the cases. A variant that needed the missing key has none. */
  results: Map<string, CaseResult[]>;
}

/** The run, for the policy to start as it sees fit. The user's pipelines run once at most, and only for `perform`. */
export interface Runnable {
  cases: readonly Case[];
  variants: readonly Variant[];
  perform(judge: Settings['judge']): Promise<Judging>;
  /** Runs these variants from the cache, without starting a pipeline. None of them may depend on one. */
  rehearse(variants: readonly Variant[]): Promise<Judging>;
}

function noKey({ variants }: Runnable, { judge }: Settings, { what, fix }: ClaudeAccess['missing']): InputError {
  const prompts = listSome(variants.filter(isPrompt).map(({ name }) => name));
  const needs = [...(judge === 'claude' ? ['to judge'] : []), ...(prompts ? [`to answer for ${prompts}`] : [])];
  return new InputError(
    `${what}, and this run needs Claude ${needs.join(' and ')}. ${fix} ` +
      `Pull requests from forks get no secrets: set on-missing-key to offline or skip for those.${prompts ? '' : ' To try without a key, set judge to offline.'}`,
  );
}

/** Whether the cache is known to fall short, without running a pipeline to see what it answers today. */
async function isSureToMiss(run: Runnable, settings: Settings): Promise<boolean> {
  const isPiped = (variant: Variant) => retrieves(variant, settings.retriever !== undefined);
  const piped = run.variants.filter(isPiped);
  if (piped.length === 0) return false;
  const paid = piped.filter((variant) => settings.judge === 'claude' || isPrompt(variant));
  if (!wasJudgedBefore(paid, run.cases, settings)) return true;
  const others = run.variants.filter((variant) => !isPiped(variant));
  return (await run.rehearse(others)).results.size < others.length;
}

export async function underKeyPolicy(run: Runnable, settings: Settings, claude: ClaudeAccess): Promise<Judging> {
  const { judge, 'on-missing-key': policy } = settings;
  const needsClaude = run.cases.length > 0 && (judge === 'claude' || run.variants.some(isPrompt));
  const mayFallBack = !claude.canSend && policy === 'offline' && judge === 'claude';
  // Shards must agree on their judge, and none can know whether the others are fully cached.
  if (mayFallBack && settings.shard) return run.perform('offline');
  if (claude.canSend || !needsClaude) return run.perform(judge);

  const isCacheEmpty = !claude.store?.names().length;
  const isWhole = ({ results }: Judging) => results.size === run.variants.length;
  if (policy === 'fail') {
    const judging = isCacheEmpty || (await isSureToMiss(run, settings)) ? undefined : await run.perform(judge);
    if (judging && isWhole(judging)) return judging;
    throw noKey(run, settings, claude.missing);
  }
  // The offline judge needs no key, so only the prompt variants that the cache lacks are left out.
  if (judge === 'offline') return run.perform(judge);

  const cached = isCacheEmpty ? await run.rehearse([]) : await run.perform(judge);
  if (policy === 'offline') return isWhole(cached) ? cached : run.perform('offline');
  // A fork that gets no key gets no other secret either, so a pipeline's errors are skipped with the rest.
  return { ...cached, results: new Map([...cached.results].filter(([, results]) => results.every(isScored))) };
}
