import { describe, expect, it } from 'vitest';
import { assistantReport } from './assistant-reports.js';
import { focusedText, isInSight, listed, openQuery, textsOf, useChromium } from './chromium.js';
import { faithful, goldenCase, largeReport, reportOf, shopReport } from './reports.js';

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
      'Broken 1': [REFUND],
      'Flaky 1': [SHIP],
      'Known 1': [GIFT],
      'Flawed 2': [REFUND, GIFT],
      'Errored 1': [VAT],
      'Retrieval missed 1': [SHIP],
    };
    for (const [name, queries] of Object.entries(kinds)) {
      await page.getByRole('radio', { name, exact: true }).check();
      expect(await listed(page), name).toEqual(queries);
      expect(queries).toContain(await openQuery(page));
    }
    // As in the table of variants, a right refusal is not counted among the refusals.
    for (const [label, queries] of Object.entries({ 'Refused (1)': [SHIP], 'Rightly refused (1)': [CEO] })) {
      await page.getByLabel('More filters').selectOption({ label });
      expect(await listed(page), label).toEqual(queries);
    }
  });

  it('has a filter and a badge for each way in which a case changed or fell short', async () => {
    const page = await open(assistantReport());
    const kinds = {
      fixed: 'reach support',
      added: 'my order',
      'missing facts': 'warranty',
      'wrong citations': 'warranty',
    };
    for (const [badge, query] of Object.entries(kinds)) {
      await page.goto(`${page.url().split('#')[0]}#show=${badge.replace(' ', '-')}`);
      await expect.poll(() => listed(page)).toEqual([expect.stringContaining(query)]);
      expect(await textsOf(page, '.list .badge')).toContain(badge);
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
    await page.getByRole('link', { name: 'Clear the filters' }).click();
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
      '"three  sizes"': [SHIP],
      '“come in” hats': [SHIP],
      '"sizes three"': [],
      '"three si': [SHIP],
    };
    for (const [words, queries] of Object.entries(searches)) {
      await page.getByRole('searchbox').fill(words);
      expect(await listed(page), words).toEqual(queries);
    }
  });

  it('ignores accents, and highlights what it found as it is written, unfolding it if need be', async () => {
    const page = await open(assistantReport());
    await page.getByRole('searchbox').fill('"ship to MEXICO"');
    expect(await textsOf(page, '.list mark, .case h2 mark')).toEqual(['ship to México', 'ship to México']);
    await page.getByRole('searchbox').fill('wrápping');
    expect(await textsOf(page, '.list .found')).toEqual(['Is gift wrapping included?']);
    expect(await page.locator('.case mark.hit:visible').allTextContents()).toEqual(['wrapping']);
  });

  it('finds a word in either of its Hindi spellings, and a number in any script’s digits', async () => {
    const cases = ['दुकान कहाँ है?', 'Since २०११?', 'Since ٢٠١١?', 'Since 2012?'].map((query, at) =>
      goldenCase(`c${at}`, query, { p: 'So.' }),
    );
    const page = await open(reportOf(cases, { app: cases.map(faithful) }));
    for (const [words, hits] of Object.entries({ कहां: ['कहाँ'], 2011: ['२०११', '٢٠١١'], '२०१२': ['2012'] })) {
      await page.getByRole('searchbox').fill(words);
      expect(await textsOf(page, '.list mark'), words).toEqual(hits);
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
  it('opens it even when the link’s filter leaves it out', async () => {
    const page = await open(shopReport(), { hash: '#show=errored&case=gift+wrap%2F1' });
    expect([await openQuery(page), await listed(page)]).toEqual([GIFT, [VAT]]);
    expect(await isInSight(page.locator('.case h2'))).toBe(true);
  });

  it('shows no other case when it is mangled', async () => {
    expect(await openQuery(await open(shopReport(), { hash: '#case=%E0%A4%A' }))).toMatch(/^This report has no case/);
  });
});

describe('10,000 answers', () => {
  it('are paged, searched and linked to in a small document', async () => {
    const page = await open(largeReport(5000, ['a', 'b']), { hash: '#case=c4998' });
    expect(await page.locator('.list').getByRole('status').textContent()).toBe('5,000 cases, worst first');
    expect(await isInSight(page.locator('[aria-current]'))).toBe(true);
    await page.getByRole('button', { name: 'Previous page' }).click();
    expect(await page.locator('.list .pager span').textContent()).toBe('4901–4950');
    expect(await listed(page)).toHaveLength(50);
    expect(await page.locator('*').count()).toBeLessThan(1500);
    await page.getByRole('searchbox').fill('item-4321-x');
    expect(await listed(page)).toEqual(['What does item-4321-x cost?']);
  });
});
