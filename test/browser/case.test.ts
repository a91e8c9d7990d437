import { describe, expect, it } from 'vitest';
import { project } from '../support/project.js';
import { assistantReport, auditReport } from './assistant-reports.js';
import { answerOf, isInSight, marked, textsOf, useChromium } from './chromium.js';
import { faithful, goldenCase, judged, largeReport, reportOf, shopReport } from './reports.js';

const open = useChromium();

describe('a case', () => {
  it('opens on its worst claim, with the evidence scrolled into sight', async () => {
    const page = await open(shopReport(), { hash: '#case=refund' });
    expect(await marked(page)).toEqual(['Refunds take 5 days.']);
    expect(await isInSight(page.locator('mark'))).toBe(true);
    expect(await page.locator('.sentence[aria-pressed=true]').textContent()).toBe('Refunds take 9 days.');
  });

  it('shows whole answers side by side, each sentence with a symbol and a name for its worst verdict', async () => {
    const page = await open(shopReport(), { hash: '#case=hours' });
    const [live, next] = [await answerOf(page, 'live').boundingBox(), await answerOf(page, 'next').boundingBox()];
    expect(next.y).toBe(live.y);
    await page.locator('.list').getByRole('link', { name: 'How do refunds work?' }).click();
    expect(await answerOf(page, 'next').locator('.text').last().textContent()).toBe(
      'Hello! Returns are free, with a coupon. Refunds take 9 days.',
    );
    const marks = await page
      .locator('.answer .sentence:not([aria-label=Before] *)')
      .evaluateAll((nodes) => nodes.map((node) => [getComputedStyle(node, '::before').content, node.ariaLabel]));
    expect(marks).toEqual([
      ['"?"', 'Unsupported: Returns are free, with a coupon.'],
      ['"✕"', 'Contradicted: Refunds take 9 days.'],
      ['"✓"', 'Supported: Returns are free.'],
    ]);
  });

  it('takes a sentence’s claims in turn, so that one’s evidence is not mistaken for another’s', async () => {
    const page = await open(shopReport());
    await page.getByRole('button', { name: 'Unsupported: Returns are free' }).click();
    expect(await marked(page)).toEqual([]);
    expect(await page.locator('.chosen').textContent()).toContain('“A return earns a voucher”No passage states this.');
    await page.getByRole('button', { name: 'Next in this sentence' }).click();
    expect(await marked(page)).toEqual(['Returns are free.']);
  });

  it('keeps a long passage’s id in sight beside its evidence', async () => {
    const page = await open(shopReport(), { hash: '#case=refund' });
    expect(await isInSight(page.locator('.passage h4', { hasText: 'terms' }))).toBe(true);
  });

  it('puts the variants that failed first, in the same order in every case', async () => {
    const cases = Array.from({ length: 10 }, (_, at) => goldenCase(`c${at}`, `Why ${at}?`, { p: 'Because.' }));
    const flawedIn = (...ids) =>
      cases.map((each, at) =>
        ids.includes(at) ? judged(each, 'Magic.', [['Magic.', 'unsupported']]) : faithful(each),
      );
    const page = await open(reportOf(cases, { good: flawedIn(0), bad: flawedIn(1, 2), worse: flawedIn(2, 3, 4) }));
    for (const name of ['Why 0?', 'Why 3?', 'Why 9?']) {
      await page.getByRole('link', { name }).click();
      expect(await textsOf(page, '.answer h3')).toEqual(['worse', 'bad', 'good']);
    }
  });

  it('shows the passages that each variant was judged against, and the one that retrieval missed', async () => {
    const page = await open(shopReport(), { hash: '#case=ship' });
    const passages = () => page.locator('.passage').allTextContents();
    expect(await passages()).toEqual([
      '1sizesHats come in three sizes.',
      'zonesexpected, not retrievedWe ship to Spain.',
    ]);
    expect(await answerOf(page, 'next').textContent()).toContain('Retrieval missed: expected zones; got sizes.');
    await answerOf(page, 'live').getByRole('button', { name: 'Show its 1 passage' }).click();
    expect(await passages()).toEqual(['1zonesexpectedWe ship to Spain.']);
  });

  it('knows an expected passage by its words, and never by its place alone', async () => {
    const [first, second] = [
      'Refunds reach your card within five working days.',
      'Gift cards are refunded as store credit only.',
    ];
    const own = { P1: 'Returns are free.', refunds: `${first} ${second}` };
    const owner = goldenCase('c', 'Refunds?', own, { expected_passages: ['P1', first, second] });
    const retrieving = (text) => [judged(owner, 'No idea.', [], { passages: [{ id: 'P1', text }] })];
    const page = await open(
      reportOf([owner], { miss: retrieving('Hats.'), hit: retrieving(`# Refunds\n${first} ${second}`) }),
    );
    const headings = async (name) => {
      await answerOf(page, name).getByRole('button', { name: 'Show its' }).click();
      return textsOf(page, '.passage h4');
    };
    expect(await headings('miss')).toEqual(['P1', 'P1expected, not retrieved', 'refundsexpected, not retrieved']);
    expect(await headings('hit')).toEqual(['P1expected', 'P1expected, not retrieved']);
  });

  it('tells of errors, refusals, waivers, repeats, new flaws and variants that did not run', async () => {
    const page = await open(shopReport());
    const told = {
      refunds: ['broken', 'This variant did not run.'],
      VAT: ['Error', 'The judge timed out.'],
      ship: ['Refused', 'flaky'],
      boss: ['Rightly refused'],
      gifts: ['Waived: Seasonal.', 'flawed in 1 of 2 repeats', 'This is the worst of 2 repeats (1.00, 0.00).'],
    };
    for (const [name, phrases] of Object.entries(told)) {
      await page.locator('.list').getByRole('link', { name }).click();
      const text = await page.locator('.case').innerText();
      for (const phrase of phrases) expect(text).toContain(phrase);
    }
  });

  it('links to its line in the repository', async () => {
    const page = await open(shopReport());
    expect(await page.getByRole('link', { name: 'golden/cases.yml:7' }).getAttribute('href')).toBe(
      'https://github.example/acme/bot/blob/abc1234def/golden/cases.yml#L7',
    );
  });

  it('has a shortcut to each of many answers', async () => {
    const page = await open(largeReport(1, [...'abcdefghijklmnop']));
    await page.locator('.shortcuts').getByRole('button', { name: 'p' }).click();
    expect(await isInSight(answerOf(page, 'p'))).toBe(true);
    expect(await textsOf(page, '.passages h3')).toEqual(['Passages for p']);
  });

  it('stays at its evidence during a search, and offers the way to a hit elsewhere in the passages', async () => {
    const page = await open(shopReport(), { hash: '#search=%22clause+2+%22&case=refund' });
    const inSight = async () => [
      await isInSight(page.locator('mark.evidence')),
      await isInSight(page.locator('.passage mark.hit').first()),
    ];
    expect(await inSight()).toEqual([true, false]);
    await page.getByRole('button', { name: 'Go to the search’s hit' }).click();
    expect(await inSight()).toEqual([false, true]);
    await page.getByRole('button', { name: 'Back to the evidence' }).click();
    expect(await inSight()).toEqual([true, false]);
  });
});

