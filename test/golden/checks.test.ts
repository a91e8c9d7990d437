// The checks that all sources share, as a golden file meets them, and the module that reads any other shape.
import { describe, expect, it, vi } from 'vitest';
import * as z from 'zod';
import { lacking } from '../../src/golden/advice/lacking.js';
import { asDeclared } from '../../src/golden/shapes/field-values.js';
import { project } from '../support/project.js';
import { advised, casesIn, jsonl, load, problemsIn, textsOf } from './loading.js';

const QUERY = 'How long can I borrow a book?';
const TEXT = 'Books can be borrowed for 21 days.';
const ANSWER = 'You have three weeks.';

it.each([
  ['abort', true],
  ['model_length', true],
  ['FinishReason.STOP', false],
  ['', false],
])('takes the ending %j by the rule that traces have', async (finish_reason, isCut) => {
  const [{ error }] = await casesIn({
    'a.jsonl': jsonl({ query: QUERY, answer: ANSWER, passages: [TEXT], finish_reason }),
  });
  expect(error !== undefined).toBe(isCut);
});

it("does not judge an answer that has the model's beside it", async () => {
  const [found] = (
    await load({
      'a.jsonl': jsonl({ query: QUERY, answer: ANSWER, model_answer: 'You have a year.', passages: [TEXT] }),
    })
  ).cases;
  expect(lacking(found, 'answer')).toContain('fields: {answer: model_answer}');
});

it('lets no reference passages stand in for retrieved ones that are not read', async () => {
  const row = {
    question: QUERY,
    answer: ANSWER,
    reference_contexts: [TEXT],
    run: { chunks: ['A loan lasts for a year.'] },
  };
  const [found] = (await load({ 'a.jsonl': jsonl(row) })).cases;
  expect([found.passages, lacking(found, 'passages')]).toEqual([undefined, expect.stringContaining('run.chunks')]);
});

it('leaves reasoning out of answers and of earlier turns', async () => {
  const think = (text) => `<think>Most allow 14.</think>\n${text}`;
  const history = [{ role: 'assistant', content: think('Hello.') }];
  const row = { query: QUERY, history, answer: think(ANSWER), answers: { old: think('No.') } };
  expect(await casesIn({ 'a.jsonl': jsonl(row) })).toMatchObject([
    { answer: ANSWER, answers: { old: 'No.' }, history: [{ content: 'Hello.' }] },
  ]);
});

it('reads JSON within JSON as its words', async () => {
  const row = {
    query: QUERY,
    tool_results: [{ name: 'search', output: { result: '{"text": "\\u0442\\u0440\\u0438"}' } }],
  };
  expect(textsOf((await casesIn({ 'a.jsonl': jsonl(row) }))[0])).toEqual(['{"result":{"text":"три"}}']);
});

describe('what is no answer', () => {
  const files = (more) => ({ 'a.jsonl': jsonl({ question: QUERY, contexts: [TEXT], answer: ANSWER, ...more }) });

  it.each([
    { answer: `content='${ANSWER}' additional_kwargs={} response_metadata={}` },
    { answer: '<coroutine object ask at 0x7f3a>' },
    { answer: '{"error": {"message": "Rate limit reached"}}' },
    { answer: `Context: ${TEXT}\n\nQuestion: ${QUERY}\nHelpful Answer: ${ANSWER}` },
    { answer: 'nan' },
    { answer: 'Agent stopped due to iteration limit or time limit.' },
    { answer: 'You have', status: 'incomplete' },
    { answer: 'Error generating response: overloaded' },
    { answer: 'You have', finish_reason: 'length' },
    { answer: { choices: [{ finish_reason: 'length', message: { role: 'assistant', content: 'You have' } }] } },
  ])('is an error: %j', async (more) => expect((await casesIn(files(more)))[0].error).toBeDefined());

  it.each([
    { answer: `{'input': 'q', 'context': [], 'answer': '${ANSWER}'}` },
    { answer: `[{'type': 'text', 'text': '${ANSWER}'}]` },
    { answer: 'Twenty-one days.', prediction: ANSWER },
  ])('is withheld until fields names the answer: %j', async (more) => {
    const { cases, possibleAnswers } = await load(files(more));
    expect(cases[0].answers.size).toBe(0);
    expect((await casesIn(files(more), advised(possibleAnswers[0])))[0].answer).toBe(ANSWER);
  });

  it('does not take in a structured answer, or text that was stored as JSON', async () => {
    const structured = '{"answer": "21 days", "confidence": 0.9}';
    expect((await casesIn(files({ answer: structured })))[0].answer).toBe(structured);
    expect((await casesIn(files({ answer: '"D\\u00e9j\\u00e0."' })))[0].answer).toBe('Déjà.');
  });
});

