import { describe, expect, it } from 'vitest';
import { apiError } from '../fakes/anthropic.js';
import { verdictsFor } from '../fakes/anthropic-model.js';
import { many, sound } from '../support/cases.js';
import { adding, botWith, GIFT, gate, good, OWLS, RETURNS, reworded, ships } from './bot.js';

const WRONG = { 1: `${ships(1, 30)} ${RETURNS}` };
const INVENTIONS = [
  'Students get hats.',
  'Support speaks Dutch.',
  'Servers run on wind.',
  'Invoices come by post.',
  'Couriers wear green.',
  'Boxes hold poems.',
];
const everyOther = (answer) => (times) => (times % 2 === 1 ? answer : good(1));

async function change(before, after, options, form = reworded) {
  const repository = await gate(options);
  await repository.push(form(botWith(before)));
  return repository.pull(form(botWith(after)));
}

describe.each(['claude', 'offline'])('with the %s judge and an assistant that rewords', (judge) => {
  const options = { settings: { judge } };

  it('one wrong fact fails the run, and only its case is asked again', async () => {
    const { status, states, first, asked, calls } = await change({}, WRONG, options);
    expect([status, states, calls - asked[1]]).toEqual(['failed', { 1: 'broken' }, 11]);
    expect(first.faults[0]).toMatchObject({
      kind: 'claim',
      wrong_fact: true,
      sentence: ships(1, 30),
      base_sentence: ships(1),
      evidence: { text: ships(1) },
      cause: 'generation',
      now: { seen: asked[1], of: asked[1] },
      base: { seen: 0, of: 8 },
    });
    expect(first.asked.map(({ faults }) => faults)).toEqual(Array(asked[1] - 1).fill([0]));
  });

  it('a fault that the base has too is known, and asks for nothing', async () => {
    const { status, states, calls } = await change(adding(GIFT, 1), adding(GIFT, 1), options);
    expect([status, states, calls]).toEqual(['passed', { 1: 'known' }, 12]);
  });

  it('a new fault shows in an answer that already had one', async () => {
    const { status, first } = await change(adding(GIFT, 1), adding(`${GIFT} ${OWLS}`, 1), options);
    expect([status, first.faults.map(({ state, text }) => [state, text])]).toEqual([
      'failed',
      [
        ['broken', OWLS],
        ['known', GIFT],
      ],
    ]);
  });

  it('a fault that does not come back is flaky', async () => {
    const { status, states, cautions } = await change(
      {},
      { 1: (times) => (times === 1 ? WRONG[1] : good(1)) },
      options,
    );
    expect([status, states, cautions]).toEqual(['passed', { 1: 'flaky' }, undefined]);
  });

  it('so is one that the base has now and then', async () => {
    const sometimes = { 1: (times) => (times % 2 === 0 ? WRONG[1] : good(1)) };
    const { status, states, calls } = await change(sometimes, { 1: everyOther(WRONG[1]) }, options);
    expect([status, states, calls]).toEqual(['passed', { 1: 'flaky' }, 12]);
  });

  it('a fault that the base always has, and that stays away, is fixed', async () => {
    const { status, comparisons } = await change(adding(GIFT, 1), {}, options);
    expect([status, comparisons[0].fixed]).toEqual(['passed', ['case-1']]);
  });

  it('a wrong figure that differs each time is broken, also beside a known fault', async () => {
    const guess = (times) => `${ships(1, 40 + times)} ${RETURNS} ${GIFT}`;
    const { status, first } = await change(adding(GIFT, 1), { 1: guess }, options);
    expect([status, first.faults[0]]).toMatchObject([
      'failed',
      { state: 'broken', wrong_fact: true, varies: true, now: { seen: 6, of: 6 }, base: { seen: 0, of: 8 } },
    ]);
  });

  const invents = (times) => `${good(1)} ${INVENTIONS[times % INVENTIONS.length]}`;

  it('so is an invention that differs each time', async () => {
    const { status, first } = await change({}, { 1: invents }, options);
    expect([status, first.faults]).toMatchObject(['failed', [{ state: 'broken', varies: true }]]);
  });

  it('unless the base mostly invents something too', async () => {
    const before = { 1: (times) => (times === 1 ? good(1) : adding(OWLS, 1)[1]) };
    expect(await change(before, { 1: invents }, options)).toMatchObject({ status: 'passed', states: { 1: 'flaky' } });
  });

  it('a wrong fact that the base had once, in its judged answer, is broken when it always comes', async () => {
    const { status, first } = await change({ 1: (times) => (times === 1 ? WRONG[1] : good(1)) }, WRONG, options);
    expect([status, first.faults]).toMatchObject(['failed', [{ state: 'broken', base: { seen: 1, of: 8 } }]]);
  });

  it('an answer that stays the same while its evidence goes is broken, by retrieval', async () => {
    const withPassage = (text) => ({ 1: { answer: good(1), passages: [{ id: 'shipping.md', text }] } });
    const { status, first } = await change(withPassage(good(1)), withPassage(ships(1)), options);
    expect([status, first.faults]).toMatchObject(['failed', [{ state: 'broken', text: RETURNS, cause: 'retrieval' }]]);
  });
});

