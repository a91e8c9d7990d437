import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { beforeAll, expect, it } from 'vitest';
import { gist, PLAIN, read } from './exports.js';

let emitted = {};

beforeAll(async () => {
  const apps = fileURLToPath(new URL('instrumented-apps.js', import.meta.url));
  emitted = JSON.parse((await promisify(execFile)(process.execPath, [apps], { env: {} })).stdout);
});

it.each([
  ['GenAI chat', 'test-model'],
  ['GenAI Responses', 'test-model'],
  ['OpenLLMetry chat', 'test-model'],
  ['OpenLLMetry Responses', 'test-model'],
  ['Vercel generateText', 'test-model'],
  ['Vercel streamText', 'test-model'],
  ['OpenInference', null],
])('reads what the real instrumentation emits for %s', async (name, model) => {
  const { cases, traces, skipped } = await read(emitted[name], { attributes: ['tenant'] });
  expect([cases.map(gist), traces, skipped]).toEqual([[PLAIN], 1, []]);
  const [{ traceId }] = JSON.parse(emitted[name]['spans.json']).resourceSpans[0].scopeSpans[0].spans;
  expect(cases[0].trace).toMatchObject({ id: traceId, model, attributes: { tenant: 'acme' } });
});

it('judges an answer whose retriever found nothing', async () => {
  const { cases } = await read(emitted['OpenInference finding nothing']);
  expect(cases.map(gist)).toEqual([{ ...PLAIN, passages: [] }]);
});

it('says how to turn on content capture, which is off by default', async () => {
  await expect(read(emitted['GenAI without content'])).rejects.toThrow(/content not captured.*MESSAGE_CONTENT=true/);
});

it('asks for the log events when only the spans were exported', async () => {
  await expect(read({ 'spans.json': emitted['GenAI chat']['spans.json'] })).rejects.toThrow(/log events too/);
});
