// Playwright needs its own build of Firefox. Puppeteer drives a stock one, over WebDriver BiDi.
import type { Browser } from 'puppeteer-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { findProgram, pageFile } from './files.js';

export const FIREFOX = findProgram(process.env.FIREFOX_PATH, ['firefox-esr', 'firefox']);

const QUIET = {
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
};

/** As `useChromium`, for tests that keep to the methods that the two drivers share. */
export function useFirefox() {
  let browser: Browser;
  beforeAll(async () => {
    const { launch } = await import('puppeteer-core');
    browser = await launch({ browser: 'firefox', executablePath: FIREFOX, extraPrefsFirefox: QUIET, timeout: 55_000 });
  });
  afterAll(() => browser?.close());

  return async (report, { hash = '', viewport = { width: 1280, height: 800 } } = {}) => {
    const page = await browser.newPage();
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    onTestFinished(async () => {
      await page.close();
      expect(complaints).toEqual([]);
    });
    await page.setViewport(viewport);
    await page.goto((await pageFile(report)) + hash);
    return page;
  };
}
