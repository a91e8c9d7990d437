// The ways out for a shape that is not known: the paths in a refusal, and a module.
import { describe, expect, it } from 'vitest';
import { project } from '../support/project.js';
import { ANSWER, gist, gistOf, lines, PLAIN, POLICY, QUESTION, read, span } from './exports.js';

const VENDOR = [
  span(1, { 'acme.user_question': QUESTION, 'acme.final_answer': ANSWER, 'gen_ai.operation.name': 'chat' }),
  span(2, { 'acme.retrieved_chunks': [POLICY] }, { name: 'kb' }),
];
const refusal = (records, context) => read({ 'a.jsonl': lines(records) }, {}, context).catch(({ message }) => message);

describe('a refusal', () => {
  it("lists a vendor's attributes, with a line that reads them", async () => {
    const message = await refusal(VENDOR, { withholdsText: false });
    expect(message).toMatchSnapshot();
    const pairs = [
      ...message
        .split('\n')
        .at(-1)
        .matchAll(/(\w+): ([\w.]+)[,}]/g),
    ].map(([, part, path]) => [part, path]);
    expect(await gistOf(VENDOR, { fields: Object.fromEntries(pairs) })).toEqual(PLAIN);
  });

  it("lists a row's columns, and asks only for those that it lacks", async () => {
    expect(
      await refusal([{ frage: QUESTION, answer: ANSWER, funde: [POLICY] }], { withholdsText: false }),
    ).toMatchSnapshot();
  });

  it("holds no user's words unless it may", async () => {
    const message = await refusal(VENDOR);
    expect(message).toContain('acme.final_answer');
    expect(message).not.toMatch(/refunds/i);
  });
});

it('takes mapped passages from every span that has them', async () => {
  const spans = [...VENDOR, span(3, { 'acme.retrieved_chunks': ['Gifts are wrapped.'] })];
  const fields = { query: 'acme.user_question', answer: 'acme.final_answer', passages: 'acme.retrieved_chunks' };
  expect((await gistOf(spans, { fields })).passages).toEqual([POLICY, 'Gifts are wrapped.']);
});

describe('a module', () => {
  const through = (code, records) =>
    read(
      { 'a.jsonl': lines(records), 'map.mjs': `export default ${code}` },
      { paths: ['a.jsonl'], fields: { module: 'map.mjs' } },
    );

  it("gets a trace's spans", async () => {
    const code = `(spans) => {
      const { attributes } = spans.find(({ parent }) => parent === null);
      const passages = spans.find(({ name }) => name === 'kb').attributes['acme.retrieved_chunks'];
      return { query: attributes['acme.user_question'], answer: attributes['acme.final_answer'], passages };
    }`;
    expect((await through(code, VENDOR)).cases.map(gist)).toEqual([PLAIN]);
  });

  it("gets a log's rows one by one, also when they share an id, and may leave one out", async () => {
    const rows = ['One?', 'Two?', 'ping'].map((asked) => ({
      id: 'chat',
      turn: [asked, `<think>Hm.</think>${ANSWER}`, POLICY],
    }));
    const code = `({ turn: [query, answer, text] }) => query === 'ping' ? null : { query, answer, passages: [text] }`;
    const { cases } = await through(code, rows);
    expect(cases.map(gist)).toEqual([
      { ...PLAIN, query: 'One?' },
      { ...PLAIN, query: 'Two?' },
    ]);
    await expect(through('() => null', rows)).rejects.toThrow(/left out by the module/);
  });

  it("gets an app's own events as spans when they share a trace id", async () => {
    const events = [QUESTION, POLICY, ANSWER].map((said, step) => ({ trace_id: 't', step, said }));
    const code = `(spans) => {
      const [query, text, answer] = spans.map(({ record }) => record.said);
      return { query, answer, passages: [text] };
    }`;
    expect((await through(code, events)).cases.map(gist)).toEqual([PLAIN]);
  });

  it('makes an error of the case for which it throws, with its place, and never sees the key', async () => {
    const { cli, report } = await project(null, {
      'a.jsonl': lines([{ id: 'good', turn: PLAIN }, { id: 'bad' }]),
      'map.mjs': `export default ({ turn }) => {\n  if (!turn) throw new Error(\`key: \${process.env.ANTHROPIC_API_KEY}\`);\n  return turn;\n};`,
    });
    const { code } = await cli(['audit', 'a.jsonl', '--fields', 'map.mjs', '--judge', 'offline']);
    const results = Object.fromEntries(report().variants[0].cases.map(({ id, error, score }) => [id, error ?? score]));
    expect((await cli(['audit', 'a.jsonl', '--fields', 'map.mjs', '--show', '2'])).stdout).toContain(
      'map.mjs:2 failed',
    );
    expect(report().audit.figures).toContainEqual(expect.objectContaining({ figure: 'empty_retrievals', value: 0 }));
    expect([code, results]).toEqual([3, { good: 1, bad: expect.stringContaining('map.mjs:2 failed: key: undefined') }]);
  });
});

it('does not read several questions at one path as one', async () => {
  const fields = { query: 'hits[].query', answer: 'hits[].answer', passages: 'hits[].passages' };
  await expect(gistOf([{ hits: [PLAIN, PLAIN] }], { fields })).rejects.toThrow(/several exchanges in one record/);
});

it('asks for a module when one request is logged in several records', async () => {
  const records = [{ query: QUESTION }, { documents: [POLICY] }, { answer: ANSWER }];
  await expect(gistOf(records.map((each) => ({ request_id: 'r', ...each })))).rejects.toThrow(
    /several records.*module/,
  );
});
