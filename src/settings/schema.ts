import * as z from 'zod';
import * as value from './values.js';

export const DEFAULT_MODEL = 'claude-sonnet-4-6';
export const DEFAULT_TIMEOUT_SECONDS = 300;

export type Source = 'input' | 'flag' | 'config' | 'library';

export interface SettingInfo {
  /** How text from an input or a flag is read. */
  form: 'text' | 'number' | 'boolean' | 'list' | 'map';
  description: string;
  /** The default in words, where the schema's own default does not tell it. */
  fallback?: string;
  /** Where it can be set; everywhere, if absent. */
  sources?: readonly Source[];
}

const infos = new WeakMap<z.ZodType, SettingInfo>();

function setting<Schema extends z.ZodType>(
  form: SettingInfo['form'],
  schema: Schema,
  description: string,
  more: Pick<SettingInfo, 'fallback' | 'sources'> = {},
): Schema {
  const described = schema.describe(description);
  infos.set(described, { form, description, ...more });
  return described;
}

/** A limit that is off unless set; `off` sets it back, over a config file. */
const limit = <Schema extends z.ZodNumber>(schema: Schema, description: string) =>
  setting('number', schema.nullable().default(null), description, { fallback: 'off' });
const toggle = (fallback: boolean, description: string, more?: Pick<SettingInfo, 'sources'>) =>
  setting('boolean', value.flag.default(fallback), description, more);

const NOT_CONFIG: readonly Source[] = ['input', 'flag', 'library'];
const ACTION: readonly Source[] = ['input', 'config'];

