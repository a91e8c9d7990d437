import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { splitIntoBatches } from '../../src/claude/batch/api.js';
import { apiError, startAnthropic } from '../fakes/anthropic.js';
import { flawed, many, sound } from '../support/cases.js';
import { started } from '../support/project.js';
import { thresholdProject } from '../support/threshold-project.js';

const sizes = ({ batches }) => batches.map(({ results }) => results.length);
const verdicts = ({ variants }) =>
  variants.map(({ cases }) => cases.map(({ id, score, claims }) => ({ id, score, claims })));

it('halves a batch that has more JSON values than the API takes', async () => {
  const { api, evaluate } = await thresholdProject(many(8));
  api.mostJsonValues = 200;
  const { status, usage } = await evaluate({ batch: true });
  expect([status, usage.requests]).toEqual(['passed', 8]);
  expect(sizes(api).length).toBeGreaterThan(1);
});

it('answers in one batch and judges in the next, with the same verdicts at half the price', async () => {
  const { api, evaluate } = await thresholdProject([sound(1), flawed(2), sound(3)]);
  const settings = { variants: 'recorded, strict', cache: false };
  const batched = await evaluate({ ...settings, batch: true });
  expect([sizes(api), api.calls.every((call) => call.batched)]).toEqual([[3, 6], true]);
  const {
    input_tokens: input,
    output_tokens: output,
    cache_write_tokens: write,
    cache_read_tokens: read,
  } = batched.usage;
  expect(batched.usage.cost_usd).toBeCloseTo((3 * input + 15 * output + 3.75 * write + 0.3 * read) / 2e6, 9);
  expect(read).toBe(5 * write);
  expect(write).toBeGreaterThan(1024);
  expect(verdicts(batched)).toEqual(verdicts(await evaluate(settings)));
});

it('sends errored, expired and unusable results again, and makes errors of those that stay so', async () => {
  const { api, evaluate } = await thresholdProject(many(6));
  const expired = { result: { type: 'expired' } };
  const once = { 1: apiError(500, 'Boom'), 2: expired, 3: { text: '{}' } };
  const always = { 4: expired, 5: apiError(400, 'Invalid') };
  api.intercept = ({ query }) =>
    always[/\d/.exec(query)] ?? (api.batches.length === 1 ? once[/\d/.exec(query)] : undefined);
  const { variants, status } = await evaluate({ batch: true });
  expect(variants[0].cases.map((each) => each.error ?? each.score)).toEqual([
    1,
    1,
    1,
    'The batch request expired.',
    'The Anthropic API answered 400: Invalid',
    1,
  ]);
  expect([status, sizes(api)]).toEqual(['incomplete', [6, 4]]);
});

it('leaves a pending batch for a later run, which collects it and pays only for what is new', async () => {
  const { api, evaluate, setCases, cwd } = await thresholdProject(many(3));
  api.holdBatches = true;
  for (const _ of ['first', 'second']) {
    const pending = await evaluate({ batch: true, 'batch-wait': 0 });
    expect([pending.status, pending.reasons[0]]).toEqual([
      'incomplete',
      expect.stringContaining('Still pending: 1 batch (msgbatch_1)'),
    ]);
  }
  api.holdBatches = false;
  setCases(many(4));
  expect([(await evaluate({ batch: true })).status, sizes(api)]).toEqual(['passed', [3, 1]]);
  await expect
    .poll(() => readdirSync(join(cwd, '.faithgate/cache/v1')).filter((name) => name.startsWith('batch-')))
    .toEqual([]);
});

it('keeps the rest of a batch for the gate that wants it', async () => {
  const { api, evaluate } = await thresholdProject([sound(1, { tags: ['a'] }), sound(2, { tags: ['b'] })]);
  api.holdBatches = true;
  await evaluate({ batch: true, 'batch-wait': 0 });
  api.holdBatches = false;
  const statuses = [
    (await evaluate({ batch: true, tags: 'a' })).status,
    (await evaluate({ batch: true, tags: 'b' })).status,
  ];
  expect([statuses, sizes(api)]).toEqual([['passed', 'passed'], [2]]);
});

it('submits again when the API no longer has a noted batch', async () => {
  const { api, evaluate } = await thresholdProject(many(2));
  api.holdBatches = true;
  await evaluate({ batch: true, 'batch-wait': 0 });
  Object.assign(api, { holdBatches: false }).batches[0].id = 'forgotten';
  expect([(await evaluate({ batch: true })).status, sizes(api)]).toEqual(['passed', [2, 2]]);
});

it('stops on an unknown model', async () => {
  const { evaluate } = await thresholdProject(many(2));
  expect((await evaluate({ batch: true, 'judge-model': 'claude-nope' })).reasons).toEqual([
    expect.stringContaining('does not know the model'),
  ]);
});

it('does not take the key to another host that results_url names', async () => {
  const { api, evaluate } = await thresholdProject(many(1));
  const elsewhere = await started(startAnthropic());
  api.resultsOrigin = elsewhere.url;
  expect([(await evaluate({ batch: true })).status, elsewhere.requests]).toEqual(['passed', 0]);
});

it('splits at the limits on count and on size', () => {
  const items = many(5, (number) => ({
    key: `k${number}`,
    request: { model: 'm', maxTokens: 1, user: ['é'.repeat(500)] },
  }));
  const lengths = (limits) => splitIntoBatches(items, limits).map((batch) => batch.length);
  expect(lengths({ requests: 2, bytes: 1e6 })).toEqual([2, 2, 1]);
  expect(lengths({ requests: 100, bytes: 3500 })).toEqual([3, 2]);
});

it('does not create a batch twice when a gateway loses the reply', async () => {
  const { api, evaluate } = await thresholdProject(many(2));
  api.afterBatchCreated = () => apiError(504, 'Gateway timeout');
  expect([(await evaluate({ batch: true })).status, sizes(api)]).toEqual(['incomplete', [2]]);
});

it('keeps the id of a batch that is being created when the run is cancelled', async () => {
  const { api, evaluate } = await thresholdProject(many(2));
  const controller = new AbortController();
  api.afterBatchCreated = () => setTimeout(100, controller.abort());
  expect((await evaluate({ batch: true }, { signal: controller.signal })).status).toBe('incomplete');
  expect([(await evaluate({ batch: true })).status, sizes(api)]).toEqual(['passed', [2]]);
});

it('counts asks across runs, so that an unusable reply ends as an error', async () => {
  const { api, evaluate } = await thresholdProject(many(2));
  api.intercept = ({ query }) => (query.includes('order 1 ') ? { text: '{}' } : undefined);
  api.afterBatchCreated = () => void Object.assign(api, { holdBatches: true });
  const statuses = [];
  for (let run = 0; run < 4; run++) {
    api.holdBatches = false;
    statuses.push((await evaluate({ batch: true, 'batch-wait': 0, 'max-error-rate': 0.5 })).status);
  }
  expect([statuses, sizes(api)]).toEqual([
    ['incomplete', 'incomplete', 'incomplete', 'passed'],
    [2, 1, 1],
  ]);
});