it("reads HotpotQA's titled passages and ShareGPT's tool results", async () => {
  const turns = { human: QUERY, function_call: '{"name": "search"}', observation: TEXT, gpt: ANSWER };
  const cases = await casesIn({
    'a.json': [{ question: 'Loans?', context: [['Loans', [TEXT]]] }],
    'b.json': [{ conversations: Object.entries(turns).map(([from, value]) => ({ from, value })) }],
  });
  expect(cases.map(textsOf)).toEqual([[TEXT], [TEXT]]);
});

describe('what is no evidence', () => {
  const whyNot = async (row, fields = {}) => {
    const { cases } = await load({ 'a.jsonl': jsonl({ question: QUERY, answer: ANSWER, ...row }) }, { fields });
    expect(cases[0].passages).toBeUndefined();
    return lacking(cases[0], 'passages');
  };

  it('is named as such, and not proposed', async () => {
    expect(await whyNot({ sources: ['loans.pdf', 'fees.pdf'] })).toMatchInlineSnapshot(`
      "a.jsonl:1: no passages column (found: question, answer, sources). To test your assistant, connect it in the config, and it supplies them: variants: [{name: app, url: "http://localhost:8000/chat"}].
      Found:
        question: "How long can I borrow a book?"
        answer: "You have three weeks."
        sources: "loans.pdf" (only names or links, which are no evidence)
      Replace each PATH in this line and put it in the config, or set "fields" to a JavaScript module:
        fields: {passages: PATH}"
    `);
  });

  it.each([
    [['loans.pdf']],
    [[17, 42]],
    [[{ source: 'a.pdf', page: 3, chunk_index: 2 }]],
    ['https://example.com/loans'],
    ['loans.pdf; fees.pdf'],
    [[{ id: 1, text: 'doc_7' }]],
  ])('is refused when it is mapped all the same: %j', async (sources) =>
    expect(await whyNot({ sources }, { passages: 'sources' })).toContain('only names or links'),
  );

  it('takes in the pieces of the answer that citations mark', async () => {
    const citations = [{ start: 9, end: 20, text: 'three weeks' }];
    expect(await whyNot({ citations }, { passages: 'citations' })).toContain('pieces of the answer');
  });

  it('leaves out lists that are all empty, which mean that nothing was retrieved', async () => {
    const files = { 'a.jsonl': jsonl({ query: QUERY, answer: ANSWER, citations: [{ references: [] }] }) };
    expect((await load(files, { fields: { passages: 'citations[].references' } })).cases[0].passages).toEqual([]);
  });
});

it('tells whoever has only questions how to connect an assistant', async () => {
  const { cases } = await load({ 'a.csv': `query\n${QUERY}` });
  expect(lacking(cases[0], 'passages')).toMatchInlineSnapshot(
    `"a.csv:2: no passages column (found: query). To test your assistant, connect it in the config, and it supplies them: variants: [{name: app, url: "http://localhost:8000/chat"}]."`,
  );
});

it('reads an unknown shape after one message', async () => {
  const runs = [{ ask: { prompt: QUERY }, bot: { reply: ANSWER, hits: [{ id: 'loans', text: TEXT }] } }];
  const files = { 'a.json': { export: { runs } } };
  expect(await casesIn(files, advised((await problemsIn(files))[0]))).toMatchObject([
    { query: QUERY, answer: ANSWER, passages: [{ id: 'loans', text: TEXT }] },
  ]);
});

