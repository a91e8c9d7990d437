import { describe, expect, it } from 'vitest';
import { flawed, jsonl, many, sound } from '../support/cases.js';
import { project } from '../support/project.js';
import { traced, traceId } from '../support/traces.js';
import { listed, PHONE, textsOf, useChromium } from './chromium.js';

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
    expect(await textsOf(page, '.suspects a')).toEqual(['{"policy":"Wrapping is by request"}']);
    await page.locator('.suspects a').click();
    expect((await listed(page)).sort()).toEqual([4, 8, 12, 16, 20].map(question).sort());
  });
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
