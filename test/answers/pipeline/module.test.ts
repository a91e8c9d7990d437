import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folder } from '../../support/folder.js';
import { project, ROOT } from '../../support/project.js';
import { call, requestsFor } from './calls.js';
import { serve } from './server.js';
import { read, sample, sse } from './streams.js';

const moduleOf = (source) => ({ reply: 'reply.mjs', cwd: folder({ 'reply.mjs': source }) });

it("gates an endpoint through the manual's module, beside the config", async () => {
  const { url } = await serve(({ send }) => send(sample('two-model-runs.sse')));
  const { cli, report } = await project([{ query: 'How long can I borrow a book?' }], {
    'gate/faithgate.yml': { golden: '../golden', variants: [{ name: 'app', url, reply: 'reply.mjs' }] },
    'gate/reply.mjs': /^\/\/ reply.mjs\n.*?(?=```)/ms.exec(readFileSync(join(ROOT, 'docs/answers.md'), 'utf8'))[0],
  });
  expect((await cli(['run', '--config', 'gate/faithgate.yml', '--out', '.faithgate'])).code).toBe(0);
  expect(report().variants[0].cases[0]).toMatchObject({
    answer: 'Books can be borrowed for 21 days. A loan can be renewed twice online.',
    passages: [{ id: 'loans.md' }, { id: 'renewals.md' }],
  });
});

it.each([
  [{ n: 1 }, { n: 1 }],
  [
    sse({ n: 1 }, ['token', 'Hi'], ['more', { n: 2 }], '[DONE]'),
    [{ n: 1 }, { event: 'token', data: 'Hi' }, { event: 'more', n: 2 }],
  ],
])('gets the parsed reply, or the events with their names (%#)', async (sent, got) => {
  const { answer } = await read(sent, moduleOf('export default (reply) => ({ answer: JSON.stringify(reply) });'));
  expect(JSON.parse(answer)).toEqual(got);
});

it('never sees the key', async () => {
  const endpoint = moduleOf('export default () => ({ answer: Object.keys(process.env).join() });');
  const env = { ANTHROPIC_API_KEY: 'dummy', 'INPUT_ANTHROPIC-API-KEY': 'dummy', OWN: 'yes' };
  expect((await read({}, endpoint, { env })).answer).toMatch(/^(?!.*ANTHROPIC).*OWN/);
});

it("has what it throws as that case's error, with its place", async () => {
  const { url } = await serve(({ id, send }) => send(id === 'a' ? { out: { text: 'Yes.' } } : {}));
  const endpoint = { url, ...moduleOf('export default ({ out }) =>\n  ({ answer: out.text });') };
  expect((await call(endpoint, requestsFor('a', 'b'))).texts).toEqual({
    a: 'Yes.',
    b: expect.stringMatching(/reply\.mjs:2 failed: .*'text'/),
  });
});

it.each([
  [
    'a cut answer',
    { choices: [{ message: { content: 'Half' }, finish_reason: 'length' }] },
    '{answer: "Half"}',
    'cut its',
  ],
  ['a failure', { code: 500, message: 'Closed' }, '{answer: "Half"}', 'Closed'],
  ['names as passages', {}, '{answer: "Yes.", passages: ["faq.pdf"]}', 'only names'],
  ['a string', {}, '"Yes."', 'returned no object'],
])('cannot get %s past the checks', async (_, sent, returned, problem) => {
  expect((await read(sent, moduleOf(`export default () => (${returned});`))).error).toContain(problem);
});

it.each([
  [{ reply: 'gone.mjs', cwd: '.' }, 'gone.mjs does not exist'],
  [undefined, 'cannot be loaded'],
])('stops the endpoint from being called when it is missing or broken (%#)', async (settings, problem) => {
  const { url, seen } = await serve(({ send }) => send({}));
  expect((await call({ url, ...(settings ?? moduleOf('export default (')) })).texts.a).toContain(problem);
  expect(seen).toEqual([]);
});
