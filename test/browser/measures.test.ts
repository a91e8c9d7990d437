import { describe, expect, it } from 'vitest';
import { project } from '../support/project.js';
import { listed, textsOf, useChromium } from './chromium.js';

const open = useChromium();

const caseOf = (at, answer) => ({
  id: `hat-${at}`,
  query: `How do I return hat ${'abcdefghijkl'[at]}?`,
  passages: ['Returns are free. You need the receipt.', 'Felt must stay dry.'],
  expected_facts: ['Returns are free.', 'You need the receipt.'],
  answer,
});

/** A real run whose answers stay faithful, but lose a fact and their citations. The last case never had any. */
async function worseRun() {
  const casesOf = (answerAt) => [
    ...Array.from({ length: 11 }, (_, at) => caseOf(at, answerAt(at))),
    caseOf(11, 'Returns are free. You need the receipt.'),
  ];
  const user = await project(casesOf(() => 'Returns are free [P1]. You need the receipt [P1].'));
  user.write({ 'base.json': JSON.stringify(await user.evaluate({ policy: 'no-worse' })) });
  user.setCases(casesOf((at) => (at === 0 ? 'Returns are free.' : 'Returns are free [P2].')));
  return user.evaluate({ policy: 'no-worse', 'base-report': 'base.json' });
}

describe('a run that is worse in its measures', () => {
  it('marks the figures, leads to their cases, and says once what each lacks', async () => {
    const page = await open(worseRun());
    const faults = await page.$$eval('.fault', (cells) => cells.map((cell) => cell.getAttribute('data-title')));
    expect(faults).toEqual(['Completeness', 'Citations', 'Supported claims']);
    await page.getByRole('link', { name: '10 worse in citations' }).click();
    expect(await listed(page)).toHaveLength(10);

    const told = async (name) => {
      await page.locator('.list').getByRole('link', { name }).click();
      return textsOf(page, '.answer > :is(.remark, .measure), .faults b');
    };
    const saysLess = expect.stringMatching(/^Says less/);
    expect(await told('hat b')).toEqual(['Missing fact', 'Wrong citation', saysLess]);
    await page.getByRole('radio', { name: 'All' }).check();
    expect(await told('hat a')).toEqual(['Missing fact', saysLess]);
    expect(await told('hat l')).toEqual([]);
    expect(await textsOf(page, '[aria-current] .badge, .answer .badge')).toEqual([]);
  });
});
