import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { assertAllAwaited, FaithfulnessJudge, InputError, JudgeError, toBeFaithfulTo } from '../../src/index.js';
import { API_KEY, apiError, startAnthropic } from '../fakes/anthropic.js';
import { started } from '../support/project.js';

expect.extend({ toBeFaithfulTo });

const passages = [{ id: 'faq.md', text: 'Returns are accepted within 30 days. Refunds take 10 days.' }];
const SOUND = 'Returns are accepted within 30 days.';
const FLAWED = `${SOUND} Refunds take 5 days. Gift wrapping costs nothing extra.`;

async function withClaude() {
  const api = await started(startAnthropic());
  return { api, options: { apiKey: API_KEY, baseURL: api.url } };
}

const failureOf = (assertion) =>
  assertion.then(
    () => 'It passed.',
    ({ message }) => message,
  );

it('passes a faithful answer, and an unfaithful one with .not or a lower threshold', async () => {
  const { options } = await withClaude();
  await expect(SOUND).toBeFaithfulTo(passages, options);
  await expect(Promise.resolve(SOUND)).resolves.toBeFaithfulTo(passages[0].text, options);
  await expect(FLAWED).not.toBeFaithfulTo(passages, options);
  await expect(FLAWED).toBeFaithfulTo(passages, { ...options, threshold: 1 / 3 });
  await expect(SOUND).toBeFaithfulTo(passages, { judge: new FaithfulnessJudge({ offline: true }) });
});

it('shows the claims and the evidence when it fails', async () => {
  const { options } = await withClaude();
  const message = await failureOf(expect(FLAWED).toBeFaithfulTo(passages, options));
  expect(message).toContain('support 1 of its 3 claims (score 0.33, threshold 1.00)');
  expect(message).toContain('Contradicted: Refunds take 5 days.\n    faq.md: "Refunds take 10 days."');
  expect(message).toContain('Unsupported: Gift wrapping costs nothing extra.\n    No passage states this.');
  expect(await failureOf(expect(SOUND).not.toBeFaithfulTo(passages, options))).toContain(
    `Supported: ${SOUND}\n    faq.md: "${SOUND}"`,
  );
});

it('sends the query and the history, whose passages are evidence', async () => {
  const { api, options } = await withClaude();
  const history = [{ role: 'assistant', content: 'Hello.', passages }];
  await expect(SOUND).toBeFaithfulTo([], { ...options, query: 'And returns?', history });
  expect(api.calls[0].query).toBe('And returns?');
});

it('passes a refusal only when told to, and never with .not', async () => {
  const { options } = await withClaude();
  const [refusal, allowing] = ["I don't know.", { ...options, allowRefusal: true }];
  expect(await failureOf(expect(refusal).toBeFaithfulTo(passages, options))).toContain('allowRefusal');
  await expect(refusal).toBeFaithfulTo(passages, allowing);
  for (const each of [options, allowing]) {
    expect(await failureOf(expect(refusal).not.toBeFaithfulTo(passages, each))).toContain('makes no claim');
  }
});

describe.each([
  ['without .not', (answer) => expect(answer)],
  ['with .not', (answer) => expect(answer).not],
])('%s', (_, expecting) => {
  it('fails when the judge does', async () => {
    const { api, options } = await withClaude();
    api.intercept = () => apiError(400, 'No');
    await expect(expecting(FLAWED).toBeFaithfulTo(passages, options)).rejects.toThrow(JudgeError);
  });

  it.each([
    [SOUND, passages, undefined, /ANTHROPIC_API_KEY/],
    [' ', passages, { offline: true, allowRefusal: true }, /the answer is empty/],
    [undefined, passages, {}, /must be a string, but is undefined/],
    [Promise.resolve(SOUND), passages, {}, /is a promise/],
    [SOUND, undefined, { offline: true }, /toBeFaithfulTo: "passages" must be/],
    [SOUND, passages, 'How long?', /the second argument must be an object/],
    [SOUND, passages, { treshold: 0.5 }, /Did you mean "threshold"/],
    [SOUND, passages, { threshold: 0 }, /above 0/],
    [SOUND, passages, { client: {} }, /"client" must be/],
    [SOUND, passages, { judge: 'offline' }, /offline: true/],
    [SOUND, passages, { judge: new FaithfulnessJudge({ offline: true }), model: 'x' }, /"model" has no effect/],
  ])('fails on bad input or no key (%#)', async (answer, given, options, message) => {
    const error = await expecting(answer)
      .toBeFaithfulTo(given, options)
      .catch((thrown) => thrown);
    expect([error instanceof InputError, error.message]).toEqual([true, expect.stringMatching(message)]);
  });
});

