import { createRequire } from 'node:module';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { findProgram, pageFile } from './files.js';

const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export const PHONE = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };

export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };

function findChromium() {
  const { CHROMIUM_PATH } = process.env;
  const found = findProgram(CHROMIUM_PATH, ['chromium', 'chromium-browser']);
  if (found) return found;
  const cause = CHROMIUM_PATH
    ? `CHROMIUM_PATH is ${CHROMIUM_PATH}, which does not exist`
    : 'there is no chromium on PATH';
  throw new Error(`The browser tests need Chromium, and ${cause}. Install it, or set CHROMIUM_PATH to its executable.`);
}

/**
 * Starts one browser for a test file, and returns a function that opens a report from disk. Every test that uses it
 * also fails on a script error, a breach of the content security policy, or a request for anything but the file.
 */
export function useChromium() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium(), args: QUIET });
  });
  afterAll(() => browser?.close());

  return async (report, { hash = '', ...options } = {}) => {
    const href = await pageFile(report);
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
    const complaints = [];
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => complaints.push(message.text()));
    page.on('request', (request) => request.url().startsWith(href) || complaints.push(`requested ${request.url()}`));
    onTestFinished(async () => {
      await page.close();
      expect(complaints).toEqual([]);
    });
    await page.goto(href + hash);
    return page;
  };
}

// These work on a page of either browser.
export const textsOf = (page, selector) => page.$$eval(selector, (nodes) => nodes.map((node) => node.textContent));
export const listed = (page) => textsOf(page, '.list .query');
export const openQuery = async (page) => (await textsOf(page, '.case h2'))[0];
export const marked = (page) => textsOf(page, 'mark.evidence');
export const focusedText = (page) => page.evaluate(() => document.activeElement.textContent);

export const answerOf = (page, name) => page.getByRole('article', { name, exact: true });

/** Whether the element is on the screen, and neither scrolled away inside a box nor covered. */
export const isInSight = (locator) =>
  locator.evaluate((node) => {
    const { left, top, width, height } = node.getClientRects()[0];
    return node.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  });

/** What axe-core finds wrong with the page's accessibility. */
export async function violationsIn(page) {
  await page.evaluate(createRequire(import.meta.url)('axe-core').source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ['violations'] }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}
