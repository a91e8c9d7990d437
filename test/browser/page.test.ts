import { describe, expect, it } from 'vitest';
import { assistantReport, auditReport } from './assistant-reports.js';
import {
  focusedText,
  isInSight,
  listed,
  marked,
  openQuery,
  PHONE,
  PHONE_SIDEWAYS,
  textsOf,
  useChromium,
  violationsIn,
} from './chromium.js';
import { faithful, goldenCase, HOSTILE, hostileReport, judged, reportOf, shopReport } from './reports.js';

const open = useChromium();
const widthOf = (page) => page.evaluate(() => document.documentElement.scrollWidth);

describe('the page', () => {
  it('shows hostile text as text, and requests nothing', async () => {
    const page = await open(hostileReport(), { hash: `#${new URLSearchParams({ case: HOSTILE })}` });
    await page.locator('.answer .sentence').click();
    // The protocol to the browser cannot carry a lone surrogate.
    const textOf = (selector) =>
      page
        .locator(selector)
        .first()
        .evaluate((node) => node.textContent.toWellFormed());
    for (const selector of ['.case h2', '.answer h3', '.answer .text', 'mark', '.variants bdi', ':focus']) {
      expect(await textOf(selector), selector).toBe(HOSTILE.toWellFormed());
    }
    expect(await page.title()).toBe('faithgate: Incomplete');
    expect(await page.locator('img, a:not([href^="#"])').count()).toBe(0);
    expect(await page.locator('script').count()).toBe(1);
  });

  it('gives the verdict and the table without JavaScript', async () => {
    const page = await open(shopReport(), { javaScriptEnabled: false });
    expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe('Failed');
    expect(await page.locator('.variants .variant-outcome').allTextContents()).toEqual(['passed', 'failed', 'not run']);
    expect(await page.locator('#cases').textContent()).toContain('needs JavaScript');
  });

  it('follows the preferred colour scheme', async () => {
    const page = await open(shopReport(), { colorScheme: 'dark' });
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    expect(await background()).toBe('rgb(15, 18, 23)');
    await page.emulateMedia({ colorScheme: 'light' });
    expect(await background()).toBe('rgb(245, 246, 248)');
  });

  it('lays out right-to-left text from the right', async () => {
    const owner = goldenCase('he', 'מתי אתם פתוחים?', { hours: 'אנחנו פותחים בתשע.' });
    const page = await open(reportOf([owner], { live: [faithful(owner)] }));
    const directions = await page
      .locator('.case h2, .text')
      .evaluateAll((nodes) => nodes.map((node) => getComputedStyle(node).direction));
    expect(directions).toEqual(['rtl', 'rtl', 'rtl']);
  });
});

