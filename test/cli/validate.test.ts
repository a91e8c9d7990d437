import { expect, it } from 'vitest';
import { sound } from '../support/cases.js';
import { project } from '../support/project.js';

const validate = async (files, ...args) =>
  (await project(undefined, files)).cli(['validate', ...args], { ANTHROPIC_API_KEY: '' });

it('needs no key, and says which columns it picked', async () => {
  const { code, stdout, stderr } = await validate({
    'golden/r.csv': "user_input,reference_contexts,response\nQ?,\"['a', 'b']\",A.\n",
  });
  expect([code, stdout]).toEqual([0, '1 case in 1 file, ready to run. Variants: recorded.\n']);
  expect(stderr).toMatch(/user_input[\s\S]*Warning: .*reference_contexts/);
});

it('lists all problems at once, each with file and line', async () => {
  const { code, stderr } = await validate({
    'golden/a.csv': 'question,answer,pasages\nQ1?,A.,P.\nQ2?,A.,P.\n',
    'golden/b.csv': 'frage,antwort\nQ?,A.\n',
    'golden/c.yml':
      'cases:\n  - {id: x, query: Q, passages: P, answer: A}\n  - {id: x, query: R, passages: P, answer: A}\n',
  });
  expect(code).toBe(2);
  for (const problem of [
    /a.csv:2: no passages.*pasages.*Did you mean "passages"\?.*all 2 cases/,
    /b.csv:\d: .*frage.*fields/s,
    /c.yml:3: .*"x"/,
  ]) {
    expect(stderr).toMatch(problem);
  }
});

it('prints the cases as loaded, also when a run would need more', async () => {
  const files = { 'golden/a.json': [sound(1), { frage: 'Is ##[error] safe?', query: 'Q ##[error]' }] };
  const { code, stdout } = await validate(files, '--json');
  expect([code, stdout.includes('##[')]).toEqual([2, false]);
  expect(JSON.parse(stdout).cases).toMatchObject([sound(1), { query: 'Q ##[error]', passages: [] }]);
});

it('maps odd columns with --fields', async () => {
  const { stdout } = await validate(
    { 'golden/b.csv': 'frage;kontext\nWas?;Das.\n' },
    '--json',
    '--fields',
    'query=frage',
    '--fields',
    'passages=kontext',
  );
  expect(JSON.parse(stdout).cases).toMatchObject([{ query: 'Was?', passages: [{ id: 'P1', text: 'Das.' }] }]);
});