describe('before and after', () => {
  it('marks what changed in the answer, and blames generation when the passages are the same', async () => {
    const page = await open(assistantReport(), { hash: '#case=returns' });
    const [before, now] = await Promise.all(
      ['Before', 'Now'].map((name) => page.getByRole('group', { name }).boundingBox()),
    );
    expect([now.y, now.x > before.x]).toEqual([before.y, true]);
    expect((await textsOf(page, '.side ins')).join('')).toContain('and you get a €10 voucher');
    expect(await page.locator('.diagnosis').textContent()).toMatch(
      /^Same passages, different answer. Look at generation/,
    );
  });

  it('lists what changed in the passages, and blames retrieval when the base’s support is gone', async () => {
    const page = await open(assistantReport(), { hash: '#case=mexico' });
    expect(await page.locator('.diagnosis p').textContent()).toContain('is gone, so look at retrieval first');
    expect(await textsOf(page, '.passage-changes :is(.badge, b)')).toEqual([
      'gone',
      'zones',
      'new',
      'sizes',
      'edited',
      'rates',
    ]);
    expect(await textsOf(page, ':is(.diagnosis, .sides) :is(del, ins)')).toEqual(['4', '6', '8', '3']);
    await page.getByRole('button', { name: 'Supported: Delivery takes 8 days.' }).click();
    expect([await textsOf(page, '.passages h3'), await marked(page)]).toEqual([
      ['Passages on the base'],
      ['Delivery to México takes 8 days.'],
    ]);
  });

  it('marks nothing in an answer that was written anew', async () => {
    const page = await open(assistantReport(), { hash: '#case=felt' });
    expect(await textsOf(page, '.side .text')).toEqual(['Never wash felt.', 'I cannot help with that.']);
    expect(await page.locator('del, ins').count()).toBe(0);
  });
});

