import { existsSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { openClaude } from '../../src/claude/access.js';
import { PriceList } from '../../src/claude/models.js';
import { Session } from '../../src/claude/session.js';
import { Store } from '../../src/claude/store.js';
import { settingsSchema } from '../../src/settings/schema.js';
import { silentLog } from '../../src/text/log.js';
import { API_KEY, apiError, startAnthropic } from '../fakes/anthropic.js';
import { flawed, many, sound } from '../support/cases.js';
import { folder } from '../support/folder.js';
import { project, started } from '../support/project.js';
import { thresholdProject } from '../support/threshold-project.js';

/** The stored replies, without the note of when the model ends. */
const entriesOf = ({ cwd }) => {
  const store = join(cwd, '.faithgate/cache/v1');
  return readdirSync(store)
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(store, name))
    .filter((path) => !readFileSync(path, 'utf8').includes('"askedAt"'));
};

async function requestsOf({ api, evaluate }, settings) {
  const before = api.requests;
  await evaluate(settings);
  return api.requests - before;
}

describe('a second run', () => {
  it('makes no request, needs no key, and reports the same with what it saved', async () => {
    const repository = await thresholdProject([sound(1), flawed(2)]);
    const settings = { variants: 'recorded, strict' };
    const first = await repository.evaluate(settings);
    const second = await repository.evaluate({ ...settings, 'anthropic-api-key': '' });
    expect(repository.api.requests).toBe(6);
    expect({ ...second, usage: first.usage }).toEqual(first);
    expect(second.usage).toMatchObject({ requests: 0, cached: 6, cost_usd: 0, saved_usd: first.usage.cost_usd });
  });

  it('with repeats: 3 makes three calls a case, then none', async () => {
    const repository = await thresholdProject(many(2));
    expect([await requestsOf(repository, { repeats: 3 }), await requestsOf(repository, { repeats: 3 })]).toEqual([
      6, 0,
    ]);
  });

  it.each([[apiError(400, 'No')], [{ stop_reason: 'max_tokens' }], [{ text: '{}' }]])(
    'repeats only the call that failed with %j',
    async (fault) => {
      const repository = await thresholdProject(many(4));
      repository.api.intercept = ({ query }) => (query.includes('order 2') ? fault : undefined);
      await repository.evaluate();
      expect(entriesOf(repository)).toHaveLength(3);
      repository.api.intercept = () => undefined;
      expect(await requestsOf(repository)).toBe(1);
    },
  );

  it('pays for a changed passage, answer, model, thinking or endpoint, and not for a new id or limit', async () => {
    const repository = await thresholdProject(many(3));
    await repository.evaluate();
    repository.setCases([sound(1, { passages: ['Changed.'] }), flawed(2), sound(3, { id: 'renamed' })]);
    expect(await requestsOf(repository, { threshold: 0.1 })).toBe(2);
    expect(await requestsOf(repository, { 'judge-model': 'claude-sonnet-5' })).toBe(3);
    expect(await requestsOf(repository, { thinking: true })).toBe(3);
    const other = await started(startAnthropic());
    await repository.evaluate({ 'base-url': other.url });
    expect(other.requests).toBe(3);
  });

  it('without a key falls back for the whole run when one answer has changed', async () => {
    const repository = await thresholdProject(many(2));
    await repository.evaluate();
    repository.setCases([sound(1), flawed(2)]);
    await expect(repository.evaluate({ 'anthropic-api-key': '' })).rejects.toThrow(/no Anthropic API key/);
    const report = await repository.evaluate({ 'anthropic-api-key': '', 'on-missing-key': 'offline' });
    expect(report).toMatchObject({ judge: { kind: 'offline' }, usage: { cached: 0 } });
  });

  it('takes a damaged entry for a miss', async () => {
    const repository = await thresholdProject(many(4, flawed));
    await repository.evaluate();
    const [cut, edited, swapped, intact] = entriesOf(repository);
    writeFileSync(cut, readFileSync(cut).subarray(0, 40));
    writeFileSync(edited, readFileSync(edited, 'utf8').replace(/(?<="sealed":".{40}).{8}/, 'AAAAAAAA'));
    writeFileSync(swapped, readFileSync(intact));
    expect([await requestsOf(repository), await requestsOf(repository)]).toEqual([3, 0]);
  });

  it('pays again with the cache off', async () => {
    const repository = await thresholdProject(many(2));
    await repository.evaluate();
    expect(await requestsOf(repository, { cache: false })).toBe(2);
  });
});

it('misses when only the rubric differs', async () => {
  const reply = {
    text: 'ok',
    stopReason: 'end_turn',
    thought: false,
    tokens: { input: 1, output: 1, cacheWrite: 0, cacheRead: 0 },
    ms: 1,
  };
  const shared = { endpoint: '', prices: new PriceList(), log: silentLog, store: new Store(folder(), silentLog) };
  const task = (rubric) => ({
    rubric,
    repeat: 0,
    request: { model: 'm', maxTokens: 1, user: ['x'], thinking: false },
    read: (value) => ({ value }),
  });
  await new Session({ ...shared, transport: { send: async () => ({ ok: true, value: reply }) } }).ask(task('one'));
  const keyless = new Session(shared);
  expect([(await keyless.ask(task('one'))).ok, (await keyless.ask(task('two'))).ok]).toEqual([true, false]);
});

it('sends identical requests once, even with the cache off', async () => {
  const { answer } = sound(1);
  const repository = await thresholdProject([sound(1, { answer: undefined, answers: { a: answer, b: answer } })]);
  expect((await repository.evaluate({ cache: false })).usage).toMatchObject({ requests: 1, cached: 1 });
  expect(repository.api.requests).toBe(1);
});

it("prunes what no run has used for a month, and nothing that is not the cache's", async () => {
  const repository = await thresholdProject(many(2));
  await repository.evaluate();
  repository.write({ '.faithgate/cache/v1/mine.txt': 'Keep.' });
  const mine = join(repository.cwd, '.faithgate/cache/v1/mine.txt');
  const longAgo = new Date(Date.now() - 40 * 86_400_000);
  for (const path of [...entriesOf(repository), mine]) utimesSync(path, longAgo, longAgo);
  repository.setCases(many(1));
  expect(await requestsOf(repository)).toBe(0);
  expect(entriesOf(repository).map((path) => statSync(path).mtime > longAgo)).toEqual([true]);
  expect(existsSync(mine)).toBe(true);
});

it('warns once, and goes on, when the cache cannot be written', async () => {
  const repository = await thresholdProject(many(3), { blocked: 'A file, not a folder.' });
  const warnings = [];
  const report = await repository.evaluate(
    { 'cache-dir': 'blocked' },
    { log: { ...silentLog, warn: (message) => warnings.push(message) } },
  );
  expect([report.status, warnings]).toEqual(['passed', [expect.stringContaining('Cannot write to the cache')]]);
});

describe('prompt caching', () => {
  const marksOf = ({ params }) =>
    [params.system[0], params.messages[0].content[0]].map((block) => 'cache_control' in block);

  it('writes the rubric once and reads it from then on', async () => {
    const { api, evaluate } = await thresholdProject(many(6));
    const { usage } = await evaluate({ concurrency: 1 });
    expect(api.calls.map(marksOf)).toEqual(Array(6).fill([true, false]));
    expect(usage.cache_read_tokens).toBe(5 * usage.cache_write_tokens);
    expect(usage.cache_write_tokens).toBeGreaterThan(1024);
  });

  it('has one of the requests that go out together write the rubric', async () => {
    const { api, evaluate } = await thresholdProject(many(4));
    api.intercept = () => vi.waitUntil(() => api.calls.length === 4, { interval: 5 }).then(() => undefined);
    await evaluate();
    expect(api.calls.filter((call) => marksOf(call)[0])).toHaveLength(1);
  });

  it('has the next request write the rubric when the first fails', async () => {
    const { api, evaluate } = await thresholdProject(many(3));
    api.intercept = () => (api.calls.length === 1 ? apiError(400, 'No') : undefined);
    const { usage } = await evaluate({ concurrency: 1 });
    expect([usage.cache_write_tokens > 0, usage.cache_read_tokens]).toEqual([true, usage.cache_write_tokens]);
  });

  it('has the answers to one long case wait for the first, and read its passages', async () => {
    const passages = ['The manual goes on and on. '.repeat(400)];
    const { api, evaluate } = await thresholdProject([
      { query: 'Q?', passages, answers: { a: 'One.', b: 'Two.', c: 'Three.' } },
    ]);
    api.latencyMs = 20;
    await evaluate();
    expect(
      api.calls.map(({ usage }) => [usage.cache_creation_input_tokens > 3000, usage.cache_read_input_tokens > 3000]),
    ).toEqual([
      [true, false],
      [false, true],
      [false, true],
    ]);
  });

  it.each([
    ['the same for every case', true, ''],
    ['different for each case', false, '{{query}} '],
  ])("marks a prompt's long system text that is %s: %s", async (_, isMarked, start) => {
    const { api, cwd } = await thresholdProject();
    const settings = settingsSchema.parse({ 'anthropic-api-key': API_KEY, 'base-url': api.url });
    const { session } = openClaude({ ...settings, cwd }, { env: {}, log: silentLog });
    await Promise.all(
      ['One?', 'Two?'].map((query) => {
        const system = start.replace('{{query}}', query) + 'Be exact and kind. '.repeat(400);
        const request = { model: 'claude-sonnet-4-6', maxTokens: 50, system, user: [query], thinking: false };
        return session.ask({ request, repeat: 0, read: (value) => ({ value }) });
      }),
    );
    expect([session.usage.cache_write_tokens > 0, session.usage.cache_read_tokens > 0]).toEqual([isMarked, isMarked]);
  });

  it('marks no passages that only one request would use', async () => {
    const { api, evaluate } = await thresholdProject([
      sound(1, { passages: ['The manual goes on and on. '.repeat(400)] }),
    ]);
    await evaluate();
    expect(api.calls.map(marksOf)).toEqual([[true, false]]);
  });
});

it("holds no reply's words, and neither hides nor replaces a file of the user's", async () => {
  const { evaluate, cwd, read } = await project(many(1), { 'api/v1/.gitignore': 'Mine.' });
  await evaluate({ 'cache-dir': 'api' });
  const texts = readdirSync(join(cwd, 'api/v1')).map((name) => read(`api/v1/${name}`));
  expect([texts.length > 2, texts.filter((text) => text.includes('ships in'))]).toEqual([true, []]);
  expect(read('api/v1/.gitignore')).toBe('Mine.');
});
