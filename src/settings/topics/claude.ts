import * as z from 'zod';
import { choice, closed, dollars, seconds, text, url, whole } from '../../model/values.js';
import { limit, NOT_CONFIG, setting, toggle } from '../setting.js';

export const DEFAULT_MODEL = 'claude-sonnet-4-6';
export const DEFAULT_TIMEOUT_SECONDS = 300;

const apiKey = text.regex(
  /^[!-~]*$/,
  'has a space, a line break or another character that no key has. Paste the key again',
);

export const PROVIDER_NAMES = ['anthropic', 'bedrock', 'vertex', 'foundry'] as const;

/** Whatever says where requests go, and whose account pays, is out of a pull request's reach. */
const notInConfig = (variable?: string) => ({
  sources: NOT_CONFIG,
  instead: `A pull request can edit this file. Set ${variable ? `${variable}, ` : ''}the flag or the action's input.`,
  ...(variable && { fallback: `$${variable}` }),
});

const accountId = (variable: string, description: string) =>
  setting(
    'text',
    text.regex(/^[!-~]*$/, 'must be an id, without spaces').optional(),
    description,
    notInConfig(variable),
  );

const secret = (variable: string, description: string) =>
  setting('text', apiKey.optional(), description, {
    fallback: `$${variable}`,
    instead: `Set ${variable}, or the action's input, from a secret.`,
    sources: ['input', 'library'],
  });

const price = closed(
  { input: dollars, output: dollars, 'cache-read': dollars.optional(), 'cache-write': dollars.optional() },
  'prices in USD per million tokens, such as {input: 3, output: 15}',
);
const prices = z.record(z.string(), price, 'must map models to prices, such as {my-model: {input: 3, output: 15}}');
export type Price = z.infer<typeof price>;

/** How Claude is reached, and what that may cost. */
export const claudeSettings = {
  concurrency: setting('number', whole(1, 1000).default(16), 'The most requests in flight at once.'),
  timeout: setting(
    'number',
    seconds.default(DEFAULT_TIMEOUT_SECONDS),
    "Seconds to wait for one request, or for a pipeline command's next reply.",
  ),
  cache: toggle(true, 'Reuse verdicts and generated answers.'),
  'cache-dir': setting(
    'text',
    text.default('.faithgate/cache'),
    'The cache folder. The action takes it only from an input, and only outside the checkout.',
    { isPath: true },
  ),
  'max-cost': limit(dollars, 'The most US dollars that one run may spend.'),
  prices: setting(
    'map',
    prices.optional(),
    'Prices in USD per million tokens, over the built-in ones, as in {my-model: {input: 3, output: 15}}.',
  ),
  'dry-run': toggle(false, 'Estimate the calls and their cost; send and judge nothing.', {
    sources: NOT_CONFIG,
    instead: 'A dry run gates nothing, so here it would turn the gate off. Use --dry-run, or the input.',
  }),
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
  provider: setting(
    'text',
    choice(...PROVIDER_NAMES).default('anthropic'),
    "Who serves Claude: anthropic, bedrock, vertex or foundry. A cloud takes its SDK's usual credentials and variables.",
    notInConfig(),
  ),
  'anthropic-api-key': secret('ANTHROPIC_API_KEY', 'The Anthropic API key.'),
  'anthropic-auth-token': secret('ANTHROPIC_AUTH_TOKEN', "A gateway's bearer token, in place of a key."),
  'base-url': setting(
    'text',
    url.optional(),
    "The provider's address, for a gateway. A cloud has its own variable, such as ANTHROPIC_BEDROCK_BASE_URL.",
    {
      ...notInConfig('ANTHROPIC_BASE_URL'),
      instead: "A pull request can edit this file. Set ANTHROPIC_BASE_URL, --base-url or the action's input.",
    },
  ),
  'workspace-id': accountId(
    'ANTHROPIC_WORKSPACE_ID',
    'The workspace to use, for a key or a federation rule that spans several.',
  ),
  'anthropic-federation-rule-id': accountId(
    'ANTHROPIC_FEDERATION_RULE_ID',
    'The federation rule, for signing in without a stored key. The job needs the permission id-token: write.',
  ),
  'anthropic-organization-id': accountId('ANTHROPIC_ORGANIZATION_ID', "The federation rule's organization."),
  'anthropic-service-account-id': accountId(
    'ANTHROPIC_SERVICE_ACCOUNT_ID',
    'The service account that federation signs in as.',
  ),
  'anthropic-oidc-audience': setting(
    'text',
    text.default('https://api.anthropic.com'),
    "The audience of GitHub's OIDC token, which the federation rule must expect.",
    { sources: ['input'], instead: "Only the action asks GitHub for a token. Set the action's input." },
  ),
};

export type ClaudeSettings = z.output<z.ZodObject<typeof claudeSettings>>;