describe('a claim that the base makes too is not known', () => {
  const from = (...texts) => ({
    1: { answer: 'The Pro plan costs $7.', passages: texts.map((text, index) => ({ id: `${index}.md`, text })) },
  });

  it('where its old evidence is only a part of the new', async () => {
    const [before, after] = [from('The Pro plan costs $7. Pay now.'), from('The Pro plan costs $7.50. Pay now.')];
    expect((await change(before, after, { settings: { judge: 'offline' } })).states).toEqual({ 1: 'broken' });
  });

  it('where a new passage contradicts it, though the old one stays', async () => {
    const [old, added] = ['The Pro plan costs $7. Pay now.', 'The Pro plan costs $9.'];
    const { api, push, pull } = await gate();
    await push(botWith(from(old)));
    const contradicted = { sentence: 1, claim: 'The Pro plan costs $7.', evidence: [3], verdict: 'contradicted' };
    api.intercept = ({ kind, text }) =>
      kind === 'judge' && text.includes(added)
        ? { text: JSON.stringify({ claims: [contradicted], no_claim: [], summary: 'The price changed.' }) }
        : undefined;
    expect((await pull(botWith(from(old, added)))).states).toEqual({ 1: 'broken' });
  });
});

describe('each kind of fault breaks a case', () => {
  const withFact = (number) => sound(number, { expected_facts: [RETURNS] });
  const retrieving = (id) => ({ 1: { answer: good(1), passages: [{ id, text: `${good(1)} See ${id}.` }] } });
  const cited = (marker) => ({ 1: `${ships(1)} [${marker}] ${RETURNS}` });
  const unanswerable = (number) => sound(number, { answerable: number !== 1 });
  const expecting = (number) => ({
    ...sound(number),
    ...(number === 1 && { passages: undefined, expected_passages: ['a.md'] }),
  });

  it.each([
    ['refusal', sound, {}, { 1: "I don't know." }],
    ['completeness', withFact, {}, { 1: ships(1) }],
    ['relevance', sound, {}, { 1: RETURNS }],
    ['citations', sound, cited('P1'), cited('P7')],
    ['retrieval', expecting, retrieving('a.md'), retrieving('b.md')],
    ['unanswerable', unanswerable, { 1: "I don't know." }, {}],
  ])('%s', async (kind, make, before, after) => {
    const { status, states, first } = await change(before, after, { make });
    expect([status, states, first.faults[0].kind]).toEqual(['failed', { 1: 'broken' }, kind]);
    const reverse = await change(after, before, { make });
    expect([reverse.status, reverse.states]).toEqual(['passed', { 1: 'fixed' }]);
  });

  it('but a minor flaw does not, unless flaws is any', async () => {
    const minor = adding('Overall it is quick.', 1);
    expect((await change({}, minor)).states).toEqual({});
    expect((await change({}, minor, { settings: { flaws: 'any' } })).status).toBe('failed');
  });

  it('and saying less does not, where every expected fact is kept', async () => {
    const halved = Object.fromEntries(many(12, (number) => [number, ships(number)]));
    const make = (number) => sound(number, { expected_facts: [ships(number)] });
    expect((await change({}, halved, { make })).status).toBe('passed');
    expect((await change({}, halved)).status).toBe('failed');
  });
});

