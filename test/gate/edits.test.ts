import { expect, it } from 'vitest';
import { flawed, many, sound } from '../support/cases.js';
import { project } from '../support/project.js';

/** A pull request that makes the first answer up, and edits the test as well. */
async function edited(edit, settings = {}, baseSettings = {}) {
  const more = { tags: ['core'], expected_facts: ['Returns are accepted within 30 days.'] };
  const repository = await project(many(3, (n) => sound(n, more)));
  await repository.evaluate({ out: 'base', threshold: 0.5, policy: 'threshold', ...baseSettings });
  repository.setCases([flawed(1, { ...more, ...edit }), sound(2, more), sound(3, more)]);
  const report = await repository.evaluate({
    'base-report': 'base/report.json',
    threshold: 0.5,
    policy: 'threshold',
    ...settings,
  });
  return { ...report, markdown: repository.read('.faithgate/report.md') };
}

const accept = { 'case-1': [{ claim: 'Gift wrapping costs nothing extra.', reason: 'Ask sales.' }] };

it.each([
  ['fields from none to answer=passages[0].text', {}, { fields: { answer: 'passages[0].text' } }],
  ['newly waived: case-1', { waive: 'Later.' }, {}],
  ['newly marked unanswerable: case-1', { answerable: false }, {}],
  ['expected facts removed: case-1', { expected_facts: undefined }, {}],
  ['expected facts edited: case-1', { expected_facts: ['Order 1 ships in 3 days.'] }, {}],
  ['no longer measured: citations', {}, {}, { measures: 'citations' }],
  ['threshold from 0.5 to 0.4', {}, { threshold: 0.4 }],
  ['policy from no-worse to threshold', {}, {}, { policy: 'no-worse' }],
  ['flaws from any to serious', {}, { 'max-hallucination-rate': 0.5 }, { flaws: 'any', 'max-hallucination-rate': 0.5 }],
  ['min-completeness from 0.9 to off', {}, {}, { 'min-completeness': 0.9 }],
  ['the judge from claude-sonnet-4-6 to the offline judge', {}, { judge: 'offline' }],
])('takes the green tick away for: %s', async (text, edit, settings, baseSettings = {}) => {
  const report = await edited(edit, settings, baseSettings);
  expect(report.base.loosened).toContain(text);
  expect(report.markdown).toMatch(/^### ⚠️ faithgate passed with a warning.*loosens the gate/s);
});

it('takes it away for tags that leave a case out', async () => {
  const report = await edited({ tags: ['old'] }, { tags: 'core' });
  expect([report.cautions, report.base.changes]).toEqual([
    ['This change removes 1 case: case-1.'],
    ['tags from none to core'],
  ]);
});

it.each([
  [/^passages edited: case-1/, { passages: [flawed(1).answer] }, {}],
  [/^expected facts tightened: case-1/, { expected_facts: ['Returns are accepted within 30 days.', 'More.'] }, {}],
  [/^expected passages added: case-1/, { expected_passages: ['shipping.md'] }, {}],
  [/^repeats from 1 to 2/, {}, { repeats: 2 }],
  [/^question edited: case-1/, { query: 'Anything?' }, {}],
  [/accept.*: case-1/, {}, { accept }],
  [/^threshold from 0.5 to 0.6/, {}, { threshold: 0.6 }],
])('lists an edit to the test itself: %s', async (text, edit, settings) => {
  const report = await edited(edit, settings);
  expect(report.base.changes).toEqual([expect.stringMatching(text)]);
  expect(report.markdown).toContain('This change edits the test itself');
});

it('lists nothing when only the answers changed', async () => {
  expect((await edited({})).base).toMatchObject({ loosened: [], changes: [] });
});
