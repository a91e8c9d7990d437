import { describe, expect, it } from 'vitest';
import { exitCodeOf } from '../../src/gate/decide.js';
import { apiError } from '../fakes/anthropic.js';
import { flawed, many, refused, sound } from '../support/cases.js';
import { project } from '../support/project.js';

const gate = async (cases, settings) => (await project(cases)).evaluate(settings);
const twoVariants = (number) =>
  sound(number, { answer: undefined, answers: { good: sound(number).answer, bad: flawed(number).answer } });

/** A case with `supported` true claims among `total`. */
function scoring(number, supported, total) {
  const facts = Array.from({ length: total }, (_, index) => `Box ${number} has a ${'x'.repeat(index + 1)} label.`);
  return sound(number, { answer: facts.join(' '), passages: facts.slice(0, supported) });
}

describe('the threshold', () => {
  it('fails a mean below it, with the number and its limit', async () => {
    const report = await gate([sound(1), flawed(2)]);
    expect(report).toMatchObject({ status: 'failed', reasons: ['recorded scores 0.75, below the threshold of 0.85.'] });
    expect(report.variants[0]).toMatchObject({ score: 0.75, hallucination_rate: 0.5, refusal_rate: 0, errors: 0 });
    expect(exitCodeOf(report)).toBe(1);
  });

  it('passes a mean of exactly 0.85 that floating point makes smaller', async () => {
    const report = await gate([scoring(1, 3, 5), scoring(2, 19, 20), scoring(3, 1, 1), scoring(4, 17, 20)]);
    const drifting = await gate(many(7, (number) => scoring(number, 17, 20)));
    expect(Math.min(report.variants[0].score, drifting.variants[0].score)).toBeLessThan(0.85);
    expect([report.status, drifting.status]).toEqual(['passed', 'passed']);
  });

  it('never shows a failing 0.8496 as 0.85', async () => {
    const report = await gate([scoring(1, 96, 113)]);
    expect(report.reasons).toEqual(['recorded scores 0.8496, below the threshold of 0.85.']);
  });

  it('judges the answer and not the true reference beside it', async () => {
    const report = await gate([
      sound(1, { answer: 'It ships by owl.', reference: sound(1).answer, ground_truth: sound(1).answer }),
    ]);
    expect([report.status, report.variants[0].score]).toEqual(['failed', 0]);
  });
});

describe('the other limits', () => {
  const mostlySound = [...many(9), flawed(10)];

  it('fails one case below min-case-score, unless it is waived', async () => {
    expect((await gate(mostlySound, { 'min-case-score': 0.6 })).reasons).toEqual([
      'recorded has 1 case below the min-case-score of 0.60: case-10 (0.50).',
    ]);
    expect((await gate(mostlySound, { 'min-case-score': 0.5 })).status).toBe('passed');
    const waived = await gate([...many(9), flawed(10, { waive: 'Known.' })], { 'min-case-score': 0.6 });
    expect([waived.status, waived.variants[0].score]).toEqual(['passed', 0.95]);
  });

  it('fails a hallucination rate above its limit, and not one at it', async () => {
    expect((await gate(mostlySound, { 'max-hallucination-rate': 0.1 })).status).toBe('passed');
    expect((await gate(mostlySound, { 'max-hallucination-rate': 0.05 })).reasons[0]).toMatch(
      /in 10% of its answers, above the max-hallucination-rate of 5%/,
    );
  });

  it('lets only gate-variants fail the job', async () => {
    expect((await gate(many(3, twoVariants), { 'gate-variants': 'good' })).status).toBe('passed');
    expect((await gate(many(3, twoVariants))).reasons).toEqual([expect.stringMatching(/^bad scores 0.50/)]);
  });

  it('reports failed but exits 0 under warn-only', async () => {
    const report = await gate([flawed(1)], { 'warn-only': true });
    expect([report.status, exitCodeOf(report)]).toEqual(['failed', 0]);
  });
});

describe('refusals', () => {
  it('score 0 on an answerable case and 1 on an unanswerable one, which the rate leaves out', async () => {
    const { variants } = await gate([sound(1), refused(2), refused(3, { answerable: false })]);
    expect(variants[0].cases.map(({ status, score }) => [status, score])).toEqual([
      ['judged', 1],
      ['refused', 0],
      ['refused', 1],
    ]);
    expect(variants[0]).toMatchObject({ refusal_rate: 0.5, hallucination_rate: 0 });
  });

  it('are left out of the mean under exclude, and held to their own limit', async () => {
    const cases = [...many(3), refused(4)];
    const within = await gate(cases, { refusals: 'exclude', 'max-refusal-rate': 0.25, 'min-case-score': 0.5 });
    expect([within.status, within.variants[0].score]).toEqual(['passed', 1]);
    expect((await gate(cases, { refusals: 'exclude', 'max-refusal-rate': 0.2 })).reasons[0]).toMatch(/refuses 25%/);
  });

  it.each([[{}], [{ threshold: 0 }], [{ refusals: 'exclude', 'max-refusal-rate': 1 }]])(
    'of every answerable question fail under %j',
    async (settings) => {
      for (const others of [[], many(20, (number) => refused(number, { answerable: false }), 3)]) {
        const report = await gate([...many(2, refused), ...others], settings);
        expect([report.status, report.reasons[0]]).toEqual(['failed', 'recorded refuses every answerable question.']);
      }
    },
  );
});

