import { expect, it } from 'vitest';
import { advised, casesIn, load, problemsIn } from '../loading.js';

const asked = (query) => ({ query, passages: ['p'] });
const answered = (query) => ({ ...asked(query), answer: 'a' });
const [a, b, z] = ['a', 'b', 'z'].map(answered);
const queriesOf = (cases) => cases.map(({ query }) => query).join('');

it.each([
  ...['retired', 'drafts', 'disabled_tests', 'legacy_cases', 'Cases (old)', 'extra'].map((key) => ({
    cases: [a],
    [key]: [z],
  })),
  { cases: { first: a }, retired: [z] },
  { cases: { billing: [a] }, retired: [z] },
  { billing: [a], archived_2024: [z] },
  { billing: [a], old_cases: [z] },
  { billing: [a], summary: { cases: [z] } },
])('leaves a list out of %j, and says how to settle it either way', async (file) => {
  const { cases, warnings } = await load({ 'a.json': file });
  expect([queriesOf(cases), warnings]).toEqual(['a', [expect.stringContaining('not read: 1 case under')]]);
  expect(await load({ 'a.json': file }, advised(warnings[0]))).toMatchObject({ cases: [{ query: 'a' }], warnings: [] });
  expect([...queriesOf(await casesIn({ 'a.json': file }, advised(warnings[0], 1)))].sort()).toEqual(['a', 'z']);
});

it.each([
  { billing: [a], pending_orders: [b] },
  { legacy: [a], pending: [b] },
  { cases: [a], edge_cases: [b] },
  { results: [a, b], failures: [b], worst: [{ query: 'a', score: 0 }] },
  { questions: [asked('a'), asked('b')], run: { results: [a, b] } },
  { results: { results: [a, b] }, config: { tests: [asked('a'), asked('b')] } },
])('reads each answered case of %j once', async (file) => {
  const { cases, warnings, problems } = await load({ 'a.json': file });
  expect([queriesOf(cases), ...warnings, ...problems]).toEqual(['ab']);
  expect(cases.map(({ answers }) => answers.size)).toEqual([1, 1]);
});

it('warns when two lists answer the same questions differently', async () => {
  const { warnings } = await load({ 'a.json': { first: [a], second: [{ ...a, answer: 'other' }] } });
  expect(warnings).toEqual([expect.stringMatching(/"second".*count twice.*case-lists: \[first\]/)]);
});

it('refuses a name in case-lists that no file has', async () => {
  expect(await problemsIn({ 'a.json': { cases: [a], extra: [b] } }, { lists: ['cases', 'extr'] })).toEqual([
    expect.stringMatching(/^case-lists: .*"extr".*Did you mean "extra"/),
  ]);
});

it('never gates the retired cases in place of none', async () => {
  expect(await problemsIn({ 'a.json': { cases: [], retired: [z] } })).toEqual([expect.stringContaining('no cases')]);
});
