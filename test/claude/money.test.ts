import { describe, expect, it, vi } from 'vitest';
import { PriceList } from '../../src/claude/models.js';
import { exitCodeOf } from '../../src/gate/decide.js';
import { many } from '../support/cases.js';
import { thresholdProject } from '../support/threshold-project.js';

const MILLION_EACH = { input: 1e6, output: 1e6, cacheWrite: 1e6, cacheRead: 1e6 };

/** What the fake would bill at Sonnet 4.6's prices. */
const billed = ({ calls }) =>
  calls.reduce(
    (sum, { usage: u }) =>
      sum +
      (u
        ? 3 * u.input_tokens +
          15 * u.output_tokens +
          3.75 * u.cache_creation_input_tokens +
          0.3 * u.cache_read_input_tokens
        : 0),
    0,
  ) / 1e6;

describe('cost', () => {
  it('follows the price table, dated ids, long prompts and the batch discount', () => {
    expect(new PriceList().cost('claude-sonnet-4-6', MILLION_EACH)).toBeCloseTo(3 + 15 + 3.75 + 0.3);
    expect(new PriceList({}, true).cost('claude-haiku-4-5-20251001', MILLION_EACH)).toBeCloseTo(
      (1 + 5 + 1.25 + 0.1) / 2,
    );
    expect(new PriceList().cost('claude-haiku-5-5', MILLION_EACH)).toBeCloseTo(5 * (0.1 + 0.5 + 0.125 + 0.01));
  });

  it('is a tenth more where inference is kept within the US, and so is what the cache saves', async () => {
    const { api, evaluate } = await thresholdProject(many(3));
    api.inferenceGeo = 'us';
    expect((await evaluate()).usage.cost_usd).toBeCloseTo(1.1 * billed(api), 9);
    expect((await evaluate()).usage.saved_usd).toBeCloseTo(1.1 * billed(api), 9);
  });

  it('does not grow for a reply that is padded with blanks', async () => {
    const { api, evaluate } = await thresholdProject(many(1));
    api.intercept = () => ({ text: `{"claims": [${'\u200b'.repeat(300)}`, stop_reason: 'max_tokens' });
    const { variants } = await evaluate();
    expect(variants[0].cases[0].error).toContain('filled its reply with blanks');
    expect(new Set(api.calls.map(({ params }) => params.max_tokens)).size).toBe(1);
  });

  it('counts every reply, discarded ones too', async () => {
    const { api, evaluate } = await thresholdProject(many(5));
    api.intercept = () => (api.calls.length === 1 ? { text: 'Prose.' } : undefined);
    const { usage } = await evaluate({ concurrency: 2 });
    expect(usage.requests).toBe(6);
    expect(usage.cost_usd).toBeCloseTo(billed(api), 9);
  });

  it.each([
    ['us.anthropic.claude-haiku-4-5-20251001-v1:0', 'claude-haiku-4-5'],
    ['global.anthropic.claude-opus-4-6-v1', 'claude-opus-4-6'],
    ['arn:aws:bedrock:us-east-1:1:inference-profile/us.anthropic.claude-sonnet-4-6', 'claude-sonnet-4-6'],
    ['claude-opus-4-5@20251101', 'claude-opus-4-5'],
  ])('of %s is that of %s', (id, name) => {
    expect(new PriceList().cost(id, MILLION_EACH)).toBeCloseTo(new PriceList().cost(name, MILLION_EACH));
  });

  it.each([
    [{ text: '' }, false],
    [{ text: '', category: 'bio' }, true],
    [{ text: '{"claims' }, true],
  ])('of the refusal %j, which is not asked again, is counted: %s', async (fault, isBilled) => {
    const { api, evaluate } = await thresholdProject(many(1));
    api.intercept = () => ({ stop_reason: 'refusal', ...fault });
    const { usage } = await evaluate();
    expect([api.requests, usage.cost_usd]).toEqual([1, expect.closeTo(isBilled ? billed(api) : 0, 9)]);
  });

  it('is unknown, not zero, for an unknown model, until prices names it', async () => {
    const { evaluate, read } = await thresholdProject(many(1));
    const settings = { 'judge-model': 'claude-future-9', cache: false };
    expect((await evaluate(settings)).usage.cost_usd).toBeNull();
    expect(read('.faithgate/report.md')).toContain('unknown cost');
    const { usage } = await evaluate({ ...settings, prices: { 'claude-future-9': { input: 1, output: 2 } } });
    const input = usage.input_tokens + 0.1 * usage.cache_read_tokens;
    expect(usage.cost_usd).toBeCloseTo((input + 2 * usage.output_tokens) / 1e6, 9);
  });
});