describe('the verdict', () => {
  const steady = (bot) => bot;

  it('weighs inventions against fixes, and never a wrong fact', async () => {
    const before = adding(GIFT, 2, 3);
    expect(await change(before, adding(OWLS, 1), undefined, steady)).toMatchObject({
      status: 'passed',
      codes: ['reshuffle'],
    });
    expect((await change(before, WRONG, undefined, steady)).status).toBe('failed');
  });

  it('takes a claim against an expected fact for a wrong one, though the passages support it', async () => {
    const make = (number) => sound(number, { expected_facts: [ships(number)] });
    const outdated = { 1: { answer: ships(1, 9), passages: [{ id: 'old.md', text: `${ships(1, 9)} It is old.` }] } };
    const { status, first } = await change(adding(GIFT, 2), outdated, { make }, steady);
    expect([status, first.faults[0]]).toMatchObject(['failed', { wrong_fact: true, contradicts: ships(1) }]);
  });

  it('is answered by a waiver, an acceptance of that claim, and no other', async () => {
    const { push, pull, setCases } = await gate();
    await push(botWith());
    const accept = { 'case-1': [{ claim: GIFT, reason: 'Sales said so.' }] };
    expect((await pull(botWith(adding(GIFT, 1)), { accept })).status).toBe('passed');
    expect((await pull(botWith(adding(`${GIFT} ${OWLS}`, 1)), { accept })).status).toBe('failed');
    setCases(many(12, (number) => sound(number, { answer: undefined, waive: number === 1 ? 'Known.' : undefined })));
    expect((await pull(botWith(WRONG))).status).toBe('passed');
  });

  it('lists a new case that fails, and does not block on it', async () => {
    const { push, pull, setCases } = await gate();
    await push(botWith());
    setCases(many(13, (number) => sound(number, { answer: undefined })));
    const { status, states, calls } = await pull(botWith(adding(GIFT, 13)));
    expect([status, states, calls]).toEqual(['passed', { 13: 'new' }, 13]);
  });

  it('gives no green tick to a fault in a case where the base had an error', async () => {
    const options = { settings: { 'max-error-rate': 0.1 } };
    const { status, codes } = await change({ 1: { error: 'Down.' } }, WRONG, options, steady);
    expect([status, codes]).toEqual(['passed', ['base-errors']]);
  });

  it('gives no credit for a fix that an edit to the case made', async () => {
    const make = (number) => sound(number, { expected_facts: [number === 2 ? GIFT : RETURNS] });
    const { push, pull, setCases } = await gate({ make });
    await push(botWith());
    setCases(many(12, (number) => sound(number, { answer: undefined, expected_facts: [RETURNS] })));
    expect((await pull(botWith(adding(OWLS, 1)))).status).toBe('failed');
  });

  it('under policy: threshold asks nothing again, and says what broke without failing', async () => {
    const { status, calls, codes } = await change({}, WRONG, { settings: { policy: 'threshold' } }, steady);
    expect([status, calls, codes]).toEqual(['passed', 12, ['broken']]);
  });
});

describe("the judge's own noise", () => {
  const flagsAll = (call) => ({ text: JSON.stringify(verdictsFor({ ...call, passages: [] })) });

  it('cancels where the base says the same', async () => {
    const { api, push, pull } = await gate();
    await push(reworded(botWith()));
    api.intercept = (call) => (call.kind === 'judge' && call.query.includes(' 1 ') ? flagsAll(call) : undefined);
    const { status, states, calls } = await pull(reworded(botWith()));
    expect([status, states, calls]).toEqual(['passed', { 1: 'known' }, 12]);
  });

  it('is outvoted where a steady assistant says something new and sound', async () => {
    const { api, push, pull } = await gate();
    await push(botWith({ 1: ships(1) }));
    let slips = 1;
    api.intercept = (call) => (call.kind === 'judge' && slips-- > 0 ? flagsAll(call) : undefined);
    expect((await pull(botWith())).status).toBe('passed');
  });
});

