import { describe, expect, it } from 'vitest';
import { verdictsFor } from '../fakes/anthropic-model.js';
import { flawed, many, refused, sound } from '../support/cases.js';
import { project } from '../support/project.js';

/** Runs `before` as the base, then `after` against it. */
async function change(before, after, settings = {}, baseSettings = {}) {
  const repository = await project(before);
  await repository.evaluate({ out: 'base', threshold: 0.5, policy: 'threshold', ...baseSettings });
  repository.setCases(after);
  const report = await repository.evaluate({
    'base-report': 'base/report.json',
    threshold: 0.5,
    policy: 'threshold',
    ...settings,
  });
  return { ...report, markdown: repository.read('.faithgate/report.md') };
}

const worse = (count, total = 30) => [...many(count, flawed), ...many(total - count, sound, count + 1)];

describe('against the base', () => {
  it('fails a drop that is significant and larger than max-regression', async () => {
    const report = await change(many(30), worse(12), { 'max-regression': 0.1 });
    expect(report.comparisons).toMatchObject([
      { against: 'base', verdict: 'worse', delta: expect.closeTo(-0.2), pairs: 30 },
    ]);
    expect(report.reasons).toEqual([
      'recorded scores 0.20 less than on the base, a significant drop beyond the max-regression of 0.10.',
    ]);
  });

  it('passes a significant drop within it, and a larger one that could be noise', async () => {
    expect((await change(many(30), worse(12), { 'max-regression': 0.2 })).status).toBe('passed');
    expect(await change(many(30), worse(2), { 'max-regression': 0 })).toMatchObject({
      status: 'passed',
      comparisons: [{ verdict: 'unclear' }],
    });
  });

  it('catches those few with max-newly-flawed, waived cases apart', async () => {
    expect((await change(many(30), worse(2), { 'max-newly-flawed': 1 })).reasons[0]).toMatch(/2 newly flawed answers/);
    const waived = [flawed(1, { waive: 'Known.' }), ...worse(2).slice(1)];
    expect((await change(many(30), waived, { 'max-newly-flawed': 1 })).status).toBe('passed');
  });

  it('pairs by id, and lists what is newly flawed, fixed, added and removed', async () => {
    const report = await change(
      [sound(1), flawed(2), sound(3), flawed(4)],
      [flawed(5), flawed(4), sound(2), flawed(1)],
    );
    expect(report.comparisons[0]).toMatchObject({ pairs: 3, newly_flawed: ['case-1'], fixed: ['case-2'] });
    expect(report.base).toMatchObject({ status: 'compared', added: ['case-5'], removed: ['case-3'] });
    expect(report.markdown).toContain('This change removes 1 case: case-3.');
  });

  it('lists answers that turn into refusals, and does not call them fixed', async () => {
    const report = await change([sound(1), flawed(2)], many(2, refused));
    expect(report.comparisons[0]).toMatchObject({ newly_refused: ['case-1', 'case-2'], newly_flawed: [], fixed: [] });
  });

  it('says when the change loosens the gate, and not when it tightens it', async () => {
    const after = [sound(1, { waive: 'Trust me.' }), sound(2, { answerable: false })];
    const report = await change(
      many(2),
      after,
      { threshold: 0.4, 'warn-only': true, 'max-refusal-rate': 0.1 },
      { 'min-case-score': 0.5 },
    );
    expect(report.base.loosened).toEqual([
      'threshold from 0.5 to 0.4',
      'min-case-score from 0.5 to off',
      'warn-only from false to true',
      'newly waived: case-1',
      'newly marked unanswerable: case-2',
    ]);
    expect(report.markdown).toContain('This change loosens the gate: threshold from 0.5 to 0.4;');
  });
});

