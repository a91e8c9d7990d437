import { describe, expect, it } from 'vitest';
import { many, sound } from '../support/cases.js';
import { project } from '../support/project.js';
import { adding, botWith, GIFT, gate, good, RETURNS, reworded, ships } from './bot.js';

describe('a base run', () => {
  it('keeps eight answers of an assistant that varies, and judges one', async () => {
    const { push, api } = await gate();
    const { calls, first } = await push(reworded(botWith()));
    expect([calls, first.kept.length, api.calls.filter(({ kind }) => kind === 'judge').length]).toEqual([96, 7, 12]);
  });

  it('asks a steady one twice, and all its cases eight times once any varies', async () => {
    const { push } = await gate();
    expect((await push(botWith())).calls).toBe(24);
    const { variants } = await push(botWith({ 1: (times) => `Hello ${times}. ${good(1)}` }));
    expect(variants[0].cases.map(({ kept }) => kept.length)).toEqual(Array(12).fill(7));
  });

  it('reuses what still holds, the newest first, and asks afresh for an edited question', async () => {
    const { push, setCases } = await gate();
    const before = await push(reworded(botWith()));
    const after = await push(reworded(botWith()));
    expect([after.calls, after.first.kept[0].answer, after.first.kept.length]).toEqual([12, before.first.answer, 7]);
    setCases(
      many(12, (number) => sound(number, { answer: undefined, ...(number === 1 && { query: 'And order 1?' }) })),
    );
    expect(await push(reworded(botWith()))).toMatchObject({ calls: 19, asked: { 1: 8 } });
  });

  it('says what a merge broke without failing, and the fault is known from then on', async () => {
    const { push, pull } = await gate();
    await push(reworded(botWith()));
    const broken = reworded(botWith(adding(GIFT, 1)));
    expect(await push(broken)).toMatchObject({ status: 'passed', codes: ['broken'] });
    expect((await pull(broken)).states).toEqual({ 1: 'known' });
  });

  it.each([
    ['always', adding(GIFT, 1)],
    ['in all but its judged answer', { 1: (times) => (times === 1 ? good(1) : adding(GIFT, 1)[1]) }],
  ])('protects a merged fix of a fault that the base had %s', async (when, before) => {
    const { push, pull } = await gate();
    await push(reworded(botWith(adding(GIFT, 1))));
    await push(reworded(botWith(before)));
    await push(reworded(botWith()));
    expect((await pull(reworded(botWith(adding(GIFT, 1))))).status, when).toBe('failed');
  });

  it('drops the answers from before an expected fact changed, which would excuse losing it', async () => {
    const expecting = (days) => (number) =>
      sound(number, { answer: undefined, expected_facts: [ships(number, number === 1 ? days : 3)] });
    const saying = (answer, days) =>
      reworded(botWith({ 1: { answer, passages: [{ id: 'a.md', text: `${ships(1, days)} ${RETURNS} Ask us.` }] } }));
    const { push, pull, setCases } = await gate({ make: expecting(3) });
    await push(saying(ships(1), 3));
    setCases(many(12, expecting(9)));
    await push(saying(ships(1, 9), 9));
    expect((await pull(saying(ships(1), 3))).states).toEqual({ 1: 'broken' });
  });

  it('is counted by a dry run, less what is kept already', async () => {
    const { push } = await gate();
    const estimate = async () => (await push(botWith(), { 'dry-run': true })).estimate.answers;
    expect(await estimate()).toBe(96);
    await push(reworded(botWith()));
    expect(await estimate()).toBe(12);
  });
});

it("keeps a prompt's answers until the prompt changes, and blames the change", async () => {
  const { api, evaluate } = await project(many(12, (number) => sound(number, { answer: undefined })));
  let serial = 0;
  api.intercept = ({ kind, text }) => {
    const number = /order (\d+)/.exec(text)?.[1];
    const invention = text.includes('Be generous') && number === '1' ? ` ${GIFT}` : '';
    return kind === 'answer' ? { text: `Hello ${serial++}. ${good(number)}${invention}` } : undefined;
  };
  const run = (prompt, more) =>
    evaluate({
      variants: [{ name: 'p', prompt: `${prompt} {{context}} {{query}}` }],
      'base-report': 'base/report.json',
      ...more,
    });
  const push = () => run('Be brief.', { 'as-base': true, out: 'base' });
  await push();
  expect([serial, (await push()).usage.requests]).toEqual([96, 0]);
  expect((await run('Be generous.')).comparisons[0].broken).toEqual(['case-1']);
});

describe('shards', () => {
  async function sharded(bot, { run, evaluate }, settings, mergeSettings) {
    for (const index of [1, 2]) await run(bot, { shard: `${index}/2`, out: `shards/${index}`, ...settings });
    return evaluate({ merge: 'shards', ...mergeSettings });
  }
  const base = { 'base-report': 'base/report.json' };
  const broken = reworded(botWith(adding(GIFT, 1)));

  it('keep answers and ask again, and the merge decides', async () => {
    const repository = await gate();
    await sharded(reworded(botWith()), repository, { 'as-base': true }, { 'as-base': true, out: 'base' });
    const { status, variants } = await sharded(broken, repository, base, base);
    expect([status, variants[0].cases[0].faults[0].base]).toEqual(['failed', { seen: 0, of: 8 }]);
  });

  it('that were given the base leave a merge without it incomplete', async () => {
    const repository = await gate();
    await repository.push(botWith());
    const { status, notices } = await sharded(broken, repository, base, {});
    expect([status, notices.map(({ code }) => code)]).toEqual(['incomplete', expect.arrayContaining(['no-base'])]);
  });

  it('that were not given the base are held against it as recorded answers are', async () => {
    const repository = await gate();
    await repository.push(botWith());
    const { status, notices } = await sharded(botWith(adding(GIFT, 1)), repository, {}, base);
    expect([status, notices.map(({ code }) => code)]).toEqual(['failed', ['policy', 'not-asked-again']]);
  });
});
