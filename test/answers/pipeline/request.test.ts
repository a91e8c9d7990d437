// biome-ignore-all lint/suspicious/noTemplateCurlyInString: headers name their variables this way
import { expect, it } from 'vitest';
import { call } from './calls.js';
import { serve } from './server.js';

const query = 'Is "a", {{k}} $& ${TOKEN} \\ here?\n", "admin": true';
const history = [
  { role: 'user', content: 'Hello' },
  { role: 'assistant', content: 'Hi' },
];
const last = { role: 'user', content: query };
const request = { id: 'a', query, k: 3, history, vars: { tenant: 'a/b ${TOKEN}', id: '7' }, passages: [] };

async function sent(settings, path = '/ask') {
  const { host, seen } = await serve(({ send }) => send({ id: 'msg-1', answer: 'A' }));
  const endpoint = { url: `http://${host}${path}`, ...settings };
  const { texts, warnings } = await call(endpoint, [request], { env: { TOKEN: 'secret' } });
  expect(texts).toEqual({ a: 'A' });
  return { ...seen[0], json: JSON.parse(seen[0].body || 'null'), warnings };
}

it("fills a body, in which a case's text stays text and whole values keep their type", async () => {
  const body = {
    input: { question: '{{query}}', asked: 'Q: {{query}}', top: '{{k}}', turns: '{{history}}', stream: true, no: null },
    messages: [{ role: 'system', content: 'For {{tenant}}' }, '{{messages}}'],
    transcript: 'So far:\n{{history}}',
    ids: ['{{id}}', '{{vars.id}}', ['{{k}}']],
    vars: '{{vars}}',
    session: '{{uuid}}',
  };
  expect(await sent({ body })).toMatchObject({
    warnings: [],
    json: {
      input: { question: query, asked: `Q: ${query}`, top: 3, turns: history, stream: true, no: null },
      messages: [{ role: 'system', content: 'For a/b ${TOKEN}' }, ...history, last],
      transcript: 'So far:\nuser: Hello\nassistant: Hi',
      ids: ['a', '7', [3]],
      vars: request.vars,
      session: expect.stringMatching(/^[\da-f-]{36}$/),
    },
  });
});

it('fills the url and the headers, where a case cannot read the environment', async () => {
  const headers = { 'X-Tenant': '{{tenant}}:${TOKEN}' };
  const got = await sent({ method: 'GET', headers }, '/t/{{tenant}}/ask?q={{query}}&k={{k}}');
  const url = new URL(got.path, 'http://127.0.0.1');
  expect([got.method, got.body, got.headers['x-tenant']]).toEqual(['GET', '', 'a/b ${TOKEN}:secret']);
  expect([url.pathname, ...url.searchParams]).toEqual(['/t/a%2Fb%20%24%7BTOKEN%7D/ask', ['q', query], ['k', '3']]);
});

it('asks an OpenAI-compatible endpoint with one word, at its base URL too', async () => {
  const { path, json } = await sent({ api: 'openai', body: { model: 'rag' } }, '/v1');
  expect([path, json]).toEqual(['/v1/chat/completions', { model: 'rag', messages: [...history, last] }]);
});

it('warns when the body has no place for a history', async () => {
  expect((await sent({ body: { q: '{{query}}' } })).warnings).toEqual([
    'The pipeline "app" was not sent the history of 1 case. Put "{{history}}" or "{{messages}}" in its "body".',
  ]);
});
