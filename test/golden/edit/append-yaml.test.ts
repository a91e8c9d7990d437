import { expect, it } from 'vitest';
import { appendYamlCases } from '../../../src/golden/edit/append-yaml.js';
import { casesIn } from '../loading.js';

const added = {
  id: 'new',
  query: 'Is it #1: yes?',
  passages: [{ id: '007', text: 'One.\n\n  Two.\n' }],
  answer: 'null',
};

it.each([
  ['no file', undefined, 0],
  ['only a comment', '# Reviewed in May\n', 0],
  ['an empty list', 'cases: [] # none yet\n', 0],
  ['a bare key', 'cases:\n', 0],
  ['a list under "cases"', '# Ours\ncases:\n    - query: a  # first\n\n    - query: 1.10', 2],
  ['a list that is not indented', 'cases:\n- query: a\n  answer: |\n    text\n', 1],
  ['a bare list with CRLF', '- query: a\r\n', 1],
  ['a key after the list', 'cases:\n  - query: a\n    tags: [\n      t\n    ]\n\n# Who asks\nowner: support\n', 1],
  ['a byte-order mark', '\ufeffcases:\n  - query: a\n', 1],
  ['a text that keeps its line breaks', 'cases:\n  - query: a\n    answer: |+\n      text\n\n', 1],
  ['anchors', 'shared: &p [text]\ncases:\n  - query: a\n    passages: *p\n', 1],
  ['a retired list after it', 'cases:\n  - query: a\nretired:\n  - query: z\n', 1],
  ['a list in brackets', 'cases: [{query: a}]\n', 1],
  ['cases keyed by id', 'first:\n  query: a\n', 1],
])('adds a case to %s, and keeps every line', async (_, text, had) => {
  const longer = appendYamlCases(text, [added]);
  const cases = await casesIn({ 'a.yaml': longer });
  expect([cases.length, cases.at(-1)]).toMatchObject([had + 1, added]);
  for (const line of text?.replace(' []', '').split('\n') ?? []) expect(longer).toContain(line);
  expect(longer.includes('---')).toBe(/\[\{|first:/.test(text));
});

it.each([
  '---\ncases:\n  - query: a\n...\n',
  '- query: a\n---\n- query: b\n---\n',
  '  cases:\n    - query: a\n  owner: support\n',
  'cases:\n  - query: a\n    answer: |\n      text\n      # still text\nowner: support\n',
  'tests:\n  - vars: {query: a, context: c}\n',
  'queries:\n  - {id: a, query: a, flavor: far}\n',
  '- {input: a, actual_output: b, context: [c]}\n',
  'query: a\n',
])('changes no case of %j', async (text) => {
  const before = await casesIn({ 'a.yaml': text });
  const after = await casesIn({ 'a.yaml': appendYamlCases(text, [added]) });
  expect(after).toEqual([...before, expect.objectContaining(added)]);
});

it('refuses a file that is not valid YAML', () => {
  expect(() => appendYamlCases('cases:\n  - query: a: b\n', [added])).toThrow('not a valid YAML golden file');
});
