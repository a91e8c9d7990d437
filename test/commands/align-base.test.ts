import { expect, it } from 'vitest';
import { apiError } from '../fakes/anthropic.js';
import { measureOf } from '../fakes/anthropic-measures.js';
import { many } from '../support/cases.js';
import { shop, shopCase } from '../support/shop.js';

const NO_WORSE = { policy: 'no-worse' };
const kindsSince = (api, count) => api.calls.slice(count).map(({ kind, params }) => measureOf(params) ?? kind);

it.each([
  ['the offline judge', { judge: 'offline' }, {}],
  ['Claude, where this run is offline', {}, { judge: 'offline' }],
  ['another model', { 'judge-model': 'claude-haiku-4-5' }, { 'judge-model': 'claude-sonnet-4-6' }],
])('judges a base again that was judged by %s, measures and recall included', async (_, before, now) => {
  const { pull } = await shop({ policy: 'threshold', ...before });
  for (const [bot, reason] of [
    ['cites the wrong passage', 'citation accuracy fell from 100%'],
    ['loses its recall', 'recall fell from 100% to 0%'],
  ]) {
    const report = await pull(bot, { ...NO_WORSE, judge: 'claude', ...now });
    expect([report.base.rejudged, report.reasons.join()]).toEqual([true, expect.stringContaining(reason)]);
    expect(report.markdown).toContain('judged again as this run was');
  }
});

it('does not believe the verdicts of another rubric', async () => {
  const { pull, report, write } = await shop({ policy: 'threshold' });
  const base = report('base');
  for (const result of base.variants[0].cases) {
    Object.assign(result, { score: 0, samples: [{ score: 0, flawed: true, refused: false }] });
  }
  write({ 'base/report.json': { ...base, judge: { ...base.judge, rubric: 'older' } } });
  expect((await pull('invents in every answer', { 'max-newly-flawed': 0 })).reasons).toEqual([
    'bot has 12 newly flawed answers, above the max-newly-flawed of 0.',
  ]);
});

it('pays only for the measures that a base lacks, and counts that in the cost', async () => {
  const { pull, api } = await shop({ cache: false, policy: 'threshold' }, many(3, shopCase));
  const before = api.calls.length;
  const report = await pull('reordered', NO_WORSE);
  expect(kindsSince(api, before).sort()).toEqual([...Array(6).fill('coverage'), ...Array(3).fill('judge')]);
  expect(report.usage.requests).toBe(9);
});

it('pays nothing for a base that no limit needs', async () => {
  const { pull, api } = await shop({ judge: 'offline', policy: 'threshold' }, many(3, shopCase));
  const report = await pull('reordered', { judge: 'claude' });
  expect([api.calls.length, report.status, report.base.status]).toEqual([3, 'passed', 'missing']);
});

it("holds the base to today's expected facts, so that adding one is no regression", async () => {
  const { pull, setCases } = await shop(NO_WORSE);
  setCases(many(12, (n) => shopCase(n, { expected_facts: [...shopCase(n).expected_facts, 'Pigeons carry it.'] })));
  expect(await pull('sound')).toMatchObject({
    status: 'passed',
    comparisons: [{ measures: { completeness: { before: 0.75, now: 0.75 } } }],
  });
});

it('is incomplete, and never green, when the base cannot be judged again', async () => {
  const { pull, api } = await shop({ judge: 'offline' }, many(3, shopCase));
  api.intercept = ({ kind, text }) => (kind === 'judge' && !text.includes('Gift') ? apiError(400, 'No.') : undefined);
  expect(await pull('invents in every answer', { ...NO_WORSE, judge: 'claude' })).toMatchObject({
    status: 'incomplete',
    reasons: [expect.stringContaining('The base had to be judged again, and 3 answers of it could not be')],
  });
});

it('keeps to max-cost over the run and its base together', async () => {
  const { pull } = await shop({ judge: 'offline', cache: false }, many(12, shopCase));
  const settings = { judge: 'claude', 'max-regression': 0, concurrency: 1 };
  const whole = (await pull('reordered', settings)).usage.cost_usd;
  const report = await pull('reordered', { ...settings, 'max-cost': whole * 0.9 });
  expect(report.status).toBe('incomplete');
  expect(report.usage.cost_usd).toBeLessThanOrEqual(whole * 0.9);
});

it("works out the base's recall again, for today's expected passages", async () => {
  const { pull, setCases } = await shop(NO_WORSE);
  setCases(many(12, (n) => shopCase(n, { expected_passages: [`returns-${n}`] })));
  expect((await pull('loses its recall')).reasons.join()).toContain('recall fell from 100% to 0%');
});
