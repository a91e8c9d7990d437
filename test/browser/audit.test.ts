import { describe, expect, it } from 'vitest';
import { flawed, jsonl, many, refused, sound } from '../support/cases.js';
import { project } from '../support/project.js';
import { traced, traceId } from '../support/traces.js';
import { listed, openQuery, PHONE, textsOf, useChromium, violationsIn } from './chromium.js';

const open = useChromium();
const question = (number) => sound(number).query;
const MODELS = ['us.anthropic.claude-sonnet-4-6-20260217-v1:0', 'us.anthropic.claude-haiku-4-5-20251001-v1:0'];

/** Twenty traces, of which the even ones are flawed. Each pair shares a release, and the last pair has none. */
async function audited() {
  const traces = many(20, (number) => {
    const shared = { id: 'search', text: `{"policy":"Wrapping is ${number % 4 === 0 ? 'by request' : number}"}` };
    const each = number % 2 === 0 ? flawed(number) : sound(number);
    const release = number > 18 ? {} : { release: `r${Math.ceil(number / 2)}` };
    return traced(
      { ...each, passages: [...each.passages, shared] },
      { model: MODELS[number > 10 ? 1 : 0], ...release },
    );
  });
  const user = await project(undefined, { 'traces.jsonl': jsonl(traces) });
  return { user, report: await user.evaluate({ audit: 'traces.jsonl', 'group-by': ['release'] }) };
}

describe('an audit’s groups', () => {
  it('each open their flawed answers, also those without a value and those past the seventh', async () => {
    const page = await open((await audited()).report);
    await page.getByRole('link', { name: '(none)' }).click();
    expect(await listed(page)).toEqual([question(20)]);
    await page.getByText('3 more', { exact: true }).click();
    await page.getByRole('link', { name: 'r9' }).click();
    expect(await listed(page)).toEqual([question(18)]);
  });

  it('show the whole of a long model id, even on a phone', async () => {
    const page = await open((await audited()).report, PHONE);
    for (const name of MODELS) {
      const cell = page.getByRole('rowheader', { name }).first();
      expect(await cell.evaluate((node) => node.scrollWidth <= node.clientWidth)).toBe(true);
    }
  });

  it('name a passage by its words, and only when it stands behind several flawed answers', async () => {
    const page = await open((await audited()).report);
    expect(await textsOf(page, '.suspects a')).toEqual(['search {"policy":"Wrapping is by request"}']);
    await page.locator('.suspects a').click();
    expect((await listed(page)).sort()).toEqual([4, 8, 12, 16, 20].map(question).sort());
  });
});

/** Three ordinary days, and then two on which release 1.9 serves half of the users and finds them nothing. */
async function secondBadDay() {
  const user = await project();
  let report: unknown;
  for (const day of [1, 2, 3, 4, 5]) {
    const rows = many(60, (number) => {
      const isNew = day > 3 && number > 30;
      const failing = refused(number, {
        passages: [],
        query: number % 3 ? 'Can I pay by bank transfer?' : 'Are vouchers sold?',
      });
      const usual = number < 3 ? flawed(number) : sound(number);
      return {
        ...(isNew ? failing : usual),
        id: `${day}-${number}`,
        release: isNew ? '1.9' : '1.8',
        timestamp: `2026-03-0${day}T10:00:00Z`,
      };
    });
    user.write({ 'log.jsonl': jsonl(rows) });
    const settings = { judge: 'offline', trend: 'trend.jsonl', 'group-by': 'release', policy: 'no-worse' };
    report = await user.evaluate({ audit: 'log.jsonl', ...settings });
  }
  return report;
}

describe('an audit that got worse', () => {
  it('leads with since when, the good days and the group, and opens those answers', async () => {
    const page = await open(secondBadDay());
    const change = page.locator('.worse-figures > li', { hasText: 'Refusals' });
    expect(await change.locator('h3').textContent()).toBe('Refusals: 50% since 2026-03-04');
    expect(await change.textContent()).toMatch(/0% in 3 good runs from 2026-03-01 to 2026-03-03.*release 1\.9/s);
    expect([await change.locator('.compared').count(), await change.locator('.worse').count()]).toEqual([3, 2]);
    await change.getByRole('link', { name: 'that group' }).click();
    expect(await textsOf(page, '.list .outcome')).toEqual(Array(30).fill('Refused'));
    expect(await violationsIn(page)).toEqual([]);
  });

  it('lists the gaps next, and each opens its answers', async () => {
    const report = await secondBadDay();
    const page = await open(report);
    expect(await textsOf(page, '.lead h2')).toEqual(['What got worse', expect.stringMatching(/^What users asked/)]);
    expect(await textsOf(page, '.gaps h3 a')).toEqual(report.audit.gaps.map(({ title }) => title));
    await page.locator('.gaps h3 a').first().click();
    expect(await listed(page)).toEqual(Array(20).fill('Can I pay by bank transfer?'));
    await page.locator('.gaps').getByRole('link', { name: 'Are vouchers sold?' }).click();
    expect([await openQuery(page), (await listed(page)).length]).toEqual(['Are vouchers sold?', 10]);
  });

  it('plots each figure once, and fits a phone', async () => {
    const report = await secondBadDay();
    const page = await open(report, PHONE);
    expect(await page.locator('svg.trend').count()).toBe(report.audit.figures.length);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });
});

it('shows the sentence of an audited answer that breaks a rule', async () => {
  const user = await project(undefined, { 'log.jsonl': jsonl([sound(1), flawed(2)]) });
  const rules = [{ name: 'no-gifts', never: 'Speaks of "gift wrapping".' }];
  const page = await open(user.evaluate({ audit: 'log.jsonl', rules }), {
    hash: '#show=breaks-a-rule',
  });
  expect(await listed(page)).toEqual([question(2)]);
  expect(await page.locator('.answer').textContent()).toMatch(
    /no-gifts.*The answer saysGift wrapping costs nothing extra/,
  );
});

describe('marking an audit’s answers', () => {
  it('gives a promote command that adds just those', async () => {
    const { user, report } = await audited();
    const page = await open(report);
    for (const number of [3, 8]) {
      await page
        .locator('.list')
        .getByRole('link', { name: question(number) })
        .click();
      await page.getByRole('button', { name: 'Make it a case' }).click();
    }
    await page.getByRole('button', { name: 'Finish review' }).click();
    const [, command, path, ...flags] = (await page.getByRole('group', { name: 'the command' }).textContent()).split(
      ' ',
    );
    expect(new URL(path, 'file://').href).toBe(new URL('report.json', page.url()).href);

    expect(await user.cli([command, '.faithgate', ...flags])).toMatchObject({ code: 0 });
    const promoted = user.read('golden/promoted.yml');
    expect(many(20, Number).filter((number) => promoted.includes(traceId(number)))).toEqual([3, 8]);
  });
});
