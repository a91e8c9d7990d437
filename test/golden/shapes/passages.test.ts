import { describe, expect, it } from 'vitest';
import { advised, casesIn, jsonl, load, problemsIn, textsOf, warningsIn } from '../loading.js';

const passagesOf = async (row) => (await casesIn({ 'a.json': [{ query: 'q', ...row }] }))[0].passages;

it('keeps metadata beside the text, without vectors and scores', async () => {
  const passage = {
    id: 'd',
    text: ' As typed. ',
    title: 'T',
    score: 0.9,
    rerank_score: 2,
    embedding: [0.1, 0.2],
    values: Array.from({ length: 16 }, (_, index) => index / 20),
    metadata: { authors: ['A', 'B'], rank: 'Captain', _distance: 0.1 },
  };
  expect(await passagesOf({ passages: [passage] })).toEqual([
    { id: 'd', text: ' As typed. ', metadata: { title: 'T', authors: 'A, B', rank: 'Captain' } },
  ]);
});

it('reads a record as a passage, lists of prices included', async () => {
  const order = { order: 'A7', status: 'shipped', prices: Array.from({ length: 16 }, (_, index) => index + 0.5) };
  for (const passages of [order, [order]]) {
    expect((await passagesOf({ passages })).map(({ text }) => JSON.parse(text))).toEqual([order]);
  }
});

it('refuses a hit that has lost its text', async () => {
  const passages = [{ id: 'd', title: 'T', url: 'u', score: 1, text: null }];
  expect(await problemsIn({ 'a.json': [{ query: 'q', passages }] })).toEqual([expect.stringContaining('has no text')]);
});

it('adds what tools returned, but not what they were asked', async () => {
  const tools_called = [
    { name: 'order', input_parameters: { id: 'A7' }, output: { status: 'shipped' } },
    { name: 'mail', input_parameters: { to: 'x' } },
  ];
  expect(await passagesOf({ passages: ['p'], tools_called })).toEqual([
    { id: 'P1', text: 'p' },
    { id: 'order', text: '{"status":"shipped"}' },
  ]);
});

it("names passages by Ragas's ids and by DeepEval's source marker", async () => {
  expect(await passagesOf({ retrieved_contexts: ['a', 'b'], retrieved_context_ids: [7, 'x'] })).toEqual([
    { id: '7', text: 'a' },
    { id: 'x', text: 'b' },
  ]);
  const csv = 'input,actual_output,retrieval_context\nq,a,"deepeval_source=s.md,deepeval_context=one|two"';
  expect((await casesIn({ 'a.csv': csv }))[0].passages).toEqual([
    { id: 's.md', text: 'one' },
    { id: 'P2', text: 'two' },
  ]);
});

it.each([
  [['a'], '2 ids for 1 passage'],
  [undefined, 'their text is not in this file'],
])('warns of ids that do not fit the passages %j', async (retrieved_contexts, warning) => {
  const row = { user_input: 'q', response: 'a', retrieved_contexts, retrieved_context_ids: [1, 2] };
  expect(await warningsIn({ 'a.jsonl': jsonl(row) })).toEqual([expect.stringContaining(warning)]);
});

describe('an empty retrieval', () => {
  it.each([
    ['input,actual_output,retrieval_context,context', ''],
    ['user_input,response,retrieved_contexts,reference_contexts', '[]'],
    ['user_input,response,retrieved_contexts,reference_contexts', 'nan'],
    ['question,answer,retrieved_contexts,context', ''],
    ['question,answer,retrieval_context,contexts', 'None'],
  ])('under %s, written as "%s", stays empty', async (header, empty) => {
    const cases = await casesIn({ 'a.csv': `${header}\nq1,a,found,gold\nq2,a,${empty},gold` });
    expect(cases.map(textsOf)).toEqual([['found'], []]);
  });

  it('stays empty when it is null beside rows that retrieved something', async () => {
    const row = (retrieval_context) => ({ input: 'q', actual_output: 'a', retrieval_context, context: ['gold'] });
    expect((await casesIn({ 'a.json': [row(['found']), row(null)] })).map(textsOf)).toEqual([['found'], []]);
  });
});

describe('a row for each passage', () => {
  it.each([
    ['repeats the question', 'query,passage,answer\nq,one,a\nq,two,a\nr,three,b'],
    ['has the answer once', 'qid,query,passage,answer\n1,q,one,\n2,r,three,b\n1,q,two,a'],
    ['numbers its rows', 'id,query,passage,answer\n1,q,one,a\n2,q,two,a\n3,r,three,b'],
    ['has merged cells', 'query,passage,answer\nq,one,a\n,two,\nr,three,b'],
    ['names its rows', 'id,query,passage,answer\nx,q,one,a\ny,q,two,a\nz,r,three,b'],
  ])('that %s is one case, at once or by the setting that the message names', async (name, csv) => {
    const { problems, warnings } = await load({ 'a.csv': csv });
    const message = [...problems, ...warnings].join();
    expect(message !== '').toBe(/merged|names/.test(name));
    const cases = await casesIn({ 'a.csv': csv }, message ? advised(message) : {});
    expect(cases.map((each) => [each.query, textsOf(each), each.answer])).toEqual([
      ['q', ['one', 'two'], 'a'],
      ['r', ['three'], 'b'],
    ]);
  });

  it('stays apart under join-rows: none, or with another label', async () => {
    const csv = 'query,passage,answer,label\nq,one,a,faithful\nq,two,a,';
    expect(await casesIn({ 'a.csv': `${csv}unfaithful` })).toHaveLength(2);
    expect(await casesIn({ 'a.csv': `${csv}faithful` }, { join: 'none' })).toHaveLength(2);
  });

  it('is not joined with one that has another answer, nor by a column that is not there', async () => {
    const files = { 'a.csv': 'query,passage,answer\nq,one,a\nq,two,b' };
    expect(await warningsIn(files)).toEqual([]);
    expect(await problemsIn(files, { join: 'query' })).toEqual([expect.stringMatching(/^a.csv:3: .*another "answer"/)]);
    expect(await problemsIn(files, { join: 'qery' })).toEqual([expect.stringContaining('Did you mean "query"?')]);
  });
});

describe('a file:// passage', () => {
  const cases = (count) =>
    jsonl(...Array.from({ length: count }, (_, id) => ({ id, query: 'q', passages: 'file://a.md' })));

  it('is held once, however many cases name it', async () => {
    const files = { 'a.jsonl': cases(1000), 'a.md': 'A line of the handbook.\r\n'.repeat(40_000) };
    const before = process.memoryUsage().rss;
    const loaded = await load(files);
    expect(loaded.cases.map((each) => each.passages?.[0].text.length)).toEqual(Array(1000).fill(960_000));
    expect(process.memoryUsage().rss - before).toBeLessThan(300e6);
  });

  it('with a stray byte gets one warning, with its line', async () => {
    const text = Buffer.concat([Buffer.from('Rückgabe\nit'), Buffer.from([0x92])]);
    expect(await warningsIn({ 'a.jsonl': cases(2), 'a.md': text })).toEqual([
      expect.stringMatching(/file:\/\/a.md: not UTF-8.*line 2/),
    ]);
  });

  it('in Windows-1252 gets the notice that a golden file gets', async () => {
    const loaded = await load({ 'a.jsonl': cases(1), 'a.md': Buffer.from('Rückgabe', 'latin1') });
    expect(loaded.cases.map(textsOf)).toEqual([['Rückgabe']]);
    expect(loaded.notes).toEqual(['a.jsonl: file://a.md: not UTF-8, so read as Windows-1252.']);
  });
});