it('reads a table that was saved as columns and data', async () => {
  const files = { 'a.json': { columns: ['query', 'answer'], data: [[QUERY, ANSWER]] } };
  expect(await casesIn(files)).toMatchObject([{ query: QUERY, answer: ANSWER }]);
});

it('reads a field that is only declared by its schema', () => {
  const read = (schema, value) => asDeclared(schema)({ path: 'field', value });
  expect([
    read(z.string(), '1.10'),
    read(z.number(), '3'),
    read(z.boolean(), 'yes'),
    read(z.array(z.string()), "['a']"),
  ]).toEqual(['1.10', 3, true, ['a']]);
  expect(() => read(z.number(), 'many')).toThrow('"field" cannot be read');
});

describe('a module in fields', () => {
  const MODULE = `export default (row) => {
    if (row.draft) return null;
    return { query: row.ask, answer: row.parts.join(' '), passages: row.hits.filter((hit) => hit.rank <= 1) };
  };`;
  const row = {
    ask: QUERY,
    draft: false,
    parts: ['You have', 'three weeks.'],
    hits: [1, 2].map((rank) => ({ rank, chunk_id: `c${rank}`, snippet: TEXT })),
  };
  const withModule = (files) => load({ 'map.mjs': MODULE, ...files }, { fields: { module: 'map.mjs' } });

  it.each([{ 'a.jsonl': jsonl(row) }, { 'a.json': [row] }, { 'a.json': { run: 7, results: [row] } }])(
    'gets each row with its numbers and flags',
    async (files) => {
      const { cases, problems } = await withModule(files);
      expect([problems, cases]).toMatchObject([
        [],
        [{ query: QUERY, answers: new Map([['recorded', ANSWER]]), passages: [{ id: 'c1', text: TEXT }] }],
      ]);
    },
  );

  it("has what it throws as that case's error, with both places, and what it leaves out counted", async () => {
    const { cases, problems, warnings } = await withModule({ 'a.jsonl': jsonl(row, { ask: 'q' }, { draft: true }) });
    expect(cases.map(({ error }) => error)).toEqual([
      undefined,
      expect.stringMatching(/^a\.jsonl:2: map\.mjs:3 failed: TypeError/),
    ]);
    expect([problems, warnings]).toEqual([[], ['a.jsonl: map.mjs left out 1 of 3 rows.']]);
  });

  it('is a problem if it can read no row', async () => {
    const { problems } = await withModule({ 'a.jsonl': jsonl({ ask: 'q' }, { ask: 'r' }) });
    expect(problems).toEqual([expect.stringMatching(/^a\.jsonl:1: map\.mjs:3 failed/)]);
  });

  it('leaves the run incomplete for such a row, whatever the tags, and no variant is asked about it', async () => {
    const { evaluate } = await project(undefined, {
      'map.mjs': "export default ({ ask }) => ({ query: ask.trim(), tags: ['loans'] });",
      'golden/a.jsonl': jsonl({ ask: QUERY }, { other: 1 }),
    });
    const ask = vi.fn(() => ({ answer: TEXT, passages: [TEXT] }));
    const report = await evaluate({
      judge: 'offline',
      fields: 'map.mjs',
      tags: ['loans'],
      variants: [{ name: 'app', function: ask }],
    });
    expect([report.status, ask.mock.calls.length, report.variants[0].cases]).toMatchObject([
      'incomplete',
      1,
      [{ score: 1 }, { error: expect.stringContaining('golden/a.jsonl:2: map.mjs:1 failed') }],
    ]);
  });

  it('is not given the cases that promote wrote', async () => {
    const { cases } = await withModule({ 'b.json': [{ id: 't1', query: QUERY, origin: 'trace t1' }] });
    expect(cases).toMatchObject([{ id: 't1' }]);
  });
});
