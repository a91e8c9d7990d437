import { getEventListeners } from 'node:events';
import Anthropic from '@anthropic-ai/sdk';
import { describe, expect, it, vi } from 'vitest';
import { audit, evaluate, InputError } from '../../src/index.js';
import { API_KEY } from '../fakes/anthropic.js';
import { flawed, jsonl, many, sound } from '../support/cases.js';
import { folder } from '../support/folder.js';
import { project } from '../support/project.js';

const offline = (settings, options = {}) => evaluate({ judge: 'offline', ...settings }, { cwd: folder(), ...options });

async function problemsOf(running) {
  const error = await running.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  return error.message;
}

describe('inline cases', () => {
  const chat = [
    { role: 'user', content: 'How long?' },
    { role: 'assistant', content: 'It takes 3 days.', passages: ['It takes 3 days.'] },
  ];

  it.each([
    ["faithgate's own", [sound(1), flawed(2)]],
    ['RAGAS', [{ user_input: 'How long?', response: 'It takes 4 days.', retrieved_contexts: ['It takes 3 days.'] }]],
    ['a conversation', [{ messages: chat }]],
    ['LangChain documents', [sound(1, { passages: [{ pageContent: 'Order 1 ships.', metadata: { title: 'FAQ' } }] })]],
  ])('in the shape of %s give what a file of them gives', async (_, cases) => {
    const fromFile = await (await project(cases)).evaluate();
    const inline = await (await project()).evaluate({ cases });
    const judged = ({ variants }) => variants[0].cases.map(({ id, score, claims }) => ({ id, score, claims }));
    expect(judged(inline)).toEqual(judged(fromFile));
    expect(inline.cases).toEqual(fromFile.cases.map((each) => ({ ...each, file: '<cases>' })));
  });

  it("replace the config's golden set, join one that is given, and may be among the options", async () => {
    const { evaluate } = await project([sound(1)], { 'faithgate.yml': 'golden: golden\nthreshold: 0.4' });
    const idsOf = async (...args) => (await evaluate(...args)).cases.map(({ id }) => id);
    expect(await idsOf({ cases: [sound(2)] })).toEqual(['case-2']);
    expect(await idsOf({}, { cases: [sound(2)] })).toEqual(['case-2']);
    expect(await idsOf({ cases: [sound(2)], golden: 'golden' })).toEqual(['case-1', 'case-2']);
  });

  it('take fields, tags and file:// passages, and are named by their place in the reports', async () => {
    const { evaluate, read } = await project(undefined, { 'faq.md': 'It takes 3 days.' });
    const row = { frage: 'How long?', passages: ['file://faq.md'], answer: 'It takes 3 days. It is free.' };
    const cases = [row, { ...row, frage: 'And so?', tags: ['a'] }];
    const { variants } = await evaluate({ cases, fields: { query: 'frage' }, tags: 'a' });
    expect(variants[0].cases.map(({ score }) => score)).toEqual([0.5]);
    expect(read('.faithgate/report.md').replaceAll('\\', '')).toContain('cases[1]');
  });

  const loop = sound(2);
  loop.self = loop;
  it.each([
    [{ qeury: 'Why?' }, /^cases\[1\]: no query column .* Did you mean "query"/],
    [sound(1), /^cases\[1\]: the id "case-1" is already used at cases\[0\]/],
    [sound(2, { passages: undefined }), /^cases\[1\]: no passages/],
    [sound(2, { answer: 'x'.repeat(2_000_001) }), /^cases\[1\]: this case has .* over the limit/],
    [sound(2, { passages: ['file://../../secret'] }), /^cases\[1\]: .*outside the workspace/],
    [sound(2, { answer: Promise.resolve('Late.') }), /^cases\[1\]: "answer" is a promise/],
    [sound(2, { answer: async () => 'Late.' }), /^cases\[1\]: "answer" is a function/],
    [sound(2, { passages: new Set(['Text.']) }), /^cases\[1\]: "passages" is a Set/],
    [loop, /^cases\[1\]: "self" holds the object that it is in/],
    [undefined, /^cases\[1\]: this is undefined, not a case/],
    ['Why?', /^cases\[1\]: this is a string, not a case/],
  ])('name a bad item (%#)', async (item, message) => {
    expect(await problemsOf(offline({ cases: [sound(1), item] }))).toMatch(message);
  });
});

