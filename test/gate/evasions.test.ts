// Ways in which a pull request that is worse could try to pass, or to keep its green tick.
import { describe, expect, it } from 'vitest';
import { flawed, many, sound } from '../support/cases.js';
import { project } from '../support/project.js';
import { BOTS, shop, shopCase } from '../support/shop.js';

const NO_WORSE = { policy: 'no-worse', judge: 'offline', threshold: 0 };

async function change(before, after, settings = {}, baseSettings = settings) {
  const { evaluate, setCases, read } = await project(before);
  await evaluate({ ...NO_WORSE, ...baseSettings, out: 'base' });
  setCases(after);
  const report = await evaluate({ ...NO_WORSE, ...settings, 'base-report': 'base/report.json' });
  return { ...report, markdown: read('.faithgate/report.md') };
}

const answeredBy =
  (makers) =>
  (n, { answer, ...rest } = sound(n)) => ({
    ...rest,
    answers: Object.fromEntries(Object.entries(makers).map(([name, make]) => [name, make(n).answer])),
  });
const eight = (make) => many(8, (n) => make(n));

describe('a new name', () => {
  const renumbered = (make) => eight((n) => make(n, { id: `new-${n}` }));

  it('does not take cases out of the comparison', async () => {
    expect(await change(eight(sound), renumbered(flawed))).toMatchObject({
      status: 'failed',
      base: { added: [], removed: [], changes: ['8 cases renamed'] },
    });
  });

  it('does not take a variant out of it, even beside one that is still compared', async () => {
    const report = await change(
      eight(answeredBy({ kept: sound, old: sound })),
      eight(answeredBy({ kept: sound, fresh: flawed })),
    );
    expect(report.reasons[0]).toMatch(/^fresh is worse than on the base/);
    expect(report.base).toMatchObject({ loosened: [], changes: ['old renamed to fresh'] });
  });

  it('keeps the green tick when nothing else changed', async () => {
    expect((await change(eight(sound), renumbered(sound))).markdown).toMatch(/^### ✅/);
  });

  it('is not guessed when several variants went, which costs the green tick under either policy', async () => {
    const [before, after] = [answeredBy({ a: sound, b: sound }), answeredBy({ c: flawed, d: flawed })];
    const report = await change(eight(before), eight(after), { policy: 'threshold' });
    expect(report.cautions).toEqual(['This change loosens the gate: a is no longer gated; b is no longer gated.']);
  });
});

it('shows a loosened gate when another judge makes the base unfit to compare with', async () => {
  const now = { policy: 'threshold', judge: 'claude', 'judge-model': 'claude-haiku-4-5' };
  const report = await change(eight(sound), eight(flawed), now, { judge: 'claude' });
  expect(report.base.status).toBe('missing');
  expect(report.cautions).toEqual([expect.stringContaining('policy from no-worse to threshold')]);
});

describe('errors that max-error-rate allows', () => {
  const failing = (most) => many(20, (n) => sound(n, n <= most ? { answer: undefined, error: 'It crashed.' } : {}));
  const settings = { 'max-error-rate': 0.5 };

  it('cost the green tick when there are significantly more than on the base', async () => {
    expect((await change(failing(0), failing(8), settings)).cautions).toEqual([
      'recorded has no verdict for 8 cases that had one on the base: case-1, case-2, case-3 and 5 more.',
    ]);
  });

  it('do not when the base had about as many', async () => {
    expect((await change(failing(7), failing(8), settings)).markdown).toMatch(/^### ✅/);
  });
});

describe('a change that is not significant', () => {
  it('has no green tick when there are too few cases for anything to be', async () => {
    expect((await change(many(4), many(4, flawed))).cautions).toEqual([
      'recorded did worse than on the base in 4 of 4 cases, which are too few to test.',
    ]);
  });

  it('is counted in the headline', async () => {
    const after = eight((n) => (n <= 3 ? flawed(n) : sound(n)));
    expect((await change(eight(sound), after)).markdown).toMatch(/^### ✅.*though 3 answers are newly flawed/);
  });
});

it('counts a repeated claim once', async () => {
  const bare = many(8, (n) => shopCase(n, { expected_facts: undefined }));
  const { pull } = await shop(NO_WORSE, bare);
  const report = await pull((n) => ({ ...BOTS.sound(n), sentences: Array(9).fill(BOTS.sound(n).sentences[0]) }));
  expect(report.reasons).toEqual([expect.stringContaining('supported claims per answer fell from 9.0 to 1.0')]);
});

it('warns of a pipeline that returns its answer as a passage', async () => {
  const { pull } = await shop(NO_WORSE);
  const report = await pull((n) => {
    const { sentences, passages } = BOTS['invents in every answer'](n);
    return { sentences, passages: [...passages, { id: 'more', text: sentences.join(' ') }] };
  });
  expect(report.base.loosened).toEqual(['bot now has its own answers among its passages']);
});

it('warns of expected passages that were fitted to what is retrieved now', async () => {
  const { pull, setCases } = await shop(NO_WORSE);
  setCases(many(12, (n) => shopCase(n, { expected_passages: [`old-shipping-${n}`] })));
  const report = await pull((n) => BOTS[n <= 3 ? 'loses its recall' : 'sound'](n));
  expect(report.cautions.at(-1)).toMatch(/loosens the gate: expected passages edited/);
});
