import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { goldenJsonSchema } from '../../src/golden/json-schema.js';
import { caseFromRow } from '../../src/golden/row.js';
import { FIELD_NAMES } from '../../src/model/case.js';
import { casesIn, jsonl, load, problemsIn } from './loading.js';

const EVERY_FIELD = {
  id: 'a',
  query: 'And that one?',
  history: [
    { role: 'user', content: 'Which trails are there?' },
    { role: 'assistant', content: 'Heron.', passages: [{ id: 'trails.md', text: 'There is the Heron trail.' }] },
  ],
  vars: { locale: 'de' },
  passages: [{ id: 'heron.md', text: 'It is 11 km long.', metadata: { title: 'Heron' } }],
  answer: '11 km.',
  answers: { old: '3 km.' },
  error: 'timed out',
  answerable: true,
  expected_passages: ['heron.md'],
  expected_facts: ['It is 11 km long, or so.'],
  reference: 'It is 11 km long.',
  tags: ['trails'],
  waive: 'Disputed.',
  rules: [{ name: 'no-promises', never: 'Promises a refund.' }],
  critical: true,
  known_fault: true,
  label: 'faithful',
  origin: 'trace t1',
};

describe('every field of a case', () => {
  it('is read, printed and known to the JSON Schema', async () => {
    const file = { generated_by: 'a model', cases: [EVERY_FIELD] };
    expect(Object.keys(EVERY_FIELD)).toEqual(FIELD_NAMES);
    expect(await casesIn({ 'a.json': file })).toEqual([EVERY_FIELD]);
    expect(await load({ 'a.json': file })).toMatchObject({ warnings: [], notes: [] });
    expect(Object.keys(goldenJsonSchema.definitions.case.properties)).toEqual([...FIELD_NAMES, 'difficulty']);
    expect(new Ajv({ allowUnionTypes: true, strictTypes: false }).validate(goldenJsonSchema, file)).toBe(true);
  });

  it('is absent unless the file fills it in', async () => {
    const row = { query: 'q', history: [], vars: {}, expected_facts: [], reference: '', error: null };
    const [found] = (await load({ 'a.json': [row] })).cases;
    expect(Object.keys(row).filter((name) => name in found)).toEqual(['query']);
  });

  it('can be written in a table', async () => {
    const table =
      'query,vars.locale,expected_facts,ground_truth,error\nq,de,"- One, two.\n- Three.",ref,\nr,,,,timeout';
    expect(await casesIn({ 'a.csv': table })).toMatchObject([
      { vars: { locale: 'de' }, expected_facts: ['One, two.', 'Three.'], reference: 'ref' },
      { error: 'timeout' },
    ]);
  });
});

it.each([
  { question: 'q', ground_truths: ['ref'] },
  { input: 'q', expected_output: 'ref' },
  { query: 'q', reference_answer: 'ref' },
  { inputs: { question: 'q' }, outputs: { answer: 'ref' } },
  {
    conversationTurns: [{ prompt: { content: [{ text: 'q' }] }, referenceResponses: [{ content: [{ text: 'ref' }] }] }],
  },
])('reads the reference of %j, and not as the answer', async (row) => {
  const [found] = await casesIn({ 'a.jsonl': jsonl(row) });
  expect([found.reference, found.answer]).toEqual(['ref', undefined]);
});

it('opens a file whose "history" or "vars" is something else, and says that it is ignored', async () => {
  const files = { 'a.yaml': '- {query: a, history: edited in May, vars: [x]}\n- {query: b, history: new}' };
  const { problems, warnings } = await load(files);
  expect(problems).toEqual([]);
  expect(warnings).toEqual([expect.stringContaining('{history: none}'), expect.stringContaining('{vars: none}')]);
  expect((await load(files, { fields: { history: 'none', vars: 'none' } })).warnings).toEqual([]);
});

it('refuses a history with a faulty turn', async () => {
  expect(await problemsIn({ 'a.yaml': '- {query: a, history: [{role: robot, content: x}]}' })).toEqual([
    expect.stringContaining('a.yaml:1: turn 1 of "history"'),
  ]);
});

describe('a placeholder', () => {
  const optional = FIELD_NAMES.filter((name) => !['query', 'answer'].includes(name));

  it.each(['N/A', 'n/a', '#N/A', 'NA', '-', '—', 'None', 'NULL', 'nan', '<NA>', '\\N', ' (blank) '])(
    'such as %s is no value in any optional column, but is an answer',
    async (text) => {
      const names = ['answer', 'difficulty', ...optional];
      const [found] = await casesIn({ 'a.csv': `query,${names}\nq,${names.map(() => text)}` });
      const [plain] = await casesIn({ 'a.json': [{ query: 'q', answer: text.trim(), passages: [] }] });
      expect(found).toEqual(plain);
    },
  );
});

describe('a plain row', () => {
  it('becomes a case through the usual names and fields, and names no files', () => {
    const row = { id: 12, ask: { text: 'q' }, response: 'a', contexts: ['file://secret.txt'] };
    expect(caseFromRow(row, { query: 'ask.text' })).toMatchObject({
      id: '12',
      query: 'q',
      answers: new Map([['recorded', 'a']]),
      passages: [{ id: 'P1', text: 'file://secret.txt' }],
    });
  });

  it('without a query is a problem', () => {
    expect(caseFromRow({ frage: 'q' }, {})).toBe('no-query');
  });
});
