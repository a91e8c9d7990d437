import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { Stop } from '../../src/claude/stop.js';
import { apiError } from '../fakes/anthropic.js';
import { many, sound } from '../support/cases.js';
import { thresholdProject } from '../support/threshold-project.js';

// Polls follow each other without a pause.
beforeEach(() => void vi.spyOn(Stop.prototype, 'sleep').mockResolvedValue(undefined));

const sizes = ({ batches }) => batches.map(({ results }) => results.length);

/** Answers the first `times` polls, or downloads of results, with a fault. */
function spoil(api, what, fault, times = Number.POSITIVE_INFINITY) {
  let left = times;
  api.front = ({ method, url }) =>
    method === 'GET' && url.pathname.endsWith('/results') === (what === 'results') && left-- > 0
      ? (fault.call?.(undefined, api) ?? fault)
      : undefined;
}

describe('creating a batch', () => {
  it.each([
    ...[408, 409, 500, 502, 503, 504, 524].map((status) => [apiError(status, 'Oops')]),
    [{ drop: true }],
    [{ body: '<html>' }],
  ])('is not repeated after %j, and the message says that the batch may exist', async (fault) => {
    const { api, evaluate } = await thresholdProject(many(2));
    api.afterBatchCreated = () => fault;
    const { status, stopped } = await evaluate({ batch: true });
    expect([status, stopped, sizes(api)]).toEqual(['incomplete', expect.stringContaining('may exist'), [2]]);
  });

  it.each([403, 404, 405, 501])('that a gateway refuses with %i blames batches, and not the model', async (status) => {
    const { api, evaluate } = await thresholdProject(many(2));
    api.front = () => apiError(status, 'No such route');
    expect([(await evaluate({ batch: true })).stopped, api.requests]).toEqual([
      expect.stringMatching(/Batches API is not available.*Set batch to false\.$/),
      1,
    ]);
  });

  it('is repeated after a clear no', async () => {
    const { api, evaluate } = await thresholdProject(many(2));
    api.front = () => (api.requests === 1 ? apiError(429, 'Wait', { headers: { 'retry-after': '0' } }) : undefined);
    expect([(await evaluate({ batch: true })).status, sizes(api)]).toEqual(['passed', [2]]);
  });
});

const firstLine = ({ batches }) => `${JSON.stringify(batches[0].results[0])}\n`;

describe.each([
  ['a 404 on a poll', 'poll', apiError(404, 'Not found')],
  ['a 404 for the results', 'results', apiError(404, 'Not found')],
  ['empty results', 'results', { body: '' }],
  ['a page of HTML', 'results', { body: '<html>' }],
  ['results that break off', 'results', (api) => ({ body: `${firstLine(api)}{"custom_id` })],
])('%s', (_, what, fault) => {
  it('twice in a row costs nothing, also in the run that collects', async () => {
    const { api, evaluate } = await thresholdProject(many(2));
    api.holdBatches = true;
    await evaluate({ batch: true, 'batch-wait': 0 });
    api.holdBatches = false;
    spoil(api, what, fault, 2);
    expect([(await evaluate({ batch: true, 'batch-wait': 0 })).status, sizes(api)]).toEqual(['passed', [2]]);
  });

  it('that lasts is not called pending, and the batch is kept for a later run', async () => {
    const { api, evaluate } = await thresholdProject(many(2));
    spoil(api, what, fault);
    expect((await evaluate({ batch: true })).stopped).toMatch(/^The results of batch msgbatch_1 could not be read/);
    api.front = () => undefined;
    expect([(await evaluate({ batch: true })).status, sizes(api)]).toEqual(['passed', [2]]);
  });
});

it('gives the cause when polls fail until the wait is over', async () => {
  const { api, evaluate } = await thresholdProject(many(1));
  spoil(api, 'results', apiError(500, 'Boom'));
  expect((await evaluate({ batch: true, 'batch-wait': 0 })).stopped).toMatch(/could not be read.*500: Boom/);
});

it('does not advise turning batches off when a poll is forbidden', async () => {
  const { api, evaluate } = await thresholdProject(many(1));
  spoil(api, 'results', apiError(403, 'No'));
  const { stopped } = await evaluate({ batch: true, 'batch-wait': 0 });
  expect(stopped).toMatch(/could not be read.*403.*noted in the cache/);
});

it('does not advise running again when the batch could not be noted', async () => {
  const { api, evaluate } = await thresholdProject(many(1), { blocked: 'A file, not a folder.' });
  api.holdBatches = true;
  const { stopped } = await evaluate({ batch: true, 'batch-wait': 0, 'cache-dir': 'blocked' });
  expect(stopped).toMatch(/cache cannot be written.*would pay again/);
  expect(stopped).not.toMatch(/run again/i);
});

it('does not collect an account-wide error again once it is mended', async () => {
  const { api, evaluate } = await thresholdProject(many(2));
  api.intercept = () => apiError(400, 'No', { code: 'cmek_key_disabled' });
  expect((await evaluate({ batch: true })).stopped).toMatch(/encryption key/);
  api.intercept = () => undefined;
  expect((await evaluate({ batch: true })).status).toBe('passed');
});

it('collects a first wave again, when only the notes of a pending second wave were kept', async () => {
  const { api, evaluate, cwd } = await thresholdProject(many(2));
  const settings = { batch: true, 'batch-wait': 0, variants: 'strict' };
  api.afterBatchCreated = () => void Object.assign(api, { holdBatches: api.batches.length === 2 });
  expect((await evaluate(settings)).stopped).toMatch(/Still pending/);
  const folder = join(cwd, '.faithgate/cache/v1');
  for (const name of readdirSync(folder)) if (!name.startsWith('batch-')) rmSync(join(folder, name));
  api.holdBatches = false;
  expect([(await evaluate(settings)).status, sizes(api)]).toEqual(['passed', [2, 2]]);
});

it('marks the rubric of every request', async () => {
  const { api, evaluate } = await thresholdProject(many(3));
  const { usage } = await evaluate({ batch: true });
  expect(api.calls.map(({ params }) => 'cache_control' in params.system[0])).toEqual([true, true, true]);
  expect(usage.cache_read_tokens).toBe(2 * usage.cache_write_tokens);
});

it('marks the passages that several requests of a batch share, and no others', async () => {
  const long = (word) => [`The ${word} goes on and on. `.repeat(400)];
  const { api, evaluate } = await thresholdProject([
    { query: 'Q?', passages: long('manual'), answers: { a: 'One.', b: 'Two.' } },
    sound(2, { passages: long('guide'), answer: undefined, answers: { a: 'One.', b: 'One.' } }),
  ]);
  await evaluate({ batch: true });
  const marks = api.calls.map(({ text, params }) => [
    text.includes('manual'),
    'cache_control' in params.messages[0].content[0],
  ]);
  expect(marks.sort()).toEqual([
    [false, false],
    [true, true],
    [true, true],
  ]);
});