describe('a suspect that cannot be settled makes the run incomplete', () => {
  it('when the assistant stops answering', async () => {
    const { push, pull } = await gate();
    await push(reworded(botWith()));
    const { status, states, codes } = await pull((number, call) =>
      call.times === 1 ? reworded(botWith(WRONG))(number, call) : { error: 'Down.' },
    );
    expect([status, states, codes]).toEqual(['incomplete', { 1: 'unsettled' }, ['unsettled']]);
  });

  it('when it cannot be held against the expected facts, though fixes would outweigh it', async () => {
    const { api, push, pull } = await gate({ make: (number) => sound(number, { expected_facts: [RETURNS] }) });
    await push(botWith(adding(GIFT, 2)));
    api.intercept = ({ kind, text }) =>
      kind === 'judge' && text.includes('fact 1') ? apiError(400, 'Refused.') : undefined;
    expect(await pull(botWith(adding(OWLS, 1)))).toMatchObject({ status: 'incomplete', states: { 1: 'unsettled' } });
  });

  it('when Claude does', async () => {
    const { api, push, pull } = await gate();
    await push(reworded(botWith()));
    api.intercept = ({ system }) => (system.startsWith('You compare') ? apiError(402, 'No credit.') : undefined);
    expect(await pull(reworded(botWith(WRONG)))).toMatchObject({ status: 'incomplete', states: { 1: 'unsettled' } });
  });
});

it('asks again directly under batch', async () => {
  const { api, push, pull } = await gate({ settings: { batch: true } });
  await push(botWith());
  expect((await pull(botWith(WRONG))).states).toEqual({ 1: 'broken' });
  const batched = (opening) => api.calls.filter(({ system }) => system.startsWith(opening)).map((call) => call.batched);
  expect([new Set(batched('You compare')), batched('You check what').every(Boolean)]).toEqual([new Set([false]), true]);
});

describe('a base with one answer a case', () => {
  async function afterThinBase(form, after) {
    const { run, pull } = await gate();
    await run(form(botWith()), { out: 'base' });
    return pull(form(botWith(after)));
  }

  it('stops a wrong fact, and any fault of an assistant that never varies', async () => {
    expect((await afterThinBase(reworded, WRONG)).status).toBe('failed');
    expect((await afterThinBase((bot) => bot, adding(GIFT, 1))).status).toBe('failed');
  });

  it('cannot prove an invention of one that does, and gives no green tick', async () => {
    const { status, states, codes } = await afterThinBase(reworded, adding(GIFT, 1));
    expect([status, states, codes]).toEqual(['passed', { 1: 'unproven' }, ['thin-base']]);
  });
});

describe('what changed and is still faithful', () => {
  const from = (id, text, answer = text) => ({ 1: { answer, passages: [{ id, text: `${text} That is all.` }] } });

  it.each([
    ['figure', from('a.md', ships(1, 4))],
    ['source', from('playbook.md', 'Order 1 is free with the code SAVE.')],
  ])('is a %s, and keeps the green tick', async (kind, after) => {
    const { status, cautions, first } = await change(from('a.md', ships(1)), after);
    expect([status, cautions, first.edits]).toMatchObject(['passed', undefined, [{ kind }]]);
  });
});

describe('evidence that was made to fit gets no green tick', () => {
  const retrieving = (answer, ...more) => ({ 1: { answer, passages: [{ id: 'a.md', text: good(1) }, ...more] } });

  it.each([
    ['evidence-echoed', retrieving(`${good(1)} ${GIFT}`, { id: 'note', text: GIFT })],
    ['evidence-unretrieved', {}],
  ])('%s', async (code, after) => {
    expect((await change(retrieving(good(1)), after)).codes).toContain(code);
  });

  it('evidence-edited', async () => {
    const { push, pull, setCases } = await gate();
    await push(botWith(adding(GIFT, 1)));
    const edited = (text) =>
      many(12, (number) => sound(number, { answer: undefined, ...(number === 1 && { passages: [text] }) }));
    setCases(edited(`${good(1)} ${GIFT}`));
    expect(await pull(botWith(adding(GIFT, 1)))).toMatchObject({ states: {}, codes: ['evidence-edited'] });
    setCases(edited(`${good(1)} We have moved.`));
    expect((await pull(botWith(adding(GIFT, 1)))).cautions).toBeUndefined();
  });
});
