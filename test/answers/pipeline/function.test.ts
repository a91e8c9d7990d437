import { expect, it, onTestFinished, vi } from 'vitest';
import { many, sound } from '../../support/cases.js';
import { project } from '../../support/project.js';

const ANSWER = 'Order 1 ships in 3 days.';
const never = () => new Promise(() => {});

async function asking(variants, settings = {}, cases = [sound(1)], options = {}) {
  const repository = await project(cases);
  const report = await repository.evaluate({ variants, ...settings }, options);
  return { ...repository, report, result: report.variants[0].cases[0] };
}

it("gets what a pipeline gets, and its string is judged against the case's passages", async () => {
  const history = [{ role: 'user', content: 'Hello' }];
  const ask = vi.fn((_, { passages }) => {
    passages[0].text = 'Gifts are free.';
    return `${ANSWER} Gifts are free.`;
  });
  const { result } = await asking({ app: ask }, {}, [
    sound(1, { history, vars: { plan: 'pro' }, reference: 'Hidden.' }),
  ]);
  expect(ask.mock.calls[0][0]).toEqual({ id: 'case-1', query: sound(1).query, k: 3, history, vars: { plan: 'pro' } });
  expect(result.score).toBe(0.5);
});

it('is known by its own name, its key or the name that it is given', async () => {
  const ask = () => ANSWER;
  const namesOf = async (variants) => (await asking(variants)).report.variants.map(({ name }) => name);
  expect(await namesOf(ask)).toEqual(['ask']);
  expect(await namesOf({ old: ask, new: ask })).toEqual(['old', 'new']);
  expect(await namesOf(['recorded', () => ANSWER, { name: 'app', function: ask }])).toEqual([
    'recorded',
    'function',
    'app',
  ]);
});

it('has its recall measured, and its report serves as a base', async () => {
  const cases = many(12, (number) => sound(number, { expected_passages: ['faq.md'] }));
  const replying = (answer) => ({
    app: async () => ({ answer, passages: [{ id: 'faq.md', pageContent: 'It is so.' }] }),
  });
  const { report, evaluate } = await asking(replying('It is so.'), { out: 'base' }, cases);
  expect(report.variants[0]).toMatchObject({ score: 1, source: { kind: 'function' }, retrieval: { recall_at_k: 1 } });

  const next = await evaluate({ variants: replying('It is so. It is free.'), 'base-report': 'base/report.json' });
  expect([next.base.status, next.comparisons[0].verdict]).toEqual(['compared', 'worse']);
});

it('can be the retriever', async () => {
  const { result } = await asking('baseline', {
    retriever: ({ k }) => [{ id: 'faq.md', text: `It takes ${k} days.` }],
  });
  expect(result.passages).toEqual([{ id: 'faq.md', text: 'It takes 3 days.' }]);
});

const loop = { text: 'Text.' };
loop.metadata = loop;
it.each([
  [() => Promise.reject(new TypeError('No index')), /"app" threw an error, which is in the log/],
  [() => Promise.reject(), /threw an error/],
  [() => JSON.parse('{'), /threw an error/],
  [() => ({ error: new Error('No index') }), /No index$/],
  [() => {}, /returned nothing\. Return the answer/],
  [() => [ANSWER], /returned a list/],
  [() => ' ', /empty answer/],
  [() => ({ text: ANSWER }), /no "answer" \(found: text\)/],
  [() => ({ answer: Promise.resolve(ANSWER) }), /not a string/],
  [() => ({ answer: ANSWER, contexts: ['30 days'] }), /Rename it/],
  [() => ({ answer: ANSWER, passages: [loop] }), /nested more than/],
  [() => 'x'.repeat(2_000_001), /the limit for one case/],
  [never, /timed out: it did not return within 0.02 s/],
])("makes a fault the case's error (%#)", async (ask, message) => {
  const { report, result, api } = await asking([{ name: 'app', function: ask, timeout: 0.02 }]);
  expect([report.status, result.error, api.requests]).toEqual(['incomplete', expect.stringMatching(message), 0]);
});

it('has what it throws in the log only, and no known secret even there', async () => {
  const secret = 'pw-8f3a9c2e71b64d05';
  vi.stubEnv('DATABASE_PASSWORD', secret);
  onTestFinished(() => vi.unstubAllEnvs());
  const info = vi.fn();
  const ask = () => Promise.reject(new Error(`No ${secret} or hunter2`));
  const { read } = await asking(ask, {}, undefined, { log: { info } });
  expect(info.mock.calls.join()).toMatch(/No \*\*\* or hunter2.*function.test.ts/s);
  expect(read('.faithgate/report.json')).not.toContain('hunter2');
});

it('is called within the concurrency, told of a timeout, and given up on when it never returns', async () => {
  const signals = [];
  const ask = (_, { signal }) => {
    signals.push(signal);
    expect(signals.filter(({ aborted }) => !aborted).length).toBeLessThanOrEqual(5);
    return never();
  };
  const { report } = await asking(ask, { timeout: 0.005, concurrency: 5 }, many(60));
  expect(report.variants[0].cases.filter(({ error }) => error.includes('timed out'))).toHaveLength(60);
  expect(signals.length).toBeLessThan(25);
  expect(signals.every(({ aborted }) => aborted)).toBe(true);
  expect(report.notes.join()).toContain('timed out on 20 cases in a row');
});

it('is left behind when the run is cancelled', async () => {
  const controller = new AbortController();
  const ask = vi.fn(() => new Promise(() => controller.abort()));
  const { report } = await asking({ ask }, {}, many(30), { signal: controller.signal });
  expect([report.status, ask.mock.calls.length, ask.mock.calls[0][1].signal.aborted]).toEqual(['incomplete', 1, true]);
});