describe('errors', () => {
  async function withOutage(settings, cases = many(10), isDown = ({ query }) => /order [123] /.test(query)) {
    const repository = await project(cases);
    repository.api.intercept = (call) =>
      isDown(call) ? apiError(500, 'Boom', { headers: { 'retry-after': '0' } }) : undefined;
    return repository.evaluate(settings);
  }

  it('are neither unfaithful answers nor a pass on the rest, even under warn-only', async () => {
    const report = await withOutage({ 'warn-only': true });
    expect(report.variants[0]).toMatchObject({ errors: 3, score: 1, hallucination_rate: 0 });
    expect(report.variants[0].cases[0]).toMatchObject({
      status: 'error',
      score: null,
      error: 'The Anthropic API answered 500: Boom',
    });
    expect([report.status, exitCodeOf(report)]).toEqual(['incomplete', 3]);
  });

  it('are tolerated up to max-error-rate', async () => {
    expect((await withOutage({ 'max-error-rate': 0.3 })).status).toBe('passed');
  });

  it('never add up to a pass when nothing is scored', async () => {
    const report = await withOutage({ 'max-error-rate': 1 }, many(3));
    expect([report.status, report.reasons]).toEqual(['incomplete', ['recorded has no scored case.']]);
  });

  it('never leave a pass that rests on unanswerable cases alone', async () => {
    const report = await withOutage({ 'max-error-rate': 0.1 }, [
      sound(1),
      ...many(9, (number) => refused(number, { answerable: false }), 10),
    ]);
    expect([report.status, report.reasons]).toEqual(['incomplete', ['recorded has no scored answerable case.']]);
  });

  it('of an ungated variant do not count', async () => {
    const report = await withOutage({ 'gate-variants': 'good' }, many(2, twoVariants), ({ text }) =>
      text.includes('Gift'),
    );
    expect([report.status, report.variants[1].errors]).toEqual(['passed', 2]);
  });
});

describe('without a key', () => {
  const keyless = async (settings) => {
    const repository = await project(many(2));
    const report = await repository.evaluate({ 'anthropic-api-key': '', ...settings });
    expect(repository.api.requests).toBe(0);
    return report;
  };

  it('is bad input by default', async () => {
    await expect(keyless({})).rejects.toThrow(/no Anthropic API key/);
    await expect(keyless({ judge: 'offline', variants: 'strict' })).rejects.toThrow(
      /needs Claude to answer for strict.*init --forks".$/,
    );
  });

  it('is skipped, and says so, when that is allowed', async () => {
    const report = await keyless({ 'on-missing-key': 'skip' });
    expect([report.status, exitCodeOf(report), report.reasons[0]]).toEqual([
      'skipped',
      0,
      expect.stringContaining('This is not a pass'),
    ]);
  });

  it('names the offline judge when it stands in', async () => {
    const report = await keyless({ 'on-missing-key': 'offline' });
    expect(report).toMatchObject({
      status: 'passed',
      judge: { kind: 'offline', model: null },
      cautions: [expect.stringContaining('stood in')],
    });
  });

  it('is skipped at best when a gated variant needs Claude to answer', async () => {
    const settings = { 'on-missing-key': 'offline', variants: 'recorded, strict' };
    const report = await keyless(settings);
    expect([report.status, report.variants.map(({ ran }) => ran)]).toEqual(['skipped', [true, false]]);
    expect((await keyless({ ...settings, 'gate-variants': 'recorded' })).status).toBe('passed');
  });
});

it('breaks scores down by tag, and runs only the tags asked for', async () => {
  const cases = [sound(1, { tags: ['billing'] }), flawed(2, { tags: ['billing'], difficulty: 'hard' }), sound(3)];
  expect((await gate(cases)).variants[0].tags).toEqual([
    { tag: 'billing', cases: 2, score: 0.75, hallucination_rate: 0.5 },
    { tag: 'hard', cases: 1, score: 0.5, hallucination_rate: 1 },
  ]);
  expect((await gate(cases, { tags: 'hard' })).cases.map(({ id }) => id)).toEqual(['case-2']);
});
