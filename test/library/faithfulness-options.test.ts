import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { FaithfulnessJudge, InputError, JudgeError } from '../../src/index.js';
import { API_KEY, apiError } from '../fakes/anthropic.js';
import { sound } from '../support/cases.js';
import { project } from '../support/project.js';

const input = { query: 'How long?', answer: 'Refunds take 10 days.', passages: ['Refunds take 10 days.'] };

async function judging(options = {}, cases = undefined) {
  const repository = await project(cases);
  const make = (more = {}) =>
    new FaithfulnessJudge({ apiKey: API_KEY, baseURL: repository.api.url, ...options, ...more });
  return { ...repository, make, judge: make() };
}

describe('many calls of one judge', () => {
  const fifty = (judge) =>
    Promise.all(Array.from({ length: 50 }, (_, index) => judge.score({ ...input, query: `Order ${index}?` })));

  it('share one limiter and the prompt cache', async () => {
    const { judge, api } = await judging({ concurrency: 4 });
    api.latencyMs = 5;
    await fifty(judge);
    expect(api.mostInFlight).toBeLessThanOrEqual(4);
    expect(api.calls.filter(({ usage }) => usage.cache_creation_input_tokens > 0)).toHaveLength(1);
    expect(api.calls.filter(({ usage }) => usage.cache_read_input_tokens > 0).length).toBeGreaterThan(35);
  });

  it('all pause when one is throttled', async () => {
    const { judge, api } = await judging({ concurrency: 1 });
    const throttled = apiError(429, 'Wait', { headers: { 'retry-after-ms': '100' } });
    api.intercept = () => (api.calls.length === 1 ? throttled : undefined);
    await fifty(judge);
    expect(api.calls[1].at - api.calls[0].at).toBeGreaterThanOrEqual(99);
  });

  it.each([[apiError(401, 'No')], [apiError(400, 'No')]])('keep no old reply and no old failure', async (fault) => {
    const { judge, api } = await judging();
    api.intercept = () => (api.calls.length === 1 ? fault : undefined);
    await expect(judge.score(input)).rejects.toThrow(JudgeError);
    expect([(await judge.score(input)).score, (await judge.score(input)).score, api.requests]).toEqual([1, 1, 3]);
  });
});

it('times out although the client ignores the signal', async () => {
  const create = vi.fn(() => new Promise(() => {}));
  const judge = new FaithfulnessJudge({ client: { messages: { create } }, timeout: 10 });
  await expect(judge.score(input)).rejects.toThrow(/timed out after 0.01 s/);
  expect(create).toHaveBeenCalledTimes(2);
});

it.each([
  [null, /the options must be an object/],
  ['sk-ant-key', /the options must be an object/],
  [{ apiKey: 5 }, /"apiKey" must be a string/],
  [{ apiKey: 'two words' }, /"apiKey" has a space/],
  [{ client: {} }, /"client" must be/],
  [{ client: 5 }, /"client" must be/],
  [{ model: 5 }, /"model" must be text/],
  [{ baseURL: 'localhost' }, /"baseURL" must be an http/],
  [{ timeout: Number.NaN }, /"timeout" must be from 1/],
  [{ provider: 'bedrok' }, /Did you mean "bedrock"/],
  [{ cache: 'yes' }, /"cache" must be true or false/],
])('refuses the options %j', (options, message) => {
  expect(() => new FaithfulnessJudge(options)).toThrow(InputError);
  expect(() => new FaithfulnessJudge(options)).toThrow(message);
});

it('works where a test has a window and a document', async () => {
  const { judge } = await judging();
  onTestFinished(() => void vi.unstubAllGlobals());
  vi.stubGlobal('window', { document: {} });
  vi.stubGlobal('navigator', {});
  expect((await judge.score(input)).score).toBe(1);
});

it('takes null for an option that is not set', async () => {
  const { make } = await judging();
  expect((await make({ client: null, model: null }).score(input)).model).toBe('claude-sonnet-4-6');
});