describe('a dry run', () => {
  it('counts the calls of a real run and guesses their cost, with no key, request, pipeline or report', async () => {
    const { api, evaluate, has } = await thresholdProject(many(4));
    const variants = ['recorded', 'strict', { name: 'app', command: 'touch ran' }];
    const report = await evaluate({ variants, 'dry-run': true, 'anthropic-api-key': '' });
    expect(report).toMatchObject({ status: 'skipped', estimate: { requests: 4 + 8 + 4, cached: 0 } });
    expect([api.requests, has('ran'), has('.faithgate/report.json')]).toEqual([0, false, false]);
  });

  it('reckons with more tokens for the same text from 4.7 on', async () => {
    const { evaluate } = await thresholdProject(many(2));
    const costOf = async (model) => (await evaluate({ 'dry-run': true, 'judge-model': model })).estimate.cost_usd;
    expect((await costOf('claude-opus-4-7')) / (await costOf('claude-opus-4-6'))).toBeCloseTo(3.5 / 2.5);
  });

  it('is near the real cost, and leaves out what is cached', async () => {
    const { api, evaluate, setCases } = await thresholdProject(many(4));
    // All four are then in flight together, and none gains from the prompt cache, which a dry run leaves out.
    api.intercept = () => vi.waitUntil(() => api.calls.length >= 4, { interval: 5 }).then(() => undefined);
    const { estimate } = await evaluate({ 'dry-run': true });
    const { usage } = await evaluate();
    expect(estimate.cost_usd / usage.cost_usd).toBeGreaterThan(0.8);
    expect(estimate.cost_usd / usage.cost_usd).toBeLessThan(2);
    setCases(many(5));
    expect((await evaluate({ 'dry-run': true })).estimate).toMatchObject({ requests: 1, cached: 4 });
  });
});

describe('max-cost', () => {
  it.each([[{}], [{ batch: true }]])('holds under %j; what was paid for is reported and cached', async (settings) => {
    const { api, evaluate } = await thresholdProject(many(150));
    api.latencyMs = 5;
    const report = await evaluate({ 'max-cost': 0.1, ...settings });
    const paid = api.calls.length;
    expect([report.status, exitCodeOf(report), report.reasons[0]]).toEqual([
      'incomplete',
      3,
      expect.stringContaining('The budget is used up'),
    ]);
    expect(billed(api) * (settings.batch ? 0.5 : 1)).toBeLessThanOrEqual(0.1);
    expect(report.usage.cost_usd).toBeGreaterThan(0.06);
    expect(report.variants[0].errors).toBe(150 - paid);
    expect([(await evaluate()).status, api.calls.length]).toEqual(['passed', 150]);
  });

  it('holds when every reply in flight is as long as it may be', async () => {
    const { api, evaluate } = await thresholdProject(many(40));
    api.latencyMs = 20;
    api.intercept = () => ({ text: 'x'.repeat(100_000) });
    await evaluate({ 'max-cost': 0.3 });
    expect(billed(api)).toBeGreaterThan(0.15);
    expect(billed(api)).toBeLessThanOrEqual(0.3);
  });

  it('counts a request that may have been billed although its reply was lost', async () => {
    const { api, evaluate } = await thresholdProject(many(10));
    api.intercept = () => ({ drop: true });
    await evaluate({ 'max-cost': 0.04 });
    expect(api.requests).toBe(1);
  });

  it('of 0 allows a fully cached run and nothing else', async () => {
    const { api, evaluate } = await thresholdProject(many(2));
    expect([(await evaluate({ 'max-cost': 0 })).status, api.requests]).toEqual(['incomplete', 0]);
    await evaluate();
    expect((await evaluate({ 'max-cost': 0 })).status).toBe('passed');
  });
});
