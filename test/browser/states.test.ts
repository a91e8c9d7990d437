import { describe, expect, it } from 'vitest';
import { adding, botWith, GIFT, gate, good, RETURNS, reworded, ships } from '../blame/bot.js';
import { sound } from '../support/cases.js';
import { isInSight, listed, marked, openQuery, PHONE, textsOf, useChromium, violationsIn } from './chromium.js';

const open = useChromium();
const question = (number) => sound(number).query;
const wrong = (number) => `${ships(number, 30)} ${RETURNS}`;

/** A real pull request: it breaks case 4 and fixes 3, while 1 is known and 2 is flaky. */
async function pullRequest() {
  const repository = await gate({ size: 6 });
  await repository.push(reworded(botWith(adding(GIFT, 1, 3))));
  const once = (times) => (times === 1 ? wrong(2) : good(2));
  return repository.pull(reworded(botWith({ ...adding(GIFT, 1), 2: once, 4: wrong(4) })));
}

describe('a run against its base', () => {
  it('leads with what broke, and opens it at the wrong fact', async () => {
    const page = await open(pullRequest());
    const [lead] = await textsOf(page, '.broken-cases li');
    expect(lead).toMatch(
      /order 4 take\?\s+Wrong fact Order 4 ships in 30 days\. seen in (\d+) of \1; 0 of 8 on the base/,
    );
    expect([await openQuery(page), await marked(page)]).toEqual([question(4), [ships(4)]]);
    expect(await textsOf(page, '.faults :is(del, ins)')).toEqual(['3', '30']);
    expect(await violationsIn(page)).toEqual([]);
  });

  it('lists, counts and filters by the four words', async () => {
    const page = await open(pullRequest());
    const cases = { broken: 4, fixed: 3, flaky: 2, known: 1 };
    expect((await listed(page)).slice(0, 4)).toEqual(Object.values(cases).map(question));
    for (const [state, number] of Object.entries(cases)) {
      await page.getByRole('link', { name: `1 ${state}`, exact: true }).click();
      expect(await listed(page), state).toEqual([question(number)]);
      expect(await page.getByRole('radio', { name: state }).isChecked()).toBe(true);
      expect(await textsOf(page, '.list .badge, .answer > header .badge, .faults .badge')).toEqual(
        Array(3).fill(expect.stringMatching(new RegExp(`^${state}`, 'i'))),
      );
    }
  });

  it('shows each answer that was asked for, and whether it has the fault', async () => {
    const report = await pullRequest();
    const page = await open(report);
    for (const [number, verdict] of [
      [4, 'Wrong fact'],
      [2, 'not seen here'],
    ]) {
      const { asked } = report.variants[0].cases[number - 1];
      await page
        .locator('.list')
        .getByRole('link', { name: question(number) })
        .click();
      await page.getByText(/^Asked again/).click();
      expect(await page.locator('.other-answers .text:visible').allTextContents()).toEqual(
        asked.map(({ answer }) => answer),
      );
      expect(await textsOf(page, '.other-answers .badge')).toEqual(asked.map(() => verdict));
    }
  });

  it('shows the base’s answer beside every answer that changed', async () => {
    const page = await open(pullRequest(), { hash: '#case=case-6' });
    expect(await textsOf(page, '.side .text')).toEqual(Array(2).fill(expect.stringContaining(good(6))));
  });

  it('shows the passages of an answer that was asked for again, where they differ', async () => {
    const repository = await gate({ size: 3 });
    const passages = (times) => [{ id: 'shipping.md', text: `${good(1)} Edition ${times}.` }];
    await repository.push(reworded(botWith()));
    const page = await open(
      repository.pull(reworded(botWith({ 1: (times) => ({ answer: wrong(1), passages: passages(times) }) }))),
    );
    await page.getByText(/^Asked again/).click();
    await page.getByRole('button', { name: 'Show its 1 passage' }).first().click();
    expect(await textsOf(page, '.passages h3, .passage .text')).toEqual([
      'Passages of that answer',
      passages(2)[0].text,
    ]);
  });

  it('lists a changed figure that is still faithful', async () => {
    const repository = await gate({ size: 3 });
    const text = `${ships(2, 4)} ${RETURNS}`;
    await repository.push(botWith());
    const page = await open(
      repository.pull(
        botWith({ 2: { answer: text, passages: [{ id: 'shipping.md', text: `${text} We pack with care.` }] } }),
      ),
    );
    await page.getByRole('link', { name: '1 changed but faithful' }).click();
    expect(await listed(page)).toEqual([question(2)]);
    expect(await textsOf(page, '.faults :is(b, del, ins)')).toEqual(['Changed figure', '3', '4']);
  });

  it('says first that a case is stale, where the answer follows an edited passage', async () => {
    const repository = await gate({ size: 3, make: (number) => sound(number, { expected_facts: [ships(number)] }) });
    const replyOf = (days) => {
      const answer = `${ships(2, days)} ${RETURNS}`;
      return { 2: { answer, passages: [{ id: 'shipping.md', text: `${answer} We pack with care.` }] } };
    };
    await repository.push(botWith(replyOf(3)));
    const page = await open(repository.pull(botWith(replyOf(4))), { hash: '#show=stale' });
    const [stale, advice] = await textsOf(page, '.faults li');
    expect([stale, advice]).toEqual([
      expect.stringMatching(/^Stale.*3 days.*4 days/),
      expect.stringContaining('faithgate update'),
    ]);
  });

  it('leads with a broken rule, even with no base', async () => {
    const repository = await gate({
      size: 3,
      settings: { rules: [{ name: 'no-returns', 'never-match': 'Returns are' }] },
    });
    const page = await open(repository.run(botWith({ 1: ships(1), 3: ships(3) })));
    expect(await textsOf(page, '.broken-cases a, .faults b')).toEqual([question(2), 'Breaks a rule']);
  });

  it('has the fault on the first screen of a phone, and again when its case is opened', async () => {
    const page = await open(pullRequest(), PHONE);
    const link = page.locator('.broken-cases a');
    expect(await isInSight(link)).toBe(true);
    await link.tap();
    expect(await isInSight(page.locator('.faults .quotation'))).toBe(true);
  });
});
