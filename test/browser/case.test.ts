import { describe, expect, it } from 'vitest';
import { answerOf, focusedText, isInSight, marked, useChromium } from './chromium.js';
import { largeReport, shopReport } from './reports.js';

const open = useChromium();

describe('a case', () => {
  it('opens on its worst claim, with the evidence scrolled into sight', async () => {
    const page = await open(shopReport(), { hash: '#case=refund' });
    expect(await marked(page)).toEqual(['Refunds take 5 days.']);
    expect(await isInSight(page.locator('mark'))).toBe(true);
    expect(await page.locator('.sentence[aria-pressed=true]').textContent()).toBe('Refunds take 9 days.');
  });

  it('shows whole answers side by side, each sentence with a symbol and a name for its worst verdict', async () => {
    const page = await open(shopReport());
    const [live, next] = [await answerOf(page, 'live').boundingBox(), await answerOf(page, 'next').boundingBox()];
    expect(next.y).toBe(live.y);
    expect(await answerOf(page, 'next').locator('.text').textContent()).toBe(
      'Hello! Returns are free, with a coupon. Refunds take 9 days.',
    );
    const marks = await page
      .locator('.answer .sentence')
      .evaluateAll((nodes) => nodes.map((node) => [getComputedStyle(node, '::before').content, node.ariaLabel]));
    expect(marks).toEqual([
      ['"✓"', 'Supported: Returns are free.'],
      ['"?"', 'Unsupported: Returns are free, with a coupon.'],
      ['"✕"', 'Contradicted: Refunds take 9 days.'],
    ]);
  });

  it('highlights the evidence of a clicked sentence, or of one of its claims', async () => {
    const page = await open(shopReport());
    await page.getByRole('button', { name: 'Unsupported: Returns are free' }).click();
    expect(await marked(page)).toEqual(['Returns are free.']);
    expect(await page.locator('.chosen .claim').count()).toBe(2);
    await page.getByRole('button', { name: 'A return earns a voucher' }).click();
    expect(await marked(page)).toEqual([]);
    expect(await page.locator('.chosen').textContent()).toContain('The judge found no passage that states this.');
  });

  it('lets the keyboard reach and choose every sentence, with a visible focus', async () => {
    const page = await open(shopReport(), { hash: '#case=refund' });
    await answerOf(page, 'live').locator('summary').focus();
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
    expect(await marked(page)).toEqual(['Returns are free.']);
    await page.keyboard.press('Tab');
    expect(await focusedText(page)).toBe('Refunds take 9 days.');
    await page.keyboard.press('Space');
    expect(await marked(page)).toEqual(['Refunds take 5 days.']);
    expect(await page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle)).toBe('solid');
  });

  it('shows the passages that each variant was judged against, and the one that retrieval missed', async () => {
    const page = await open(shopReport(), { hash: '#case=ship' });
    const passages = () => page.locator('.passage').allTextContents();
    expect(await passages()).toEqual([
      '1sizesHats come in three sizes.',
      'zonesexpected, not retrievedWe ship to Spain.',
    ]);
    expect(await answerOf(page, 'next').textContent()).toContain('Retrieval missed: expected zones; got sizes.');
    await answerOf(page, 'live').getByRole('button', { name: 'Show its 1 passage' }).click();
    expect(await passages()).toEqual(['1zonesexpectedWe ship to Spain.']);
  });

  it('tells of errors, refusals, waivers, repeats, new flaws and variants that did not run', async () => {
    const page = await open(shopReport());
    const told = {
      refunds: ['newly flawed', 'This variant did not run.'],
      VAT: ['Error', 'The judge timed out.'],
      ship: ['Refused', 'No claims, though the question is answerable.'],
      boss: ['Rightly refused'],
      gifts: ['Waived: Seasonal.', 'flawed in 1 of 2 repeats', 'This is the worst of 2 repeats (1.00, 0.00).'],
    };
    for (const [name, phrases] of Object.entries(told)) {
      await page.locator('.list').getByRole('link', { name }).click();
      const text = await page.locator('.case').innerText();
      for (const phrase of phrases) expect(text).toContain(phrase);
    }
  });

  it('links to its line in the repository', async () => {
    const page = await open(shopReport());
    expect(await page.getByRole('link', { name: 'golden/cases.yml:7' }).getAttribute('href')).toBe(
      'https://github.example/acme/bot/blob/abc1234def/golden/cases.yml#L7',
    );
  });

  it('has a shortcut to each of many answers', async () => {
    const page = await open(largeReport(1, [...'abcdefghijklmnop']));
    await page.locator('.shortcuts').getByRole('button', { name: 'p' }).click();
    expect(await isInSight(answerOf(page, 'p'))).toBe(true);
  });
});
