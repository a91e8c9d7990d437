import { expect, it } from 'vitest';
import { casesIn, load, problemsIn, textsOf, warningsIn } from '../loading.js';

const config = (tests) => `defaultTest:\n  vars: {days: 5}\ntests: ${tests}\n`;
const TESTS = {
  'tests/a.yaml': '- vars: {query: "In {{days}} days?", context: file://../doc.md}\n',
  'tests/b.csv': 'query,context,locale,__expected\nq,It takes {{ days }} days.,de,contains: 5\n',
  'doc.md': 'Allow {{days}} days.',
};

it.each([['promptfooconfig.yaml'], ['.']])(
  "follows tests: file:// from %s, once, with the config's defaults",
  async (golden) => {
    const files = { ...TESTS, 'promptfooconfig.yaml': config('[file://tests/*.yaml, file://tests/b.csv]') };
    const cases = await casesIn(files, { golden: [golden] });
    expect(cases.map((each) => [each.query, textsOf(each), each.vars])).toEqual([
      ['In 5 days?', ['Allow 5 days.'], { days: '5' }],
      ['q', ['It takes 5 days.'], { days: '5', locale: 'de' }],
    ]);
  },
);

it.each([
  ['file://make.py:tests', 'only files of data are read'],
  ['https://docs.example/sheet', 'only files of data are read'],
  ['file://gone.yaml', 'no such file'],
  ['file://../a.yaml', 'outside the workspace'],
  ['file://../*.yaml', 'outside the workspace'],
])('refuses tests: %s', async (tests, problem) => {
  expect(await problemsIn({ 'a.yaml': config(tests) }, { golden: ['a.yaml'] })).toEqual([
    expect.stringContaining(problem),
  ]);
});

it('reads files that name each other once each', async () => {
  const naming = (other, query) => `- file://${other}.yaml\n- vars: {query: ${query}}\n`;
  expect(await casesIn({ 'a.yaml': naming('b', 'one'), 'b.yaml': naming('a', 'two') })).toHaveLength(2);
});

it.each([
  ['[{vars: {query: q, context: "{{ nope }}"}}]', '{{ nope }} is not filled in'],
  ['[{vars: {query: q, context: "{{ days | int }}"}}]', 'is not filled in'],
  [
    '[{vars: {query: q}, assert: [{type: context-recall, contextTransform: output.docs}]}]',
    'contextTransform (output.docs)',
  ],
  ['[{vars: {query: q}, providerOutput: a, options: {transform: output.text}}]', 'transform (output.text)'],
  ['[{vars: file://vars.txt}]', '"vars" is kept in file://vars.txt'],
  ['[{vars: {query: q}}]\nscenarios: [{config: []}]', '"scenarios" are not read'],
])('warns of what only promptfoo can work out in %s', async (tests, warning) => {
  expect(await warningsIn({ 'a.yaml': config(tests) })).toEqual([expect.stringContaining(warning)]);
});

it("leaves braces alone in faithgate's own shape", async () => {
  const [found] = await casesIn({ 'a.json': [{ query: 'What is {{x}}?', vars: { x: 'y' } }] });
  expect(found.query).toBe('What is {{x}}?');
});

it('tells a failed call from a failed assertion in a results file', async () => {
  const row = (query, more) => ({ vars: { query, context: 'c' }, success: false, ...more });
  const results = [row('a', { response: { output: 'o' }, error: 'Expected x' }), row('b', { error: '429' })];
  const { cases } = await load({ 'a.json': { results: { results } } });
  expect(cases.map(({ error }) => error)).toEqual([undefined, '429']);
});