describe('a client', () => {
  const traces = { 'logs.jsonl': jsonl([sound(1)]) };

  it('is used from the settings or the options, by evaluate and by audit', async () => {
    const { api, cwd } = await project([flawed(1)], traces);
    const client = new Anthropic({ apiKey: API_KEY, baseURL: api.url });
    expect((await evaluate({ client, cache: false }, { cwd })).variants[0].score).toBe(0.5);
    expect((await evaluate({ cache: false }, { cwd, client })).variants[0].score).toBe(0.5);
    expect((await audit('logs.jsonl', { client }, { cwd })).variants[0].score).toBe(1);
    expect(api.calls.filter(({ kind }) => kind === 'judge')).toHaveLength(3);
  });

  it('times out, and is cancelled, although it ignores the signal', async () => {
    const { cwd } = await project([sound(1)], traces);
    const client = { messages: { create: vi.fn(() => new Promise(() => {})) } };
    const settings = { client, timeout: 0.01 };
    for (const report of await Promise.all([evaluate(settings, { cwd }), audit('logs.jsonl', settings, { cwd })])) {
      expect([report.status, report.variants[0].cases[0].error]).toEqual([
        'incomplete',
        expect.stringContaining('timed out after 0.01 s'),
      ]);
    }
    const controller = new AbortController();
    client.messages.create.mockImplementation(() => new Promise(() => controller.abort()));
    expect((await evaluate({ client }, { cwd, signal: controller.signal })).stopped).toMatch(/cancelled/);
  });

  it('has its key kept out of the reports', async () => {
    const { api, cwd, read } = await project([sound(1)]);
    const client = new Anthropic({ apiKey: API_KEY, baseURL: api.url });
    await evaluate({ client, variants: [() => `The key is ${API_KEY}.`] }, { cwd });
    expect(read('.faithgate/report.json')).toContain('The key is');
    expect(read('.faithgate/report.json')).not.toContain(API_KEY);
  });
});

it.each([
  [null, {}, /settings as an object/],
  ['golden', {}, /settings as an object/],
  [[sound(1)], {}, /settings as an object/],
  [Promise.resolve({}), {}, /settings as an object/],
  [{}, null, /the options must be an object/],
  [{}, { cwd: 5 }, /"cwd" must be/],
  [{}, { signal: new AbortController() }, /"signal" must be an AbortSignal/],
  [{}, { log: console.log }, /"log" must have/],
  [{}, { threshold: 1 }, /threshold is a setting/],
  [{ cwd: '.' }, {}, /Move it to the options/],
  [{ client: {} }, {}, /"client" must be/],
  [{}, { client: 'sk-ant' }, /"client" must be/],
  [{ apiKey: 5 }, {}, /apiKey is not a setting/],
  [{ 'anthropic-api-key': {} }, {}, /anthropic-api-key must be/],
  [{ cases: [] }, {}, /one case or more/],
  [{ cases: null }, {}, /one case or more/],
  [{ cases: 'golden' }, {}, /set "golden"/],
  [{ cases: [sound(1)] }, { cases: [sound(2)] }, /in both/],
  [{ cases: [sound(1)], merge: 'shards' }, {}, /cases and merge cannot both/],
  [{ variants: [{ name: 'app', run() {} }] }, {}, /unknown key "run" \(known: name, function, timeout\)/],
  [{ variants: [{ name: 'app', function: 'ask' }] }, {}, /"function" is "ask", but must be a function/],
])('refuses bad arguments (%#)', async (settings, options, message) => {
  const inFolder = options && { cwd: folder(), ...options };
  expect(await problemsOf(evaluate(settings, inFolder))).toMatch(message);
  await problemsOf(audit('logs.jsonl', settings, inFolder));
});

it('touches no earlier report when an argument is bad', async () => {
  const { evaluate, has } = await project([sound(1)]);
  await evaluate();
  await problemsOf(evaluate({ client: {} }));
  expect(has('.faithgate/report.json')).toBe(true);
});

it('takes a log with only some of the methods', async () => {
  const log = { lines: [], info: vi.fn() };
  await offline({ cases: [{ user_input: 'Why?', response: 'So.', retrieved_contexts: ['So.'] }] }, { log });
  expect(log.info.mock.contexts).toEqual([log]);
});

it('leaves no listener on the signal or the process', async () => {
  const { evaluate, api, cwd } = await project(many(2), { 'logs.jsonl': jsonl([sound(1)]) });
  const { signal } = new AbortController();
  const listeners = () => process.eventNames().map((name) => [name, process.listenerCount(name)]);
  const before = listeners();
  const command = { name: 'command', command: [process.execPath, '-e', '0'] };
  await evaluate({ variants: ['recorded', () => 'Yes.', command, { name: 'url', url: api.url }] }, { signal });
  await evaluate({ 'dry-run': true }, { signal });
  await problemsOf(evaluate({ 'anthropic-api-key': '', cache: false }, { signal }));
  await audit('logs.jsonl', { judge: 'offline' }, { cwd, signal });
  expect([getEventListeners(signal, 'abort'), listeners()]).toEqual([[], before]);
});
