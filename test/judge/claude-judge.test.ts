import { expect, it } from 'vitest';
import { HISTORY_AND_FIELDS, RUBRIC } from '../../src/judge/rubric.js';
import { project } from '../support/project.js';

const kiln = { query: 'How hot?', passages: ['The kiln reaches 900 degrees.'], answer: 'It reaches 900 degrees.' };

async function requestFor(goldenCase) {
  const { api, evaluate } = await project([goldenCase]);
  await evaluate();
  const [{ system, text }] = api.calls;
  return { system, shown: JSON.parse(text.split('\n')[0]) };
}

it('shows a plain case nothing about conversations or fields', async () => {
  expect(await requestFor({ ...kiln, history: [] })).toEqual({
    system: RUBRIC,
    shown: { passages: [{ number: 1, id: 'P1', sentences: { 1: kiln.passages[0] } }], query: 'How hot?' },
  });
});

it('shows the earlier turns apart from the evidence, and their passages among it', async () => {
  const turns = [
    { role: 'user', content: 'Tell me about the kiln.' },
    { role: 'assistant', content: 'It is old.' },
  ];
  const history = [turns[0], { ...turns[1], passages: ['It was built in 1920.'] }];
  const { system, shown } = await requestFor({ ...kiln, history });
  expect(system).toContain(HISTORY_AND_FIELDS);
  expect(shown.history).toEqual(turns);
  expect(shown.passages.map(({ sentences }) => sentences)).toEqual([
    { 1: kiln.passages[0] },
    { 2: 'It was built in 1920.' },
  ]);
});

it.each([
  [
    'metadata',
    { title: 'Firing notes', author: 'Ines Varga', score: 0.93, text: 'It is hot.' },
    ['title: Firing notes', 'author: Ines Varga', 'It is hot.'],
  ],
  ['a record', '{"kilns": [{"id": "K1", "degrees": 900}]}', ['kilns[0].id: K1', 'kilns[0].degrees: 900']],
])('shows %s as fields that can be cited', async (_, passage, sentences) => {
  const { system, shown } = await requestFor({ ...kiln, passages: [passage] });
  expect(system).toContain(HISTORY_AND_FIELDS);
  expect(Object.values(shown.passages[0].sentences)).toEqual(sentences);
});
