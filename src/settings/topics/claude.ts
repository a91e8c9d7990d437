import * as z from 'zod';
import { closed, dollars, seconds, text, url, whole } from '../../model/values.js';
import { limit, NOT_CONFIG, setting, toggle } from '../setting.js';

export const DEFAULT_MODEL = 'claude-sonnet-4-6';
export const DEFAULT_TIMEOUT_SECONDS = 300;

const apiKey = text.regex(
  /^[!-~]*$/,
  'has a space, a line break or another character that no key has. Paste the key again',
);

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
  'anthropic-api-key': setting('text', apiKey.optional(), 'The Anthropic API key.', {
    fallback: '$ANTHROPIC_API_KEY',
    instead: "Set ANTHROPIC_API_KEY, or the action's input, from a secret.",
    sources: ['input', 'library'],
  }),
  'base-url': setting('text', url.optional(), "The Anthropic API's address, for a gateway.", {
    fallback: '$ANTHROPIC_BASE_URL',
    instead: "A pull request can edit this file. Set ANTHROPIC_BASE_URL, --base-url or the action's input.",
    sources: NOT_CONFIG,
  }),
};