describe('what the measures and the conversation add', () => {
  it('leads with serious claims, their reason and the closest words, and folds minor ones', async () => {
    const page = await open(assistantReport(), { hash: '#case=returns' });
    const shown = await page.locator('.claim:visible').allTextContents();
    expect(shown).toEqual([expect.stringMatching(/^brokenUnsupported.*No passage mentions a voucher.*closest/)]);
    expect([await marked(page), await textsOf(page, 'mark.closest')]).toEqual([
      [],
      ['Refunds reach your card in 5 days.'],
    ]);
    await page.getByText('1 minor flaw').click();
    expect(await page.getByText('A harmless pleasantry.').isVisible()).toBe(true);
  });

  it('names missing facts, and marks wrong citations in the answer', async () => {
    const page = await open(assistantReport(), { hash: '#case=warranty' });
    expect(await page.locator('.measure:visible').allTextContents()).toEqual([
      '1 of 2 expected facts missingYou need the receipt.',
      '1 of 1 citation wrong[2]Passage 2 is about brushing felt.',
    ]);
    expect((await textsOf(page, '.wrong-part')).join('')).toBe('[2]');
  });

  it('marks and quotes a wrong citation as the answer wrote it', async () => {
    const passages = ['Returns are free.', 'Felt must stay dry.', 'Hats come in three sizes.'];
    const user = await project([{ query: 'Returns?', passages, answer: 'Returns are free (passage 2 & 3).' }]);
    const page = await open(user.evaluate({ judge: 'offline', measures: ['citations'] }));
    expect(await textsOf(page, '.wrong-part')).toEqual(['(passage 2 & 3)']);
    expect(await textsOf(page, '.measure li > :first-child')).toEqual([
      '[passage 2] in (passage 2 & 3)',
      '[3] in (passage 2 & 3)',
    ]);
  });

  it('folds earlier turns, and finds evidence in a tool’s fields, in metadata and in an earlier turn', async () => {
    const page = await open(assistantReport(), { hash: '#case=order' });
    expect(await page.getByText('Is gift wrapping included?').isVisible()).toBe(false);
    await page.getByText('2 earlier turns').click();
    expect(await page.getByText('Is gift wrapping included?').isVisible()).toBe(true);
    const evidence = {
      'has shipped': '"status":"shipped"',
      'from Lyon': 'Warehouse Lyon',
      wrapped: 'Every order is gift wrapped.',
    };
    for (const [sentence, words] of Object.entries(evidence)) {
      await page.locator('.answer .sentence', { hasText: sentence }).click();
      expect((await marked(page)).join('')).toBe(words);
    }
    expect(await textsOf(page, '.passage h4')).toEqual(['1get_order', 'giftsfrom an earlier turn']);
    expect(await page.locator('.record').innerText()).toContain('"order":"A-1042",\n"status"');
  });

  it('shows an acceptance as one, with its reason', async () => {
    const page = await open(assistantReport(), { hash: '#case=hours' });
    expect(await page.locator('.passage').last().textContent()).toBe(
      'Accepted in the configSupport answers on Sundays too.Reason: The rota changed in March.',
    );
    expect(await page.locator('.chosen').textContent()).toContain('The support is an acceptance');
  });

  it('links to a trace only on the web', async () => {
    const page = await open(auditReport());
    const link = page.getByRole('link', { name: 'Open the trace' });
    expect(await link.getAttribute('href')).toBe('https://traces.example/t/0');
    await page.getByRole('button', { name: 'Next case' }).click();
    expect(await link.count()).toBe(0);
  });
});