it('cannot be used where nothing waits for it', async () => {
  const inside = () => expect({ answer: '' }).toEqual({ answer: expect.not.toBeFaithfulTo(passages) });
  expect(inside).toThrow(/cannot stand inside another matcher/);
  await new Promise(setImmediate);

  const forgotten = expect(SOUND).toBeFaithfulTo(passages, { offline: true });
  expect(assertAllAwaited).toThrow(/before 1 assertion had a verdict/);
  await forgotten;
  await expect(SOUND).toBeFaithfulTo(passages, { offline: true });
  expect(assertAllAwaited).not.toThrow();
});

it('shares one limiter among concurrent assertions', async () => {
  const { api, options } = await withClaude();
  api.latencyMs = 5;
  const asserting = (_, index) =>
    expect(SOUND).toBeFaithfulTo(passages, { ...options, concurrency: 3, query: `Order ${index}?` });
  await Promise.all(Array.from({ length: 20 }, asserting));
  expect([api.requests, api.mostInFlight <= 3]).toEqual([20, true]);
});

it('follows the environment as a test changes it', async () => {
  const { api } = await withClaude();
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv('ANTHROPIC_BASE_URL', api.url);
  vi.stubEnv('ANTHROPIC_API_KEY', API_KEY);
  await expect(SOUND).toBeFaithfulTo(passages);
  vi.stubEnv('ANTHROPIC_API_KEY', '');
  await expect(expect(SOUND).toBeFaithfulTo(passages)).rejects.toThrow(InputError);
});

it('retries and times out under fake timers', async () => {
  const { api, options } = await withClaude();
  const headers = { 'retry-after-ms': '5' };
  api.intercept = () => [apiError(429, 'Wait', { headers }), apiError(500, 'Oh', { headers })][api.calls.length - 1];
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  await expect(SOUND).toBeFaithfulTo([SOUND.repeat(500), SOUND], options);
  expect(api.requests).toBe(3);
  const client = { messages: { create: () => new Promise(() => {}) } };
  await expect(expect(SOUND).toBeFaithfulTo(passages, { client, timeout: 5 })).rejects.toThrow(/timed out/);
});

it("says what to do in Jest's jsdom environment, which has no Response", async () => {
  const { options } = await withClaude();
  const descriptor = Object.getOwnPropertyDescriptor(globalThis, 'Response');
  delete globalThis.Response;
  onTestFinished(() => void Object.defineProperty(globalThis, 'Response', descriptor));
  await expect(expect(FLAWED).not.toBeFaithfulTo(passages, options)).rejects.toThrow('@jest-environment node');
});

describe('the evidence', () => {
  const [{ text }] = passages;
  const search = { type: 'tool-result', toolName: 'search', input: { q: FLAWED }, output: { results: passages } };

  it.each([
    ["LangChain's documents", [{ pageContent: text, metadata: { source: 'faq.md' } }], {}],
    ["LlamaIndex's nodes", [{ node: { id_: 'faq.md', text }, score: 0.8 }], {}],
    ["the AI SDK's tool results", [search], {}],
    ['tool results beside the passages', [], { toolResults: [search] }],
    ['a whole reply', { passages: [], tool_results: [passages] }, {}],
  ])('may be %s', async (_, evidence, options) => {
    await expect(SOUND).toBeFaithfulTo(evidence, { offline: true, ...options });
    const failure = await failureOf(expect(FLAWED).toBeFaithfulTo(evidence, { offline: true, ...options }));
    expect(failure).toContain('faq.md: "Refunds take 10 days."');
  });

  it.each([
    [SOUND, ['faq.md'], 'only names or links'],
    [SOUND, Promise.resolve(passages), 'Await them'],
    ['<think>Hmm.</think>', passages, 'the answer is empty'],
    ['**ERROR**: index closed', passages, 'is an error message'],
  ])('is checked as a reply is, with .not too (%#)', async (answer, evidence, problem) => {
    await expect(expect(answer).not.toBeFaithfulTo(evidence, { offline: true })).rejects.toThrow(problem);
  });
});

it.each([true, false])('fails a faithful answer that lacks an expected fact (offline: %s)', async (offline) => {
  const options = offline ? { offline } : (await withClaude()).options;
  const expectedFacts = [SOUND, 'Refunds take 10 days.'];
  await expect(passages[0].text).toBeFaithfulTo(passages, { ...options, expectedFacts });
  expect(await failureOf(expect(SOUND).toBeFaithfulTo(passages, { ...options, expectedFacts }))).toBe(
    'Expected the answer to state 2 facts, but it lacks 1.\n\n  Missing fact: Refunds take 10 days.',
  );
  const refusing = expect("I don't know.").toBeFaithfulTo(passages, { ...options, expectedFacts, allowRefusal: true });
  expect(await failureOf(refusing)).toContain('it lacks 2');
});
