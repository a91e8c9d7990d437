import { isPrompt, sourceOf } from '../answers/variant.js';
import { openClaude } from '../claude/access.js';
import type { Report } from '../model/report.js';
import type { VariantRun } from '../model/result.js';
import { isScored } from '../model/result.js';
import type { Settings } from '../settings/resolve.js';
import { InputError } from '../text/input-error.js';
import { listSome } from '../text/wording.js';
import { type Answerer, answererFor } from './answerer.js';
import type { RunContext } from './context.js';
import { standInAnswerer } from './dry-run.js';
import { judgeCases, type PassResult } from './judge-cases.js';
import { chooseJudge, type Judge } from './judge-choice.js';
import { runPipelines } from './pipelines.js';
import type { Plan } from './plan.js';
import { redactorsFor } from './redactors.js';

export type Measurement = Pick<Report, 'judge' | 'usage' | 'estimate' | 'stopped' | 'notes'> & { runs: VariantRun[] };

function noKey({ variants }: Pick<Plan, 'variants'>, { judge }: Settings): InputError {
  const prompts = listSome(variants.filter(isPrompt).map(({ name }) => name));
  const needs = [...(judge === 'claude' ? ['to judge'] : []), ...(prompts ? [`to answer for ${prompts}`] : [])];
  return new InputError(
    `There is no Anthropic API key, and this run needs Claude ${needs.join(' and ')}. Set ANTHROPIC_API_KEY or the anthropic-api-key input. ` +
      `Pull requests from forks get no secrets: set on-missing-key to offline or skip for those.${prompts ? '' : ' To try without a key, set judge to offline.'}`,
  );
}

/** Gets every answer and verdict of a plan, as far as the key, the budget and the API allow. */
export async function measure(
  plan: Pick<Plan, 'cases' | 'variants' | 'gated'>,
  settings: Settings,
  outer: RunContext,
): Promise<Measurement> {
  const { cases, variants, gated } = plan;
  const { redact, redactContent } = redactorsFor(plan, settings, outer.env);
  const context = { ...outer, log: { ...outer.log, debug: (message: string) => outer.log.debug(redact(message)) } };
  const { session, stop, store, canSend } = openClaude(settings, context);
  const hasRetriever = settings.retriever !== undefined;

  const policy = settings['on-missing-key'];
  const mayFallBack = !canSend && !settings['dry-run'] && policy === 'offline' && settings.judge === 'claude';
  // Shards must agree on their judge, and none can know whether the others are fully cached.
  let judge = await chooseJudge(mayFallBack && settings.shard ? 'offline' : settings.judge, settings, session);
  const pass = (answerer: Answerer, by: Judge) =>
    judgeCases({ cases, variants, answerer, judge: by, redact }, settings, context);
  const measurement = (passed: PassResult | undefined, notes: string[] = []): Measurement => ({
    judge: judge.identity,
    usage: session.usage,
    estimate: settings['dry-run'] ? { ...session.unsent, cached: session.usage.cached } : null,
    stopped: stop.reason === undefined ? null : redact(stop.reason),
    notes,
    runs: variants.map((variant, index) => {
      const results = passed?.needKey.has(variant.name) ? undefined : passed?.results[index];
      const source = sourceOf(variant, hasRetriever);
      return {
        name: variant.name,
        gated: gated.has(variant.name),
        source,
        ran: results !== undefined,
        cases: results ?? [],
      };
    }),
  });

  if (settings['dry-run']) {
    await pass(standInAnswerer(session, settings.k, hasRetriever), judge);
    return measurement(undefined);
  }

  const lacksKey = !canSend && cases.length > 0 && (settings.judge === 'claude' || variants.some(isPrompt));
  // Only the cache can stand in for a key. When it is empty, that is known before the user's pipelines are run.
  const isHopeless = lacksKey && !store?.names().length;
  if (isHopeless && policy === 'fail') throw noKey(plan, settings);
  if (isHopeless && policy === 'skip' && settings.judge === 'claude') return measurement(undefined);

  const pipelines = await runPipelines(plan, settings, context, { redact, redactContent });
  const answerer = answererFor(session, pipelines);
  let passed = await pass(answerer, judge);
  const notes = pipelines.notes;
  if (passed.needKey.size > 0 && policy === 'fail') throw noKey(plan, settings);
  if (lacksKey && policy === 'skip' && settings.judge === 'claude') {
    // Where the key is withheld, so are a pipeline's own secrets. Without a key, no other error is possible.
    const failed = variants.filter((_, index) => !passed.results[index]?.every(isScored));
    for (const { name } of failed) passed.needKey.add(name);
  }
  if (mayFallBack && passed.needKey.size > 0 && judge.identity.kind === 'claude') {
    judge = await chooseJudge('offline', settings, session);
    session.forgetUsage();
    passed = await pass(answerer, judge);
  }
  if (judge.identity.kind !== settings.judge)
    notes.unshift('There is no Anthropic API key, so the offline judge stood in for Claude.');
  if (stop.reason === undefined) store?.prune();
  return measurement(passed, notes);
}
