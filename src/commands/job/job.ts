// Turns the settings into a job, once. Nothing below commands/ reads the settings.
import { endpointSecrets } from '../../answers/pipeline/headers.js';
import { isPrompt, type Variant } from '../../answers/variant.js';
import { claudeSecrets } from '../../claude/connection.js';
import { PriceList } from '../../claude/models.js';
import type { JudgeChoice } from '../../judge/judge.js';
import { JUDGES } from '../../model/judges.js';
import type { MeasureName } from '../../model/marks.js';
import type { RunContext } from '../../run/context.js';
import type { Job, WithoutKey } from '../../run/job.js';
import type { Settings } from '../../settings/resolve.js';
import type { Endpoint } from '../../settings/sources.js';
import { looksGenerated, redactor, secretsIn } from '../../text/secrets.js';

/** The user's own systems that these variants call, each under its name for messages. */
export function endpointsOf(variants: readonly Variant[], retriever: Endpoint | undefined): [string, Endpoint][] {
  const pipelines = variants.flatMap((variant): [string, Endpoint][] =>
    variant.kind === 'pipeline' ? [[`variant "${variant.name}"`, variant.endpoint]] : [],
  );
  return retriever && variants.some(isPrompt) ? [...pipelines, ['retriever', retriever]] : pipelines;
}

/** One problem for each of these models that `max-cost` could not be held against. */
export function unpricedModels(models: readonly string[], settings: Pick<Settings, 'max-cost' | 'prices'>): string[] {
  if (settings['max-cost'] === null) return [];
  const prices = new PriceList(settings.prices);
  return [...new Set(models)]
    .filter((model) => !prices.knows(model))
    .map(
      (model) =>
        `max-cost is set, but ${model} has no known price. Add it, as in prices: {${model}: {input: 3, output: 15}}.`,
    );
}

/** The models that would judge, and answer for these variants. */
export const modelsOf = (settings: Settings, variants: readonly Variant[] = []): string[] => [
  ...(JUDGES[settings.judge].usesClaude ? [settings['judge-model']] : []),
  ...variants.filter(isPrompt).map(({ model }) => model),
];

function withoutKeyOf(
  { 'on-missing-key': choice, shard }: Settings,
  judge: JudgeChoice,
  lacksSecrets = false,
): WithoutKey {
  if (choice === 'fail' && lacksSecrets) return 'collect';
  // Shards must agree on their judge, and none can know whether the others are fully cached.
  return choice === 'offline' ? { standIn: { ...judge, kind: 'offline' }, triesCache: shard === undefined } : choice;
}

export function jobOf(
  settings: Settings,
  { variants, measures }: { variants: readonly Variant[]; measures: readonly MeasureName[] },
  { env, client, lacksSecrets }: Pick<RunContext, 'env' | 'client' | 'lacksSecrets'>,
): Job {
  const { judge: kind, 'judge-model': model, thinking, repeats, k, vars, retriever } = settings;
  const judge = { kind, model, reviewModel: settings['review-model'] ?? model, thinking };
  const inHeaders = endpointsOf(variants, retriever).flatMap(([, endpoint]) => endpointSecrets(endpoint, env));
  const known = [...claudeSecrets(settings, env, client), settings['github-token'], ...inHeaders];
  const guessed = secretsIn(env);
  return {
    judge,
    measures,
    needsKey: modelsOf(settings, variants).length > 0,
    withoutKey: withoutKeyOf(settings, judge, lacksSecrets),
    claude: settings,
    repeats,
    k,
    vars,
    retriever,
    redact: redactor([...known, ...guessed]),
    redactContent: redactor([...known, ...guessed.filter(looksGenerated)]),
  };
}