describe('on a phone', () => {
  it('never scrolls sideways, even with words that cannot break', async () => {
    const long = 'x'.repeat(300);
    const owner = goldenCase(long, long, { [long]: long }, { tags: [long], file: long, waive: long });
    const answers = Object.fromEntries([1, 2, 3].map((number) => [long + number, [faithful(owner)]]));
    for (const report of [
      shopReport(),
      assistantReport(),
      auditReport(),
      reportOf([owner], answers, { notes: [long] }),
    ]) {
      const page = await open(report, PHONE);
      await page.getByText('Breakdowns and limits').tap();
      expect(await widthOf(page)).toBe(375);
      await page.locator('.list a').first().tap();
      expect(await widthOf(page)).toBe(375);
    }
  });

  it('moves between the list and a case, and the focus with it', async () => {
    const page = await open(shopReport(), PHONE);
    expect(await page.locator('.case').isVisible()).toBe(false);
    await page.getByRole('link', { name: 'Is VAT included?' }).tap();
    expect(await page.locator('.list').isVisible()).toBe(false);
    expect(await focusedText(page)).toBe('Is VAT included?');
    expect(await isInSight(page.locator('.case h2'))).toBe(true);
    await page.getByRole('button', { name: 'Next case' }).tap();
    expect(await openQuery(page)).toBe('When are you open?');
    await page.getByRole('button', { name: 'Case list' }).tap();
    expect(await listed(page)).toHaveLength(6);
    expect(await focusedText(page)).toContain('When are you open?');
  });

  it('keeps a tapped sentence and its evidence in sight together', async () => {
    const page = await open(shopReport(), { ...PHONE, hash: '#case=refund' });
    const sentence = page.getByRole('button', { name: 'Contradicted: Refunds take 9 days.' });
    await sentence.tap();
    expect(await marked(page)).toEqual(['Refunds take 5 days.']);
    expect([await isInSight(sentence), await isInSight(page.locator('mark'))]).toEqual([true, true]);
    await page.getByRole('button', { name: 'Close' }).tap();
    expect(await focusedText(page)).toBe('Refunds take 9 days.');
  });

  it('opens a case with its flaw on the screen, however long the answer', async () => {
    const owner = goldenCase('c', 'Why?', { p: 'So.' });
    const long = judged(owner, `${'All is well. '.repeat(150)}It is magic.`, [['It is magic.', 'unsupported']]);
    const sound = judged(owner, 'So. '.repeat(400), [['So.', 'supported', 'So.']]);
    for (const [report, id] of [
      [reportOf([owner], { sound: [sound], long: [long] }), 'c'],
      [assistantReport(), 'mexico'],
      [shopReport(), 'refund'],
    ]) {
      const page = await open(report, { ...PHONE, hash: `#case=${id}` });
      expect(await isInSight(page.locator('.claim').first()), id).toBe(true);
    }
  });

  it('names the filters of a shared link, and clears them', async () => {
    const page = await open(shopReport(), { ...PHONE, hash: '#show=flawed&tag=billing&search=coupon&case=refund' });
    expect(await textsOf(page, '.filters-in-use bdi')).toEqual(['Flawed', 'billing', '“coupon”']);
    expect(await isInSight(page.locator('.filters-in-use'))).toBe(true);
    await page.getByRole('link', { name: 'Clear', exact: true }).tap();
    expect(await textsOf(page, '.steps span')).toEqual([expect.stringMatching(/ of 6$/)]);
  });

  it.each([
    [844, 390],
    [667, 375],
  ])('gives the passages most of the height when it is held sideways, at %i by %i', async (width, height) => {
    const page = await open(shopReport(), { ...PHONE_SIDEWAYS, viewport: { width, height }, hash: '#case=refund' });
    const sentence = page.getByRole('button', { name: 'Contradicted: Refunds take 9 days.' });
    await sentence.tap();
    expect((await page.locator('.scroller').boundingBox()).height).toBeGreaterThan(height / 2);
    expect([await isInSight(sentence), await isInSight(page.locator('mark'))]).toEqual([true, true]);
    expect(await widthOf(page)).toBe(width);
  });

  it('says that no passage states a claim, and shows none as if it did', async () => {
    const page = await open(assistantReport(), { ...PHONE, hash: '#case=mexico' });
    await page.getByRole('button', { name: 'Unsupported: Delivery takes 3 days.' }).tap();
    expect(await isInSight(page.getByText('No passage states this.'))).toBe(true);
    expect(await page.locator('.passage:visible').count()).toBe(0);
    await page.getByRole('button', { name: 'Read the 2 passages' }).tap();
    expect(await isInSight(page.locator('.passage h4').first())).toBe(true);
    expect(await isInSight(page.getByText('No passage states this.'))).toBe(true);
  });
});

describe('axe-core', () => {
  const unfold = (page) => page.$$eval('details', (all) => all.map((each) => each.setAttribute('open', '')));

  it.each(['light', 'dark'])('finds nothing in a case, a review or an audit, in %s', async (colorScheme) => {
    const page = await open(assistantReport(), { colorScheme, hash: '#case=mexico' });
    await page.getByRole('button', { name: 'Accept' }).first().click();
    await page.getByRole('button', { name: 'Unfaithful' }).click();
    expect(await violationsIn(page)).toEqual([]);
    await page.getByRole('button', { name: 'Finish review' }).click();
    expect(await violationsIn(page)).toEqual([]);

    const audit = await open(auditReport(), { colorScheme, hash: '#search=gift' });
    await unfold(audit);
    expect(await violationsIn(audit)).toEqual([]);
  });

  it('finds nothing on a phone, in the list or with the sheet up', async () => {
    const page = await open(shopReport(), PHONE);
    expect(await violationsIn(page)).toEqual([]);
    await page.locator('.list a').first().tap();
    await page.locator('.answer .sentence.contradicted').tap();
    expect(await violationsIn(page)).toEqual([]);
  });
});
