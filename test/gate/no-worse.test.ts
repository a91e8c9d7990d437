import { describe, expect, it } from 'vitest';
import { exitCodeOf } from '../../src/gate/decide.js';
import { many } from '../support/cases.js';
import { project } from '../support/project.js';
import { BOTS, shop, shopCase } from '../support/shop.js';

const NO_WORSE = { policy: 'no-worse' };

const BAD = [
  ['invents in every answer', /hallucination rate rose from 0% to 100%/, 'Gift wrapping costs nothing extra'],
  ['invents in two answers of five', /hallucination rate rose from 0% to 40%/, 'Gift wrapping costs nothing extra'],
  ['shrinks to one sentence', /completeness fell from 100% to 33%/, 'Missing fact: The parcel of order'],
  ['answers another question', /completeness fell from 100% to 0%/, 'Missing fact: Order'],
  ['cites the wrong passage', /citation accuracy fell from 100% to/, 'The support is in shipping-'],
  ['cites a passage that does not exist', /citation accuracy fell from 100% to 0%/, 'There is no such passage'],
  ['loses its recall', /recall fell from 100% to 0%/, 'Retrieval missed: expected shipping-'],
  ['stops citing', /share of answers that cite fell from 100% to 0%/, 'Cites nothing'],
];

describe.each(['claude', 'offline'])('policy: no-worse, judged by %s', (judge) => {
  it('fails each bad pull request, says which measure got worse, and shows an example', async () => {
    const { pull } = await shop({ ...NO_WORSE, judge }, many(20, shopCase));
    for (const [bot, reason, example] of BAD) {
      const report = await pull(bot);
      expect([bot, exitCodeOf(report), report.reasons.join()]).toEqual([bot, 1, expect.stringMatching(reason)]);
      expect(report.markdown.replace(/\\|\*\*/g, '')).toContain(example);
    }
  });

  it('passes an unchanged and a reordered answer with a green tick', async () => {
    const { pull } = await shop({ ...NO_WORSE, judge });
    for (const bot of ['sound', 'reordered']) {
      expect((await pull(bot)).markdown).toMatch(/^### ✅ faithgate passed/);
    }
  });
});

describe('policy: no-worse', () => {
  const bare = many(12, (n) => shopCase(n, { expected_facts: undefined, expected_passages: undefined }));

  it('needs no reference answers to catch shrinking, or an answer to another question', async () => {
    const { pull } = await shop(NO_WORSE, bare);
    const shrunk = await pull('shrinks to one sentence');
    expect(Object.keys(shrunk.measures)).toEqual(['severity', 'relevance', 'citations']);
    expect(shrunk.reasons).toEqual([
      'bot says less than on the base: supported claims per answer fell from 9.0 to 1.0, beyond the max-claim-drop of a third.',
    ]);
    expect((await pull('answers another question')).reasons).toContain(
      'bot is worse than on the base: relevance fell from 100% to 0%.',
    );
  });

  it('lets answers get a third shorter, or more where max-claim-drop says so', async () => {
    const { pull } = await shop(NO_WORSE, bare);
    const keeping = (count) => (n) => ({ ...BOTS.sound(n), sentences: BOTS.sound(n).sentences.slice(0, count) });
    expect((await pull(keeping(6))).status).toBe('passed');
    expect((await pull(keeping(5))).status).toBe('failed');
    expect((await pull(keeping(5), { 'max-claim-drop': 0.5 })).status).toBe('passed');
  });

  it('fails a rise in refusals, also when they are left out of the score', async () => {
    const settings = { ...NO_WORSE, refusals: 'exclude', 'max-refusal-rate': 0.5 };
    const { pull } = await shop(settings, many(40, shopCase));
    expect((await pull('refuses')).reasons[1]).toMatch(/refusal rate rose from 0% to 25%/);
  });

  it('keeps the absolute limits', async () => {
    const { pull } = await shop({ ...NO_WORSE, 'max-hallucination-rate': 0 });
    const report = await pull((n) => BOTS[n === 1 ? 'invents in every answer' : 'sound'](n));
    expect(report.notices.map(({ code }) => code)).toEqual(['policy', 'max-hallucination-rate']);
  });
});

describe('policy: threshold', () => {
  it('takes no measure, and passes what is worse with a warning in place of the green tick', async () => {
    const { pull, api } = await shop({ policy: 'threshold' });
    for (const [bot, caution] of [
      ['invents in every answer', 'hallucination rate rose from 0% to 100%'],
      ['shrinks to one sentence', 'supported claims per answer fell from 9.0 to 1.0'],
      ['loses its recall', 'recall fell from 100% to 0%'],
    ]) {
      const report = await pull(bot);
      expect([exitCodeOf(report), report.cautions]).toEqual([
        0,
        expect.arrayContaining([expect.stringContaining(caution)]),
      ]);
      expect(report.markdown).toMatch(/^### ⚠️ faithgate passed with a warning: bot /);
      expect(report.markdown).not.toMatch(/✅|Completeness|Relevance|Citations|Serious/);
    }
    expect(new Set(api.calls.map(({ kind }) => kind))).toEqual(new Set(['judge']));
  });
});

it('does not call a variant the best when it wins by saying less', async () => {
  const cases = many(12, (n) => {
    const answer = (bot) => BOTS[bot](n).sentences.join(' ');
    const answers = { full: answer('invents in every answer'), terse: answer('shrinks to one sentence') };
    return { query: `Order ${n}?`, passages: BOTS.sound(n).passages, answers };
  });
  const { evaluate, read } = await project(cases);
  expect(await evaluate()).toMatchObject({ best_variant: null, ranking: { leader: 'terse', says_more: ['full'] } });
  expect(read('.faithgate/report.md')).toContain('But terse says significantly less than full.');
});

describe('the comment', () => {
  const settings = { ...NO_WORSE, judge: 'offline', threshold: 0 };

  it('names a fault once in its headline, and not by each of its effects', async () => {
    const { pull } = await shop(settings, many(40, shopCase));
    expect((await pull('refuses')).reasons.slice(1)).toEqual([
      'bot is worse than on the base: refusal rate rose from 0% to 25%.',
    ]);
  });

  it('gives the same figure in the headline and the table when only some cases could be compared', async () => {
    const { pull, setCases } = await shop(settings, many(8, shopCase));
    setCases(many(16, shopCase));
    const { markdown } = await pull((n) => BOTS[n <= 8 ? 'stops citing' : 'sound'](n));
    expect(markdown).toContain('share of answers that cite fell from 100% to 0% in the 8 cases compared.');
    expect(markdown).toContain('| 0%, was 100%, in 8 cases |');
  });

  it('shows a new invention before the examples of what got worse', async () => {
    const { pull } = await shop(settings);
    const { markdown } = await pull((n) => {
      const { sentences, passages } = BOTS['stops citing'](n);
      return { passages, sentences: n === 12 ? [...sentences, 'Gift wrapping costs nothing extra.'] : sentences };
    });
    const first = markdown.split('**What should I know')[1];
    expect(first).toMatch(/^ about order 12.*Gift wrapping/s);
  });
});

it('takes for a base a run that is incomplete only for want of its own', async () => {
  const { pull, report } = await shop({ judge: 'offline', 'max-regression': 0 });
  expect(report('base').status).toBe('incomplete');
  expect((await pull('invents in every answer')).status).toBe('failed');
});
