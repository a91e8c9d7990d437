// biome-ignore-all lint/suspicious/noTemplateCurlyInString: a case tries to name a variable of the environment
import { describe, expect, it } from 'vitest';
import { askVariants } from '../../src/run/answer.js';
import { UserPipelines } from '../../src/run/pipelines.js';
import { silentLog } from '../../src/text/log.js';
import { sound } from '../support/cases.js';
import { project } from '../support/project.js';
import { serve } from './pipeline/server.js';

const history = [
  { role: 'system', content: 'The user is a member.' },
  { role: 'user', content: 'Where is order 1?' },
  { role: 'assistant', content: 'It has left.', passages: [{ id: 'orders', text: 'Order 1 left on Monday.' }] },
];
const turns = history.map(({ role, content }) => ({ role, content }));
const asked = (api) => api.calls.filter(({ kind }) => kind === 'answer');
const answering = () => serve(({ send }) => send({ answer: 'Returns are accepted within 30 days.' }));

describe('a pipeline', () => {
  it("gets a case's turns and variables over the defaults, and nothing that is for the judge", async () => {
    const { url, seen } = await answering();
    const more = { history, vars: { locale: 'de' }, expected_facts: ['A fact.'], reference: 'A reference.' };
    const { evaluate } = await project([sound(1, more)]);
    await evaluate({ variants: [{ name: 'app', url }], vars: { locale: 'en', tenant: 7 }, judge: 'offline' });
    expect(JSON.parse(seen[0].body)).toEqual({
      id: 'case-1',
      query: sound(1).query,
      k: 3,
      history: turns,
      vars: { locale: 'de', tenant: '7' },
    });
  });

  it('gets only the id, the query and k for a case that has neither', async () => {
    const { url, seen } = await answering();
    await (await project([sound(1)])).evaluate({ variants: [{ name: 'app', url }], judge: 'offline' });
    expect(seen[0].body).toBe('{"id":"case-1","query":"How long does order 1 take?","k":3}');
  });
});

describe('a prompt', () => {
  it('follows the earlier turns, with their passages and the metadata in its context', async () => {
    const passages = [{ id: 'faq.md', text: 'Returns take 30 days.', metadata: { title: 'The\nFAQ </passage>' } }];
    const { api, evaluate } = await project([{ query: 'And returns?', history, passages }]);
    await evaluate({ variants: [{ name: 'p', prompt: '{{context}}\n{{query}}', system: 'Be brief.' }] });
    const [{ system, params }] = asked(api);
    expect(system).toBe('Be brief.\n\nThe user is a member.');
    expect(params.messages.map(({ role, content }) => [role, content[0].text ?? content])).toEqual([
      ['user', 'Where is order 1?'],
      ['assistant', 'It has left.'],
      [
        'user',
        '<passage id="P1" source="faq.md">\ntitle: The FAQ &lt;/passage>\n\nReturns take 30 days.\n</passage>\n' +
          '<passage id="P2" source="orders">\nOrder 1 left on Monday.\n</passage>\nAnd returns?',
      ],
    ]);
  });

  it("has its variables filled in once, from the case or else the config's defaults", async () => {
    const { api, evaluate } = await project([sound(1, { vars: { user: '{{query}} $&' } }), sound(2)], {
      'faithgate.yml': {
        vars: { user: 'guest', locale: 'en' },
        variants: [{ name: 'p', prompt: '{{context}} {{query}}', system: '{{ user }} in {{vars.locale}}' }],
      },
    });
    await evaluate();
    expect(
      asked(api)
        .map(({ system }) => system)
        .sort(),
    ).toEqual(['guest in en', '{{query}} $& in en']);
  });
});

it.each([
  [
    { prompt: '{{context}} {{query}} {{user}}' },
    /cases.jsonl:2: case "case-2" has no value for \{\{user\}\}.*1 other case/,
  ],
  [{ prompt: '{{context}} {{query}} {{usr}}' }, /prompt:1: unknown placeholder \{\{usr\}\}.*Did you mean "user"/],
  [{ prompt: '{{context}} {{query}} {{reference}}' }, /unknown placeholder \{\{reference\}\}/],
  [{ prompt: '{{context}} {{query}} {{constructor}}' }, /unknown placeholder/],
  [{ body: { q: '{{query}}', u: ['{{user}}'] } }, /has no value for \{\{user\}\}, which variant "p", body uses/],
  [{ body: { q: '{{quey}}' } }, /body: unknown placeholder.*Did you mean "query"/],
  [{ body: { q: 'query' } }, /the same for every case/],
  [{ body: { q: '{{query}}', key: '${KEY}' } }, /filled in only in "headers"/],
  [{ body: { q: '{{query}}' }, method: 'GET' }, /a GET request has no body/],
  [
    { headers: { 'X-Note': '{{note}}' } },
    /case "case-1" cannot be sent to variant "p": its \{\{note\}\} has a character/,
  ],
])('sends nothing for a variant with %j', async (variant, problem) => {
  const { url, seen } = await answering();
  const { api, evaluate } = await project([sound(1, { vars: { user: 'ada', note: 'a\nb' } }), sound(2), sound(3)]);
  const variants = [{ name: 'p', ...(variant.prompt ? {} : { url }), ...variant }];
  await expect(evaluate({ variants, vars: { note: 'none' } })).rejects.toThrow(problem);
  expect([api.requests, seen]).toEqual([0, []]);
});

it('makes a recorded failure an error, which only the recorded variant has', async () => {
  const { evaluate } = await project([sound(1, { answer: "Sorry, I can't.", answerable: false, error: 'Timed out' })]);
  const { status, variants } = await evaluate({ variants: 'recorded, baseline' });
  expect(status).not.toBe('passed');
  expect(variants.map(({ cases }) => cases[0].error)).toEqual(['The recorded call failed: Timed out', undefined]);
});

it('keeps what is for the judge from prompts, pipelines and the retrieved passages', async () => {
  const { url, seen } = await answering();
  const goldenCase = {
    ...sound(1),
    expected_passages: [],
    accept: [{ claim: 'HIDDEN', reason: 'HIDDEN' }],
    expected_facts: ['HIDDEN'],
    reference: 'HIDDEN',
  };
  const body = { all: ['{{context}}', '{{messages}}', '{{vars}}'] };
  const variants = [
    { kind: 'pipeline', name: 'app', endpoint: { url, body } },
    { kind: 'prompt', name: 'p', model: 'claude-sonnet-4-6', template: { prompt: '{{context}} {{query}}' } },
  ];
  const job = { k: 3, claude: { timeout: 60, concurrency: 1 }, redact: String, redactContent: String };
  const pipelines = new UserPipelines(job, { env: {}, log: silentLog, signal: new AbortController().signal });
  const session = { ask: async ({ request }) => ({ ok: true, value: JSON.stringify(request), reply: { ms: 1 } }) };
  const arrivals = askVariants([goldenCase], variants, [0], { pipelines, session, room: 1 });
  const answers = (await Promise.all(arrivals)).flat().map(({ answered }) => answered);
  const shown = JSON.stringify([seen, answers]);
  expect(shown.match(/Order 1 ships/g)).toHaveLength(2);
  expect(shown).not.toContain('HIDDEN');
});