describe('a base that is missing or unfit', () => {
  it.each([
    ['none named', { 'base-report': 'off' }, {}, /No base-report is set/],
    ['a shard', {}, { shard: '1/1' }, /one shard's/],
    ['other variants', {}, { variants: 'strict, baseline' }, /shares no gated variant/],
  ])('(%s) is said, and on-missing-base decides', async (_, settings, baseSettings, reason) => {
    const required = await change(many(2), many(2), { 'max-regression': 0, ...settings }, baseSettings);
    expect(required).toMatchObject({ status: 'incomplete', reasons: [expect.stringMatching(reason)], comparisons: [] });
    const warned = await change(
      many(2),
      many(2),
      { 'max-newly-flawed': 0, 'on-missing-base': 'warn', ...settings },
      baseSettings,
    );
    expect([warned.status, warned.markdown]).toEqual(['passed', expect.stringMatching(reason)]);
  });

  it('is bad input when its path leads nowhere, unless that is expected', async () => {
    const { evaluate } = await project(many(1));
    const gone = { 'base-report': 'gone.json', policy: 'no-worse' };
    await expect(evaluate(gone)).rejects.toMatchObject({ name: 'InputError' });
    expect((await evaluate({ ...gone, 'on-missing-base': 'warn' })).cautions).toHaveLength(1);
    expect(await evaluate({ ...gone, 'as-base': true })).toMatchObject({ status: 'passed', base: null });
  });

  it('leaves the absolute limits, and says so, when none is named', async () => {
    const { evaluate } = await project(many(1));
    const { status, notices } = await evaluate({ policy: 'no-worse' });
    expect([status, notices.map(({ code }) => code)]).toEqual(['passed', ['absolute-only']]);
    expect((await evaluate({ policy: 'no-worse', 'on-missing-base': 'fail' })).status).toBe('incomplete');
  });

  it('includes one from another rubric, and a newer format is refused', async () => {
    const { evaluate, write } = await project(many(1));
    const base = await evaluate();
    write({ 'old.json': { ...base, judge: { ...base.judge, rubric: 'other' } }, 'new.json': { ...base, version: 99 } });
    expect((await evaluate({ 'base-report': 'old.json', policy: 'threshold' })).base.reason).toMatch(/another rubric/);
    await expect(evaluate({ 'base-report': 'new.json' })).rejects.toThrow(/format version 99/);
  });
});

describe('between variants', () => {
  const variants = (makers, count = 30) =>
    many(count, (number) =>
      sound(number, {
        answer: undefined,
        answers: Object.fromEntries(Object.entries(makers).map(([name, make]) => [name, make(number).answer])),
      }),
    );
  const compared = async (makers, count) => (await project(variants(makers, count))).evaluate();

  it('names a winner that is ahead of every other variant', async () => {
    const report = await compared({ old: flawed, next: sound, same: flawed });
    expect(report.best_variant).toBe('next');
    expect(report.comparisons).toMatchObject([
      { variant: 'next', against: 'control', verdict: 'better', flawed: { delta: -1, verdict: 'better' } },
      { variant: 'same', verdict: 'unclear', p: 1 },
    ]);
  });

  it('names none when two share the lead', async () => {
    expect((await compared({ old: flawed, a: sound, b: sound })).best_variant).toBeNull();
  });

  it('names none that has fewer flaws only because it refuses', async () => {
    expect((await compared({ old: flawed, mute: refused })).best_variant).toBeNull();
  });

  it('corrects for the number of comparisons', async () => {
    const two = await compared({ old: flawed, next: sound }, 7);
    const four = await compared({ old: flawed, next: sound, b: flawed, c: flawed }, 7);
    // Seven differences of one sign: 2/2^7, times two and six tests.
    expect([two.comparisons[0].p, four.comparisons[0].p]).toEqual([expect.closeTo(2 / 64), expect.closeTo(6 / 64)]);
    expect([two.best_variant, four.best_variant]).toEqual(['next', null]);
  });

  it('finds no winner and no regression for identical systems under a noisy judge', async () => {
    const greeting = (number) => ({ answer: `Hello! ${sound(number).answer}` });
    const { api, evaluate, read } = await project(variants({ a: sound, b: greeting }, 40));
    let state = 1;
    api.intercept = (call) => {
      const reply = verdictsFor(call);
      state = (state * 48_271) % 2_147_483_647;
      if (state % 5 === 0) reply.claims[0].verdict = 'unsupported';
      return { text: JSON.stringify(reply) };
    };
    const settings = { cache: false, concurrency: 1, threshold: 0.5, policy: 'threshold' };
    await evaluate({ ...settings, out: 'base' });
    const report = await evaluate({ ...settings, 'base-report': 'base/report.json', 'max-regression': 0 });
    expect(report.comparisons[0].newly_flawed.length).toBeGreaterThan(2);
    expect([report.status, report.best_variant, report.comparisons.map(({ verdict }) => verdict)]).toEqual([
      'passed',
      null,
      Array(3).fill('unclear'),
    ]);
    expect(read('.faithgate/report.md')).toMatch(
      /No clear winner.*With 40 cases, a difference in score under about 0\.\d\d/,
    );
  });
});

describe('repeats', () => {
  it('are averaged within a case, which is listed when they disagree', async () => {
    const { api, evaluate } = await project(many(2));
    api.intercept = (call) => {
      const reply = verdictsFor(call);
      if (api.calls.length === 2) reply.claims[0].verdict = 'unsupported';
      return { text: JSON.stringify(reply) };
    };
    const [variant] = (await evaluate({ repeats: 4, concurrency: 1, policy: 'threshold' })).variants;
    expect(variant).toMatchObject({
      unstable: ['case-1'],
      hallucination_rate: 0.125,
      cases: [{ score: 0.875 }, { score: 1 }],
    });
    expect(variant.cases[0].claims[0].verdict).toBe('unsupported');
  });

  it('are never counted as more cases', async () => {
    const [once, fiveTimes] = [await change(many(4), worse(3, 4)), await change(many(4), worse(3, 4), { repeats: 5 })];
    expect(fiveTimes.comparisons).toEqual(once.comparisons);
    expect(fiveTimes.variants[0].interval).toEqual(once.variants[0].interval);
  });
});
