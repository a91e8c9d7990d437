import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { renderHtml } from '../../src/report/html/render.js';
import { folder } from '../support/folder.js';

const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

function findChromium() {
  const { CHROMIUM_PATH, PATH = '' } = process.env;
  const onPath = PATH.split(delimiter).flatMap((path) => [join(path, 'chromium'), join(path, 'chromium-browser')]);
  const found = (CHROMIUM_PATH ? [CHROMIUM_PATH] : onPath).find((path) => existsSync(path));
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
    const { href } = pathToFileURL(
      join(folder({ 'report.html': [...renderHtml(await report)].join('') }), 'report.html'),
    );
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

export const listed = (page) => page.locator('.list .query').allTextContents();
export const openQuery = (page) => page.locator('.case h2').textContent();
export const marked = (page) => page.locator('mark').allTextContents();
export const focusedText = (page) => page.evaluate(() => document.activeElement.textContent);
export const answerOf = (page, name) => page.getByRole('article', { name, exact: true });

/** Whether the element is on the screen, and neither scrolled away inside a box nor covered. */
export const isInSight = (locator) =>
  locator.evaluate((node) => {
    const { left, top, width, height } = node.getClientRects()[0];
    return node.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  });
