// Columns and values that resemble something which they are not.
import { expect, it } from 'vitest';
import { advised, casesIn, jsonl, load, textsOf, warningsIn } from './loading.js';

const PLAIN = { query: 'q', passages: ['p'], answer: 'a' };
const SENTENCE = 'Returns are accepted within 90 days.';
const oneCase = async (row, options = {}) => (await casesIn({ 'a.jsonl': jsonl(row) }, options))[0];

it.each(['N / A', '"N/A"', '[null]', 'n/d', 'no waiver', 'Not waived.', 'empty'])(
  'takes %s for no waiver',
  async (waive) => expect((await oneCase({ ...PLAIN, waive })).waive).toBeUndefined(),
);

it('keeps a reason that starts like a placeholder', async () => {
  const waive = 'None of the docs cover it';
  expect((await oneCase({ ...PLAIN, waive })).waive).toBe(waive);
});

it.each([
  { messages: [{ role: 'system', content: 'Be brief.' }] },
  { history: [{ role: 'editor', date: '2024-05-01' }] },
  { tools_called: ['search', { name: 'search', description: SENTENCE }] },
])('reads a case beside %j as it would without', async (more) => {
  expect(await oneCase({ ...PLAIN, ...more })).toEqual(await oneCase(PLAIN));
});

it.each(['[["a","b"],["c","d"]]', '[{"question":"Why?","answer":"Because."}]'])(
  'judges the answer %s, and does not take it for a conversation',
  async (answer) => expect(await casesIn({ 'a.jsonl': jsonl({ ...PLAIN, answer }) })).toMatchObject([{ answer }]),
);

it.each([
  { 'inputs.question': 'q', 'inputs.context': 'p', 'outputs.answer': SENTENCE, 'reference.answer': 'r' },
  { 'inputs.question': 'q', 'inputs.context': 'p', 'outputs.answer': SENTENCE, 'inputs.ground_truth': 'r' },
  { query: 'q', passages: ['p'], metadata: { llm_text: SENTENCE } },
])('keeps the built-in prompt from answering for %j', async (row) => {
  const { possibleAnswers } = await load({ 'a.jsonl': jsonl(row) });
  expect((await oneCase(row, advised(possibleAnswers[0]))).answer).toBe(SENTENCE);
});

it("takes neither a hint nor a model's name for answers", async () => {
  const rows = ['a', 'b', 'c'].map((query) => ({ query, passages: ['p'], hint: SENTENCE, model: 'GPT 4' }));
  expect((await load({ 'a.jsonl': jsonl(...rows) })).possibleAnswers).toEqual([]);
});

it('reads a flag of success beside a missing answer', async () => {
  const files = { 'a.jsonl': jsonl({ ...PLAIN, success: true }, { ...PLAIN, query: 'z', answer: '', success: false }) };
  const cases = await casesIn(files);
  expect(cases.map(({ error }) => error)).toEqual([undefined, '"success" is "false"']);
});

it('points to a list of sources beside a context', async () => {
  const row = { question: 'q', context: 'c', answer: 'a', sources: [{ text: SENTENCE }] };
  const [warning] = await warningsIn({ 'a.jsonl': jsonl(row) });
  expect(textsOf(await oneCase(row, advised(warning)))).toEqual([SENTENCE]);
});