export const settingsSchema = z.object({
  config: setting('text', value.text.optional(), 'The config file.', {
    fallback: 'faithgate.yml, else golden/faithgate.yml, if present',
    sources: NOT_CONFIG,
  }),
  golden: setting('list', value.texts.default(['golden']), 'Files, folders or globs that hold the cases.'),
  fields: setting('map', value.fields.optional(), 'Maps case fields onto your own column names, as in query=frage.'),
  tags: setting('list', value.texts.default([]), 'Run only the cases that have one of these tags.'),
  variants: setting(
    'list',
    z.array(value.variant, 'must be a list').default([]),
    'What answers: recorded variants, built-in prompts (baseline, strict, citation, anti_prior), prompt files, or variants defined in the config. The first is the control.',
    { fallback: 'the recorded variants, else baseline' },
  ),
  'gate-variants': setting('list', value.texts.default([]), 'The variants that can fail the job.', { fallback: 'all' }),
  retriever: setting(
    'text',
    value.retriever.optional(),
    'A command or URL that retrieves the passages for prompt variants.',
  ),
  k: setting(
    'number',
    value.whole(1, 1000).default(3),
    'How many passages a pipeline is asked for, and the k of recall@k.',
  ),
  judge: setting(
    'text',
    value.choice('claude', 'offline').default('claude'),
    'claude, or offline, which needs no key and catches less.',
  ),
  'judge-model': setting('text', value.text.default(DEFAULT_MODEL), 'The model that judges.'),
  'answer-model': setting('text', value.text.default(DEFAULT_MODEL), 'The model that answers for prompt variants.'),
  thinking: toggle(false, 'Ask the judge to use extended thinking.'),
  threshold: setting('number', value.share.default(0.85), 'The least mean score of a gated variant, from 0 to 1.'),
  'min-case-score': limit(value.share, 'The least score of any one case that is not waived.'),
  'max-hallucination-rate': limit(value.share, 'The largest share of answers with an unsupported claim.'),
  'max-refusal-rate': limit(value.share, 'The largest share of answerable cases that are refused.'),
  'min-recall': limit(value.share, 'The least share of cases with an expected passage among the top k retrieved.'),
  'max-error-rate': setting(
    'number',
    value.share.default(0),
    'The largest share of cases without a verdict; beyond it the run is incomplete.',
  ),
  refusals: setting(
    'text',
    value.choice('zero', 'exclude').default('zero'),
    'zero scores a refused answerable case 0; exclude leaves it out of the mean, and requires max-refusal-rate.',
  ),
  'base-report': setting(
    'text',
    value.text.optional(),
    "The path of the base branch's report.json; auto, to keep it in the Actions cache; or off.",
    { fallback: 'auto in the action, else off' },
  ),
  'max-regression': limit(value.share, 'The largest significant drop in score against the base that is tolerated.'),
  'max-newly-flawed': limit(
    value.whole(0, 1_000_000),
    'How many answers that are clean on the base may now be flawed.',
  ),
  'on-missing-base': setting(
    'text',
    value.choice('fail', 'warn').default('fail'),
    'fail or warn, when max-regression or max-newly-flawed is set and there is no base to compare with.',
  ),
  repeats: setting(
    'number',
    value.whole(1, 100).default(1),
    'How many times each case is sampled; its samples are averaged.',
  ),
  'warn-only': toggle(false, 'Report a failed gate but exit 0. Exit codes 2 and 3 stay.'),
  'on-missing-key': setting(
    'text',
    value.choice('fail', 'skip', 'offline').default('fail'),
    'fail, skip, or use the offline judge, when an API key is needed and there is none.',
  ),
  concurrency: setting('number', value.whole(1, 1000).default(16), 'The most requests in flight at once.'),
  timeout: setting(
    'number',
    value.seconds.default(DEFAULT_TIMEOUT_SECONDS),
    "Seconds to wait for one request, or for a pipeline command's next reply.",
  ),
  cache: toggle(true, 'Reuse verdicts and generated answers.'),
  'cache-dir': setting(
    'text',
    value.text.default('.faithgate/cache'),
    'The cache folder. The action takes it only from an input, and only outside the checkout.',
  ),
  'max-cost': limit(value.dollars, 'The most US dollars that one run may spend.'),
  prices: setting(
    'map',
    value.prices.optional(),
    'Prices in USD per million tokens, over the built-in ones, as in {my-model: {input: 3, output: 15}}.',
  ),
  'dry-run': toggle(false, 'Estimate the calls and their cost; send and judge nothing.', { sources: NOT_CONFIG }),
  batch: toggle(false, 'Use the Message Batches API: half the price, and up to a day of waiting.'),
  'batch-wait': setting(
    'number',
    z
      .number('must be a number of seconds')
      .min(0, 'must not be negative')
      .max(86_400, 'must be at most 86400 seconds')
      .default(3600),
    'Seconds to wait for batches before leaving them for a later run to collect.',
  ),
  shard: setting('text', value.shard.optional(), 'Run one part of the cases, such as 2/8, to be merged later.', {
    sources: NOT_CONFIG,
  }),
  merge: setting(
    'list',
    value.texts.default([]),
    "The shards' reports (files, folders or globs) to join and gate, instead of running.",
    {
      sources: ['input', 'library'],
    },
  ),
  out: setting(
    'text',
    value.text.default('.faithgate'),
    'The folder for report.json, report.md, report.html and junit.xml.',
  ),
  verbose: toggle(false, "Log each request's case, model, tokens and stop reason."),
  comment: setting(
    'text',
    value.choice('always', 'on-failure', 'never').default('always'),
    'When to comment on the pull request: always, on-failure or never.',
    { sources: ACTION },
  ),
  'comment-key': setting(
    'text',
    value.text.optional(),
    'Names this gate, for its comment and its base. Matrix legs must each set their own.',
    {
      fallback: 'the workflow, job and step',
      sources: ACTION,
    },
  ),
  annotations: toggle(true, "Annotate the worst cases' lines in the golden files.", { sources: ACTION }),
  'anthropic-api-key': setting('text', value.apiKey.optional(), 'The Anthropic API key.', {
    fallback: '$ANTHROPIC_API_KEY',
    sources: ['input', 'library'],
  }),
  'base-url': setting('text', value.url.optional(), "The Anthropic API's address, for a gateway.", {
    fallback: '$ANTHROPIC_BASE_URL',
    sources: NOT_CONFIG,
  }),
  'github-token': setting('text', value.text.optional(), 'The token that posts the comment.', {
    fallback: "the workflow's token",
    sources: ['input'],
  }),
});

export type SettingName = keyof typeof settingsSchema.shape;
export type SettingValues = z.output<typeof settingsSchema>;

export const SETTING_NAMES = Object.keys(settingsSchema.shape) as SettingName[];

export const isSettingName = (name: string): name is SettingName => Object.hasOwn(settingsSchema.shape, name);

export const infoOf = (name: SettingName): SettingInfo => infos.get(settingsSchema.shape[name]) as SettingInfo;

export const settingsFor = (source: Source): SettingName[] =>
  SETTING_NAMES.filter((name) => infoOf(name).sources?.includes(source) ?? true);

/** The default as `--help`, `action.yml` and the reference show it; empty when there is none. */
export function defaultText(name: SettingName): string {
  return infoOf(name).fallback ?? String(settingsSchema.shape[name].parse(undefined) ?? '');
}
