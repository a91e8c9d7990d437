import fc from 'fast-check';
import { expect, it } from 'vitest';
import { EditableFile } from '../../../src/golden/edit/editable-file.js';
import { loadCases } from '../../../src/golden/load.js';
import { folder } from '../../support/folder.js';

const [OLD, NEW] = ['The Pro plan costs $7 a month.', 'The Pro plan costs $9 a month.'];

/** Rewords the expected fact of the case that asks "Pro?". */
async function reword(name, text, { to = NEW, from = OLD, field = 'expected_facts', fields = {} } = {}) {
  const cwd = folder({ [name]: text });
  const { cases, problems } = await loadCases({ golden: [name], fields, cwd, workspace: cwd });
  expect(problems).toEqual([]);
  const { line, query } = cases.find((each) => each.query === 'Pro?');
  const file = new EditableFile({ name, real: `${cwd}/${name}` }, Buffer.from(text), { fields, workspace: cwd });
  return file.withRewordings([{ line, query, rewordings: [{ field, from, to }] }]);
}

// In each, PRICE stands where the edit belongs, and $7 where it does not.
it.each([
  [
    'a.yml',
    `# Ours.\ncases:\n  - query: Solo?\n    expected_facts: [${OLD}]\n\n  - query: Pro?  # why\n    passages: ["${OLD}"]\n    expected_facts:\n      - It is billed monthly.\n      - The Pro plan costs PRICE a month.   # from pricing.md\n`,
  ],
  ['a.yml', '- query: Pro?\n  Expected Facts:\n    - >-\n      The Pro plan\n      costs PRICE a\n      month.\n'],
  ['a.yml', "\ufeff- query: Pro?\r\n  expected_facts:\r\n  - 'The Pro plan\r\n    costs PRICE a month.'\r\n"],
  ['a.yml', '- query: Pro?\n  expected_facts: |\n    It is billed monthly.\n    The Pro plan costs PRICE a month.\n'],
  ['a.yml', '- query: Pro?\n  tags: [\n    a\n  ]\n  expected_facts: "The Pro plan costs PRICE a month."\n'],
  ['a.yml', 'query: Solo?\n---\npro:\n  query: Pro?\n  expected_facts: [The Pro plan costs PRICE a month.]\n'],
  [
    'a.json',
    `{\n\t// Ours: "${OLD}"\n\t"cases": [{"query": "Pro?", "n": 1.10, "x": NaN, "answer": "${OLD}",\n\t\t"expected_facts": ["The Pro plan costs PRICE a month.",]}]\n}`,
  ],
  [
    'a.json',
    `[{"query":"Solo?","expected_facts":["${OLD}"]},{"query":"Pro?","expected_facts":["The Pro plan costs PRICE a month."]}]`,
  ],
  [
    'a.jsonl',
    `{"query": "Solo?", "expected_facts": ["${OLD}"]}\r\n\r\n{"expected_facts":  "Billed monthly.|The Pro plan costs PRICE a month.", "query": "Pro?"}`,
  ],
])('changes one word of %s, and no other character (%#)', async (name, text) => {
  const priced = (price) => text.replace('PRICE', () => price);
  expect(await reword(name, priced('$7'))).toEqual({ text: priced('$9'), refused: [] });
});

it("finds a field under the user's own name, or another tool's", async () => {
  const mapped = await reword('a.yml', `- {query: Pro?, must: [${OLD}]}`, { fields: { expected_facts: 'must' } });
  const reference = await reword('a.yml', `- {query: Pro?, ground_truth: Yes. ${OLD}}`, { field: 'reference' });
  expect([mapped.text, reference.text]).toEqual([
    `- {query: Pro?, must: [${NEW}]}`,
    `- {query: Pro?, ground_truth: Yes. ${NEW}}`,
  ]);
});

it.each([
  ['is an alias', `- query: Solo?\n  expected_facts: &facts [${OLD}]\n- query: Pro?\n  expected_facts: *facts\n`],
  ['has an alias', `- query: Pro?\n  expected_facts: &facts [${OLD}]\n- query: Solo?\n  expected_facts: *facts\n`],
])('refuses a text that %s, since another case would change too', async (_, text) => {
  expect(await reword('a.yml', text)).toMatchObject({ text, refused: [{ query: 'Pro?' }] });
});

it('writes any wording in any style, so that it reads back', async () => {
  const styles = [`\n    - ${OLD}`, ` [${OLD}]`, ` [A., '${OLD}']`, ` ["${OLD}"]`, `\n    - >-\n      ${OLD}`];
  const word = fc.constantFrom('The', 'Pro', 'costs', '$&', 'a:', '#1', "it's", '"x"', '1,000', '[a]', '\\', '*', 'é');
  const wording = fc.array(word, { minLength: 2, maxLength: 6 }).map((words) => words.join(' '));
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...styles), wording, async (style, to) => {
      expect((await reword('a.yml', `- query: Pro?\n  expected_facts:${style}\n`, { to })).refused).toEqual([]);
    }),
    { seed: 1, numRuns: 150 },
  );
});
