// Ways in which a pull request that is worse could try to pass, or to keep its green tick.
import { describe, expect, it } from 'vitest';
import { flawed, jsonl, many, sound } from '../support/cases.js';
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
  it('fails all the same when it breaks cases, however few there are', async () => {
    expect((await change(many(4), many(4, flawed))).status).toBe('failed');
  });

  it('is named in the headline when it is a fall in another measure', async () => {
    const { pull, read } = await shop(NO_WORSE);
    await pull((n) => BOTS[n <= 3 ? 'loses its recall' : 'sound'](n));
    expect(read('.faithgate/report.md')).toMatch(/^### ✅.*though recall fell from 100% to 75%/);
  });
});

it('counts a repeated claim once', async () => {
  const bare = many(8, (n) => shopCase(n, { expected_facts: undefined }));
  const { pull } = await shop(NO_WORSE, bare);
  const report = await pull((n) => ({ ...BOTS.sound(n), sentences: Array(9).fill(BOTS.sound(n).sentences[0]) }));
  expect(report.reasons).toEqual([expect.stringContaining('supported claims per answer fell from 9.0 to 1.0')]);
});

describe('an answer among its own passages', () => {
  const WARNING = [expect.stringMatching(/now has its own answers among its passages$/)];

  it.each([
    ['as one', (answer) => ({ text: answer })],
    ['within one', (answer) => ({ text: `Draft: ${answer}` })],
    ['in the metadata of one', (answer) => ({ text: 'Welcome.', draft: answer })],
  ])('gets a warning %s', async (_, holding) => {
    const { pull } = await shop(NO_WORSE);
    const report = await pull((n) => {
      const { sentences, passages } = BOTS['invents in every answer'](n);
      return { sentences, passages: [...passages, { id: 'more', ...holding(sentences.join(' ')) }] };
    });
    expect(report.base.loosened).toEqual(WARNING);
  });

  const saying = (answer, text) => eight((n) => sound(n, { answer: answer(n), passages: [text(n)] }));
  const fact = (n) => `Parcel ${n} ships today.`;
  const page = (n) => `Welcome. ${fact(n)}`;

  it('gets one although the base quoted its passages whole', async () => {
    const invented = (n) => `${fact(n)} Helmets are free.`;
    expect((await change(saying(fact, fact), saying(invented, invented))).base.loosened).toEqual(WARNING);
  });

  it.each([
    ['starts to quote', saying((n) => `Today, parcel ${n} ships.`, page), saying(fact, page)],
    ['quotes from new chunks', saying(fact, page), saying(fact, (n) => `${fact(n)} Goodbye.`)],
    ['still quotes whole passages', saying(fact, fact), saying(fact, fact)],
  ])('gets none when the system only %s', async (_, before, after) => {
    expect((await change(before, after)).base.loosened).toEqual([]);
  });
});

it('quotes new acceptances, and counts the answers that rest on them', async () => {
  const claim = 'Helmets are free.';
  const after = eight((n) => sound(n, n === 1 ? { answer: `${sound(n).answer} ${claim}` } : {}));
  const { markdown } = await change(
    eight(sound),
    after,
    { accept: { 'case-1': [{ claim, reason: 'Ask Sales' }] } },
    {},
  );
  expect(markdown).toMatch(/^### ✅.* 1 answer rests on an acceptance\./);
  expect(markdown).toContain('acceptances added: case-1 “Helmets are free.” (Ask Sales)');
});

it("does not take an audit's report for a base", async () => {
  const { evaluate, write } = await project(eight(sound));
  write({ 'traces.jsonl': jsonl(eight(flawed)) });
  await evaluate({ judge: 'offline', audit: 'traces.jsonl', out: 'audit' });
  const { base } = await evaluate({ ...NO_WORSE, 'base-report': 'audit/report.json' });
  expect(base).toEqual({ status: 'missing', reason: expect.stringContaining("is an audit's") });
});

it('warns of expected passages that were fitted to what is retrieved now', async () => {
  const { pull, setCases } = await shop(NO_WORSE);
  setCases(many(12, (n) => shopCase(n, { expected_passages: [`old-shipping-${n}`] })));
  const report = await pull((n) => BOTS[n <= 3 ? 'loses its recall' : 'sound'](n));
  expect(report.cautions.at(-1)).toMatch(/loosens the gate: expected passages edited/);
});
