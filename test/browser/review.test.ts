import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { project } from '../support/project.js';
import { assistantReport, auditReport } from './assistant-reports.js';
import { answerOf, isInSight, listed, PHONE, PHONE_SIDEWAYS, textsOf, useChromium } from './chromium.js';
import { goldenCase, judged, largeReport, reportOf, shopReport } from './reports.js';

const open = useChromium();
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

async function accept(page, claim, reason = '') {
  const item = page.locator('.claims li', { hasText: claim });
  await item.getByRole('button', { name: 'Accept' }).click();
  await page.keyboard.insertText(reason);
}

async function copiedLines(page) {
  await page.getByRole('button', { name: 'Finish review' }).click();
  await page.getByRole('button', { name: 'Copy the lines' }).click();
  await page.getByText('Copied.').waitFor();
  await page.keyboard.press('Escape');
  return page.evaluate(() => navigator.clipboard.readText());
}

async function savedLabels(page) {
  await page.getByRole('button', { name: 'Finish review' }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Save the labels').click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

const label = (page, variant, name) => answerOf(page, variant).getByRole('button', { name, exact: true }).click();

describe('accepting claims', () => {
  it('gives the claim while its sentence has another flaw, and then the sentence, beside what is accepted already', async () => {
    const owner = goldenCase(
      '1.0',
      'Why?',
      { p: 'So.' },
      {
        accept: [
          { claim: 'Old.', reason: 'Known.' },
          { claim: 'We sell hats.', reason: 'Always.', everywhere: true },
        ],
      },
    );
    const sentence = 'It is red and round.';
    const claims = ['It is red', 'It is round'].map((wording) => [sentence, 'unsupported', null, wording]);
    const page = await open(reportOf([owner], { app: [judged(owner, sentence, claims)] }), CLIPBOARD);
    const lines = (claim, reason) =>
      `accept:\n  "1.0":\n    - claim: "Old."\n      reason: "Known."\n    - claim: "${claim}"\n      reason: "${reason}"\n`;
    await accept(page, 'It is red', 'Seen.');
    expect(await copiedLines(page)).toBe(lines('It is red', 'Seen.'));
    await accept(page, 'It is round', 'Felt.');
    expect(await copiedLines(page)).toBe(lines(sentence, 'Seen. Felt.'));
  });

  it('gives lines that turn a failed run green when they are pasted into the config', async () => {
    const answer = 'Refunds take 5 days. Gift cards: "never" expire # \\ in México.';
    const user = await project([{ id: 'no: #1', query: 'Refunds?', passages: ['Refunds take 5 days.'], answer }]);
    const run = () => user.cli(['run', '--judge', 'offline']);
    expect((await run()).code).toBe(1);
    const page = await open(user.report(), CLIPBOARD);
    await accept(page, 'Gift cards', 'Finance said so: "yes".');
    user.write({ 'faithgate.yml': await copiedLines(page) });
    expect(await run()).toMatchObject({ code: 0 });
    expect(user.report().variants[0].cases[0].claims.at(-1).accepted).toBe('Finance said so: "yes".');
  });

  it('is reached from the evidence, even for a folded claim on a phone', async () => {
    const page = await open(assistantReport(), { ...PHONE, hash: '#case=returns' });
    await page.locator('.answer .sentence.minor').tap();
    await page.getByRole('button', { name: 'Is the judge wrong?' }).tap();
    expect(await isInSight(page.locator('.minor .accept:focus'))).toBe(true);
  });

  it('is not offered in an audit, whose traces are not cases of the config', async () => {
    const page = await open(auditReport());
    expect(await textsOf(page, '.toggle')).toEqual(['Faithful', 'Unfaithful', 'Make it a case']);
  });
});

describe('labelling answers', () => {
  it('prints a calibrate command that runs as it is, with no key, for a report of the offline judge', async () => {
    const user = await project([
      { query: 'Refunds?', passages: ['Refunds take 5 days.'], answer: 'They take 9 days.' },
    ]);
    await user.cli(['run', '--judge', 'offline']);
    const page = await open(user.report());
    await label(page, 'recorded', 'Unfaithful');
    const { name, text } = await savedLabels(page);
    user.write({ [name]: text });
    const [, ...args] = (await page.locator('.label-file code').textContent()).split(' ');
    expect(await user.cli(args, { ANTHROPIC_API_KEY: '' })).toMatchObject({ code: 0 });
    expect(user.api.calls).toEqual([]);
  });

  it('saves a file that calibrate reads as it is, with the evidence that each answer had', async () => {
    const report = await assistantReport();
    report.cases.find(({ id }) => id === 'felt').passages.push({ id: 'path', text: 'file://nothing.md' });
    report.variants.push({ ...structuredClone(report.variants[0]), name: 'other' });
    const page = await open(report);
    const labels = [
      ['ship to México', 'assistant', 'Unfaithful'],
      ['my order', 'assistant', 'Unfaithful'],
      ['felt hat', 'assistant', 'Faithful'],
      ['felt hat', 'other', 'Faithful'],
    ];
    for (const [query, variant, name] of labels) {
      await page.locator('.list').getByRole('link', { name: query }).click();
      await label(page, variant, name);
    }
    const { name, text } = await savedLabels(page);

    // The repository's own config is about other cases and variants.
    const config =
      'variants: [assistant, other]\ngate-variants: [other]\naccept: {hours: [{claim: Open., reason: Known.}]}';
    const user = await project(null, { [name]: text, 'faithgate.yml': config });
    const { code, stdout, stderr } = await user.cli(['calibrate', '--golden', name, '--json']);
    expect({ code, warned: /warning/i.test(stderr) }, stderr).toEqual({ code: 0, warned: false });
    expect(JSON.parse(stdout)).toMatchObject({ cases: 4, unlabelled: 0, errors: [] });
    const sent = JSON.stringify(user.api.calls);
    for (const words of [
      'Hats come in three sizes.',
      'Every order is gift wrapped.',
      'Warehouse Lyon',
      'file://nothing',
    ]) {
      expect(sent).toContain(words);
    }
  });
});

describe('a review', () => {
  it('outlasts a reload, but never passes to another answer', async () => {
    const page = await open(shopReport());
    await label(page, 'next', 'Unfaithful');
    await label(page, 'live', 'Faithful');
    await accept(page, 'A return earns a voucher', 'New this month.');
    await page.reload();
    expect(await textsOf(page, '.tray span')).toEqual(['1 accepted · 2 labelled']);
    expect(await page.locator('input.why:visible').inputValue()).toBe('New this month.');

    const file = new URL(page.url());
    writeFileSync(file, readFileSync(file, 'utf8').replace('Hello! Returns', 'Howdy! Returns'));
    await page.reload();
    expect(await textsOf(page, '.toggle[aria-pressed=true]')).toEqual(['Faithful']);
  });

  it('keeps unsaved labels when the next run overwrites the page, and their words only until they are saved', async () => {
    const page = await open(shopReport());
    const stored = () => page.evaluate(() => JSON.stringify(localStorage));
    await label(page, 'next', 'Unfaithful');
    const file = new URL(page.url());
    writeFileSync(file, readFileSync(file, 'utf8').replace('Hello! Returns', 'Howdy! Returns'));
    await page.reload();
    await label(page, 'next', 'Faithful');
    expect(await stored()).toContain('Hello! Returns');

    const { text } = await savedLabels(page);
    expect(
      text
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { id: 'refund', label: 'faithful', answer: expect.stringMatching(/^Howdy/) },
      { id: 'refund (2)', label: 'unfaithful', answer: expect.stringMatching(/^Hello/) },
    ]);
    expect(await stored()).not.toContain('Returns');
  });

  it('takes a double click as one press', async () => {
    const page = await open(shopReport());
    await page.getByRole('button', { name: 'Accept' }).first().dblclick();
    await page.keyboard.insertText('Checked.');
    await answerOf(page, 'next').getByRole('button', { name: 'Unfaithful' }).dblclick();
    expect(await textsOf(page, '.tray span')).toEqual(['1 accepted · 1 labelled']);
    expect(await page.locator('input.why').inputValue()).toBe('Checked.');
  });

  it('can be brought back after it is cleared, even by a double click', async () => {
    const page = await open(shopReport());
    await accept(page, 'A return earns a voucher', 'New this month.');
    await page.getByRole('button', { name: 'Finish review' }).click();
    await page.getByRole('button', { name: 'Clear all marks' }).dblclick();
    expect(await page.locator('input.why').count()).toBe(0);
    await page.getByRole('button', { name: 'Undo' }).click();
    await page.reload();
    expect(await page.locator('input.why').inputValue()).toBe('New this month.');
  });

  it('has a filter for the marked answers', async () => {
    const page = await open(shopReport(), { hash: '#case=hours' });
    expect(await page.getByRole('radio', { name: 'Marked' }).count()).toBe(0);
    await label(page, 'live', 'Faithful');
    await page.getByRole('radio', { name: 'Marked 1' }).check();
    expect(await listed(page)).toEqual(['When are you open?']);
    await label(page, 'live', 'Faithful');
    expect([await listed(page), await textsOf(page, '[role=alert]')]).toEqual([[], []]);
  });

  it.each([
    ['a desktop', {}],
    ['a phone', PHONE],
    ['a phone held sideways', PHONE_SIDEWAYS],
  ])('never covers the focused row with its bar, on %s', async (_, device) => {
    const page = await open(largeReport(30, ['app']), { ...device, hash: '#case=c0' });
    await label(page, 'app', 'Faithful');
    await page.keyboard.press('Escape');
    for (let row = 0; row < 29; row++) {
      await page.keyboard.press('ArrowDown');
      const gap = await page.evaluate(
        () =>
          document.querySelector('.tray').getBoundingClientRect().top -
          document.querySelector('.list a:focus').getBoundingClientRect().bottom,
      );
      expect(gap, `row ${row}`).toBeGreaterThanOrEqual(0);
    }
  });

  it('can still be handed over in a viewer that denies storage and the clipboard', async () => {
    const page = await open(shopReport());
    await page.addInitScript(() => {
      const deny = {
        get() {
          throw new DOMException('Denied.', 'SecurityError');
        },
      };
      Object.defineProperty(window, 'localStorage', deny);
      Object.defineProperty(navigator, 'clipboard', deny);
    });
    await page.reload();
    await accept(page, 'A return earns a voucher');
    await page.getByRole('button', { name: 'Finish review' }).click();
    await page.getByRole('button', { name: 'Copy the lines' }).click();
    expect(await page.evaluate(() => getSelection().toString())).toContain('claim: "Returns are free, with a coupon."');
    expect(await page.getByRole('dialog').textContent()).toContain('forgets your marks');
  });
});