describe('a conversation', () => {
  const history = [
    { role: 'user', content: 'Do you refund?', passages: ['Refunds are free.'] },
    { role: 'assistant', content: 'Gift wrapping costs 4 euros.' },
  ];
  const answer = 'Refunds are free. Gift wrapping costs 4 euros.';

  it("is shown to Claude; its passages are evidence, and its turns' words are not", async () => {
    const { judge, api } = await judging();
    const { claims } = await judge.score({ ...input, history, answer });
    expect(claims.map(({ verdict, evidence }) => [verdict, evidence[0]?.passage])).toEqual([
      ['supported', 'T1-P1'],
      ['unsupported', undefined],
    ]);
    expect(api.calls[0].text).toContain('Do you refund?');
  });

  it('gives the offline judge the same evidence', async () => {
    const result = await new FaithfulnessJudge({ offline: true }).score({ ...input, history, answer });
    expect([result.supportedClaims, result.unsupportedClaims]).toEqual([
      ['Refunds are free.'],
      ['Gift wrapping costs 4 euros.'],
    ]);
  });

  it('with a bad turn is bad input', async () => {
    const { judge } = await judging();
    await expect(judge.score({ ...input, history: [{ role: 'bot', content: '' }] })).rejects.toThrow(
      '"history[0].role" must be user, assistant or system',
    );
  });
});

it("counts a passage's metadata as evidence, but not a search engine's figures", async () => {
  const { judge, api } = await judging();
  const metadata = { author: { name: 'Support team' }, score: 0.8125, embedding: [0.25, 0.5], none: null };
  const { claims } = await judge.score({ ...input, answer: 'Support team', passages: [{ text: 'Hi.', metadata }] });
  expect(claims).toMatchObject([{ verdict: 'supported', evidence: [{ field: 'author.name', text: 'Support team' }] }]);
  expect(api.calls[0].text).not.toMatch(/0\.8125|0\.25|none/);
});

describe('the cache', () => {
  it("shares a run's verdicts, even without a key", async () => {
    const { make, evaluate, cwd, api } = await judging({}, [sound(1)]);
    await evaluate({ policy: 'threshold' });
    const judge = make({ apiKey: '', cacheDir: join(cwd, '.faithgate/cache') });
    expect([(await judge.score(sound(1))).score, api.requests]).toEqual([1, 1]);
    await expect(judge.score(input)).rejects.toThrow(InputError);
  });

  it("never gives a stand-in client's replies to a real one", async () => {
    const { make, cwd, api } = await judging();
    const cacheDir = join(cwd, 'cache');
    const client = { messages: { create: async (params) => (await api.createMessage(params)).body } };
    for (const options of [{ client }, { client }, {}, {}]) await make({ ...options, cacheDir }).score(input);
    expect([api.calls.length, api.requests]).toEqual([2, 1]);
  });

  it('is off unless asked for', async () => {
    const { make, cwd } = await judging();
    const spy = vi.spyOn(process, 'cwd').mockReturnValue(cwd);
    const [plain, caching] = [make(), make({ cache: true })];
    spy.mockRestore();
    await plain.score(input);
    expect(existsSync(join(cwd, '.faithgate'))).toBe(false);
    await caching.score(input);
    expect(existsSync(join(cwd, '.faithgate/cache'))).toBe(true);
  });
});

it('judges offline, with no key and the same fields', async () => {
  const result = await new FaithfulnessJudge({ offline: true }).score({
    ...input,
    answer: 'Refunds take 10 days. Shipping to Iceland costs 40 euros.',
  });
  expect(result.toDict()).toEqual({
    score: 0.5,
    supported_claims: ['Refunds take 10 days.'],
    unsupported_claims: ['Shipping to Iceland costs 40 euros.'],
    reasoning: expect.any(String),
    model: 'offline',
    thinking_used: false,
    total_claims: 2,
  });
});
