import { describe, expect, it } from 'vitest';
import { focusedText, listed, marked, openQuery, PHONE, textsOf, useChromium } from './chromium.js';
import { FIREFOX, useFirefox } from './firefox.js';
import { shopReport } from './reports.js';

const [REFUND, SHIP, GIFT, VAT] = [
  'How do refunds work?',
  'Where do you ship?',
  'Do you wrap gifts?',
  'Is VAT included?',
];

const hashOf = (page) => page.evaluate(() => location.hash);
const isShown = (page, selector) => page.$eval(selector, (node) => node.getClientRects().length > 0);
const travel = (page, steps) =>
  page.evaluate(
    (by) =>
      new Promise((resolve) => {
        addEventListener('popstate', () => resolve(null), { once: true });
        history.go(by);
      }),
    steps,
  );
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};
const NEXT = '[aria-label="Next case"]';

function navigation(open) {
  it('keeps the filters, the search and the case in the address, through a reload', async () => {
    const page = await open(shopReport());
    await page.click('[value=flawed]');
    await page.type('[type=search]', 'do');
    await page.click(NEXT);
    expect(await hashOf(page)).toBe('#show=flawed&search=do&case=gift+wrap%2F1');
    await page.reload();
    expect(await textsOf(page, '.steps span')).toEqual(['2 of 2']);
    expect(await openQuery(page)).toBe(GIFT);
    expect(await page.$eval('[type=search]', (node) => node.value)).toBe('do');
    expect(await page.$eval('[type=radio]:checked', (node) => node.value)).toBe('flawed');
  });

  it('keeps the open case while the filters let it through, and else names the one that opens', async () => {
    const page = await open(shopReport(), { hash: '#case=gift+wrap%2F1' });
    await page.click('[value=flawed]');
    expect([await hashOf(page), await openQuery(page)]).toEqual(['#show=flawed&case=gift+wrap%2F1', GIFT]);
    await page.click('[value=errored]');
    expect([await hashOf(page), await openQuery(page)]).toEqual(['#show=errored&case=vat', VAT]);
  });

  it('undoes one step with each Back, a typed word or a run of arrow keys being one', async () => {
    const page = await open(shopReport());
    const view = async () => [await openQuery(page), (await listed(page)).length];
    await page.click('.list [aria-current]');
    await page.click(NEXT);
    await page.focus('.list [aria-current]');
    await press(page, 'ArrowDown', 'ArrowDown');
    await page.type('[type=search]', 'ribbons');
    const seen = [await view()];
    for (const steps of [-1, -1, -1, 1]) {
      await travel(page, steps);
      seen.push(await view());
    }
    expect(seen).toEqual([
      [GIFT, 1],
      [VAT, 6],
      [SHIP, 6],
      [REFUND, 6],
      [SHIP, 6],
    ]);
  });

  it('comes back to a search that was finished', async () => {
    const page = await open(shopReport());
    await page.type('[type=search]', 'do');
    await press(page, 'Enter', 'Backspace', 'Backspace');
    await page.type('[type=search]', 'vat');
    await travel(page, -1);
    expect(await page.$eval('[type=search]', (node) => node.value)).toBe('do');
  });

  it('changes the screen with every Back on a phone', async () => {
    const page = await open(shopReport(), PHONE);
    const view = async () => ((await isShown(page, '.list')) ? 'list' : await openQuery(page));
    for (const control of ['.list [href$=refund]', NEXT, '.back', '.list [href$=vat]']) await page.click(control);
    const seen = [await view()];
    for (let presses = 0; presses < 4; presses++) {
      await travel(page, -1);
      seen.push(await view());
    }
    expect(seen).toEqual([VAT, 'list', SHIP, REFUND, 'list']);
    expect(await focusedText(page)).toContain(REFUND);
  });

  it('leads from what changed to those cases, and back', async () => {
    const page = await open(shopReport());
    await page.click('.broken-cases a');
    expect(await hashOf(page)).toBe('#show=broken&variant=next&case=refund');
    expect([await listed(page), await focusedText(page)]).toEqual([[REFUND], REFUND]);
    await page.click('.changes [href*=flaky]');
    expect(await listed(page)).toEqual([SHIP]);
    await travel(page, -2);
    expect(await listed(page)).toHaveLength(6);
  });

  it('says so when a link names a case or a filter that is not there', async () => {
    const page = await open(shopReport(), { hash: '#tag=gone&case=lost' });
    expect(await openQuery(page)).toBe('This report has no case “lost”');
    expect(await textsOf(page, '[role=alert]')).toEqual(['This report has no tag “gone”, so that filter is left out.']);
    await page.click('.empty a');
    expect([await openQuery(page), await textsOf(page, '[role=alert]')]).toEqual([REFUND, []]);
  });

  it('takes the keyboard from a sentence to its evidence with Enter, and back with Escape', async () => {
    const page = await open(shopReport(), { hash: '#case=refund' });
    const focusedName = () => page.evaluate(() => document.activeElement.getAttribute('aria-label'));
    await press(page, 'Tab', 'Enter');
    expect(await focusedName()).toBe('Passage texts');
    await press(page, 'Escape');
    await page.focus('[aria-label=Now] .sentence[tabindex="0"]');
    expect(await focusedName()).toBe('Contradicted: Refunds take 9 days.');
    await press(page, 'ArrowLeft');
    expect(await marked(page)).toEqual([]);
    await press(page, 'ArrowRight', 'Enter');
    expect([await focusedName(), await marked(page)]).toEqual(['Passage texts', ['Refunds take 5 days.']]);
    await press(page, 'Escape');
    expect(await focusedName()).toBe('Contradicted: Refunds take 9 days.');
  });

  it('closes the sheet with Escape on a phone, and the case only with a second', async () => {
    const page = await open(shopReport(), { ...PHONE, hash: '#case=refund' });
    await page.click('.answer .sentence.contradicted');
    const shown = async () => [await isShown(page, '.close'), await isShown(page, '.case')];
    expect(await shown()).toEqual([true, true]);
    await press(page, 'Escape');
    expect([...(await shown()), await focusedText(page)]).toEqual([false, true, 'Refunds take 9 days.']);
    await press(page, 'Escape');
    expect(await shown()).toEqual([false, false]);
  });
}

describe('navigation in Chromium', () => navigation(useChromium()));
describe.skipIf(!FIREFOX)('navigation in Firefox, where it is installed', () => navigation(useFirefox()));
