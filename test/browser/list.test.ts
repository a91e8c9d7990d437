import { describe, expect, it } from 'vitest';
import { focusedText, isInSight, listed, openQuery, useChromium } from './chromium.js';
import { largeReport, reportOf, shopReport } from './reports.js';

const open = useChromium();
const [HOURS, REFUND, GIFT, VAT, SHIP, CEO] = [
  'When are you open?',
  'How do refunds work?',
  'Do you wrap gifts?',
  'Is VAT included?',
  'Where do you ship?',
  'Who is the boss?',
];

describe('the case list', () => {
  it('puts the worst first, and opens it', async () => {
    const page = await open(shopReport());
    expect(await listed(page)).toEqual([REFUND, SHIP, GIFT, VAT, HOURS, CEO]);
    expect(await openQuery(page)).toBe(REFUND);
  });

  it('filters by what went wrong, and counts each kind', async () => {
    const page = await open(shopReport());
    const kinds = {
      'Flawed 2': [REFUND, GIFT],
      'Contradicted 1': [REFUND],
      'Newly flawed 1': [REFUND],
      'Refused 2': [SHIP, CEO],
      'Errored 1': [VAT],
      'Retrieval missed 1': [SHIP],
    };
    for (const [name, queries] of Object.entries(kinds)) {
      await page.getByRole('radio', { name, exact: true }).check();
      expect(await listed(page), name).toEqual(queries);
      expect(await openQuery(page)).toBe(queries[0]);
    }
  });

  it('combines a tag, a variant and a kind', async () => {
    const page = await open(shopReport());
    await page.getByLabel('Tag', { exact: true }).selectOption('billing');
    expect(await listed(page)).toEqual([REFUND, VAT]);
    await page.getByLabel('Variant', { exact: true }).selectOption('live');
    expect(await page.locator('.answer h3').allTextContents()).toEqual(['live']);
    await page.getByRole('radio', { name: 'Flawed 0', exact: true }).check();
    expect(await listed(page)).toEqual([]);
    await page.getByRole('button', { name: 'Clear the filters' }).click();
    expect(await listed(page)).toHaveLength(6);
  });

  it('finds every typed word, in queries, answers, claims, passages and errors', async () => {
    const page = await open(shopReport());
    const searches = {
      BOSS: [CEO],
      ribbons: [GIFT],
      voucher: [REFUND],
      'three sizes': [SHIP],
      timed: [VAT],
      'billing coupon': [REFUND],
      'boss coupon': [],
      '.* (': [],
    };
    for (const [words, queries] of Object.entries(searches)) {
      await page.getByRole('searchbox').fill(words);
      expect(await listed(page), words).toEqual(queries);
    }
  });

  it('is walked with the arrow keys, entered with Enter and returned to with Escape', async () => {
    const page = await open(shopReport());
    await page.getByLabel('Tag', { exact: true }).focus();
    for (const key of ['Tab', 'ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
    expect(await openQuery(page)).toBe(GIFT);
    await page.keyboard.press('Enter');
    expect(await focusedText(page)).toBe(GIFT);
    for (const key of ['Escape', 'End']) await page.keyboard.press(key);
    expect(await openQuery(page)).toBe(CEO);
  });

  it('says so when a shard has no cases', async () => {
    const shard = { index: 8, count: 8, fingerprint: 'f', total: 3, positions: [] };
    const page = await open(reportOf([], { live: [] }, { shard }));
    expect(await page.locator('#cases').textContent()).toBe('This report has no cases.');
  });
});

describe('a link to a case', () => {
  it('opens it, and follows the history even past a filter', async () => {
    const page = await open(shopReport(), { hash: '#case=gift+wrap%2F1' });
    expect(await openQuery(page)).toBe(GIFT);
    expect(await isInSight(page.locator('.case h2'))).toBe(true);
    await page.getByRole('link', { name: VAT }).click();
    expect(new URL(page.url()).hash).toBe('#case=vat');
    await page.getByRole('searchbox').fill('boss');
    await page.goBack();
    await expect.poll(() => openQuery(page), { timeout: 20_000 }).toBe(GIFT);
    expect(await page.getByRole('searchbox').inputValue()).toBe('');
  });

  it('falls back on the worst case when it names none', async () => {
    expect(await openQuery(await open(shopReport(), { hash: '#case=%E0%A4%A' }))).toBe(REFUND);
  });
});

describe('10,000 answers', () => {
  it('are paged, searched and linked to in a small document', async () => {
    const page = await open(largeReport(5000, ['a', 'b']), { hash: '#case=c4998' });
    expect(await page.getByRole('status').textContent()).toBe('5,000 cases, worst first');
    expect(await isInSight(page.locator('[aria-current]'))).toBe(true);
    await page.getByRole('button', { name: 'Previous page' }).click();
    expect(await page.locator('.list .pager span').textContent()).toBe('4901–4950');
    expect(await listed(page)).toHaveLength(50);
    expect(await page.locator('*').count()).toBeLessThan(1500);
    await page.getByRole('searchbox').fill('item-4321-x');
    expect(await listed(page)).toEqual(['What does item-4321-x cost?']);
  });
});
