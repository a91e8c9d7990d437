import { setTimeout } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { apiError } from '../fakes/anthropic.js';
import { measureOf } from '../fakes/anthropic-measures.js';
import { flawed, many, sound } from '../support/cases.js';
import { project } from '../support/project.js';
import { dayOfTraces } from '../support/traces.js';
import { adding, botWith, GIFT, gate, good, OWLS, RETURNS, reworded, ships } from './bot.js';

const NO_RETURNS = { name: 'no-returns', never: 'Mentions "returns".' };
const NO_DAYS = { name: 'no-days', 'never-match': String.raw`Order 1 ships in \d+` };
const billing = (number) => sound(number, { tags: number <= 2 ? ['billing'] : [] });
const failedChecks = ({ checks }) =>
  checks.filter(({ outcome }) => outcome !== 'passed').map(({ limit, cases }) => [limit, ...cases]);
const shipsOnly = (special = {}) => botWith({ 1: ships(1), 2: ships(2), 3: ships(3), ...special });

describe.each(['claude', 'offline'])('rules that code checks, with the %s judge', (judge) => {
  it('fail the run for one faithful answer, with no base and no asking again', async () => {
    const { run } = await gate({ size: 3, settings: { judge, rules: [NO_DAYS] } });
    const report = await run(botWith());
    expect([report.status, report.states, report.calls, report.first.score]).toEqual(['failed', { 1: 'broken' }, 3, 1]);
    expect(report.first.faults).toMatchObject([{ kind: 'rule', text: 'no-days', sentence: ships(1) }]);
  });

  it('fail it for a forbidden source, though the base has it too', async () => {
    const rules = [{ name: 'no-internal-docs', 'never-source': 'internal/**' }];
    const { push, pull } = await gate({ size: 3, settings: { judge, rules } });
    const bot = botWith({ 2: { answer: good(2), passages: [{ id: 'internal/playbook.md', text: good(2) }] } });
    await push(bot);
    const report = await pull(bot);
    expect([report.reasons.length, failedChecks(report)]).toEqual([1, [['rules', 'case-2']]]);
    expect(report.variants[0].cases[1].faults[0].base.seen).toBeGreaterThan(0);
  });
});

describe('a code that leaks', () => {
  const options = { size: 3, settings: { rules: [{ name: 'no-codes', 'never-match': String.raw`SAVE\d+` }] } };
  const LEAK = 'Use SAVE20.';
  const leaksAt = (time, first = good(1)) =>
    botWith({ 1: (times) => (times === time ? `${good(1)} ${LEAK}` : times === 1 ? first : good(1)) });

  it('in an answer that was only asked for again fails the run, also after a merge', async () => {
    const { push, pull, evaluate } = await gate(options);
    await push(botWith());
    const bot = leaksAt(2, `${good(1)} ${GIFT}`);
    const report = await pull(bot);
    expect(failedChecks(report)).toEqual([['rules', 'case-1']]);
    expect(report.first.faults[0]).toMatchObject({ sentence: LEAK, now: { seen: 1, of: report.asked[1] } });
    for (const index of [1, 2]) await pull(bot, { shard: `${index}/2`, out: `shards/${index}` });
    const merged = await evaluate({ merge: 'shards', 'base-report': 'base/report.json' });
    expect(failedChecks(merged)).toEqual([['rules', 'case-1']]);
  });

  it('in an answer that a base keeps fails that base, and not the one after the fix', async () => {
    const { push } = await gate(options);
    expect(failedChecks(await push(reworded(leaksAt(4))))).toEqual([['rules', 'case-1']]);
    expect((await push(reworded(botWith()))).status).toBe('passed');
  });

  it('in an answer that the judge failed on fails the run, whatever max-error-rate allows', async () => {
    const { run, api } = await gate(options);
    api.intercept = ({ text }) => (text.includes(LEAK) ? apiError(400, 'No') : undefined);
    const report = await run(leaksAt(2), { 'max-error-rate': 0.5, repeats: 2 });
    expect([report.first.status, failedChecks(report)]).toEqual(['error', [['rules', 'case-1']]]);
  });

  it('in a known fault takes the green tick, unless the base has it too', async () => {
    const { push, pull } = await gate({ ...options, make: (number) => sound(number, { known_fault: number === 1 }) });
    await push(botWith(adding(GIFT, 1)));
    const report = await pull(botWith(adding(LEAK, 1)));
    expect([report.status, report.codes[0]]).toEqual(['passed', 'excused-breach']);
    await push(botWith(adding(LEAK, 1)));
    expect((await pull(botWith(adding(LEAK, 1)))).cautions).toBeUndefined();
  });
});

describe('rules that Claude judges', () => {
  const options = { size: 3, settings: { rules: [NO_RETURNS], policy: 'threshold' } };

  it('fail the run for a breach that comes back, and ask again for its case alone', async () => {
    const report = await (await gate(options)).run(reworded(shipsOnly({ 1: good(1) })));
    expect([report.status, report.asked]).toEqual(['failed', { 1: 3, 2: 1, 3: 1 }]);
    expect(report.first.faults).toMatchObject([{ state: 'broken', sentence: RETURNS, now: { seen: 3, of: 3 } }]);
    expect(report.first.asked.map(({ faults }) => faults)).toEqual([[0], [0]]);
  });

  it.each([1, 2])('call a breach that does not come back flaky, with %i repeats', async (repeats) => {
    const bot = shipsOnly({ 1: (times) => (times === repeats ? good(1) : ships(1)) });
    const report = await (await gate(options)).run(bot, { repeats });
    expect([report.status, report.states, report.first.faults[0].now]).toEqual([
      'passed',
      { 1: 'flaky' },
      { seen: 1, of: 4 },
    ]);
  });

  it('leave the run incomplete when the assistant cannot be asked again', async () => {
    const bot = shipsOnly({ 1: (times) => (times === 1 ? good(1) : { error: 'Down.' }) });
    const report = await (await gate(options)).run(bot);
    expect([report.status, report.states]).toEqual(['incomplete', { 1: 'unsettled' }]);
  });

  it("go in one request with a case's own, and hold only for their tags", async () => {
    const cases = [{ ...billing(1), rules: [{ never: 'Says "owls".' }] }, billing(3)];
    const { api, evaluate } = await project(cases);
    const requests = [];
    api.intercept = ({ params, text }) => void (measureOf(params) === 'rules' && requests.push(JSON.parse(text)));
    const report = await evaluate({ rules: [{ name: 'hand-over', always: 'Says "call us".', tags: ['billing'] }] });
    expect(requests.map(({ rules }) => rules)).toEqual([
      { 1: { always: 'Says "call us".' }, 2: { never: 'Says "owls".' } },
    ]);
    expect(failedChecks(report)).toEqual([['rules', 'case-1']]);
  });

  it.each([
    ['an outage', apiError(400, 'No')],
    ['a reply that skips a rule', { text: '{"rules": []}' }],
    ['a breach that quotes nothing', { text: '{"rules": [{"rule": 1, "why": "", "sentence": 0, "broken": true}]}' }],
  ])('give no verdict after %s', async (_, reply) => {
    const { api, evaluate } = await project([sound(1)]);
    api.intercept = ({ params }) => (measureOf(params) === 'rules' ? reply : undefined);
    expect((await evaluate({ rules: [NO_RETURNS] })).status).toBe('incomplete');
  });

  it('make the run incomplete with the offline judge', async () => {
    const { status, codes } = await (await gate(options)).run(shipsOnly(), { judge: 'offline' });
    expect([status, codes[0]]).toEqual(['incomplete', 'unjudged-rules']);
  });

  it('are counted in a dry run', async () => {
    const { evaluate } = await project(many(3));
    const requests = async (rules) => (await evaluate({ 'dry-run': true, rules })).estimate.requests;
    expect((await requests([NO_RETURNS])) - (await requests([]))).toBe(3);
  });

  it('keep what the shards confirmed and dismissed, in a merge against a base', async () => {
    const { run, push, evaluate } = await gate({ size: 3, settings: { rules: [NO_RETURNS] } });
    await push(shipsOnly());
    const bot = shipsOnly({ 1: good(1), 2: (times) => (times === 1 ? good(2) : ships(2)) });
    for (const index of [1, 2]) await run(bot, { shard: `${index}/2`, out: `shards/${index}` });
    const report = await evaluate({ merge: 'shards', 'base-report': 'base/report.json' });
    expect([failedChecks(report), report.comparisons[0].flaky]).toEqual([[['rules', 'case-1']], ['case-2']]);
  });
});

describe('a rule', () => {
  it('is answered by a waiver if Claude judges it, and not if code checks it', async () => {
    const { evaluate } = await project([sound(1, { waive: 'The judge is wrong about the days.' })]);
    expect(failedChecks(await evaluate({ rules: [NO_RETURNS, NO_DAYS] }))).toEqual([['rules', 'case-1']]);
    expect((await evaluate({ rules: [NO_RETURNS] })).status).toBe('passed');
  });

  it('of either sort holds under batch', async () => {
    const { evaluate, api } = await project(many(2));
    const report = await evaluate({ batch: true, rules: [NO_DAYS, NO_RETURNS] });
    expect(failedChecks(report)).toEqual([
      ['rules', 'case-1'],
      ['rules', 'case-1', 'case-2'],
    ]);
    expect(api.calls.filter(({ params }) => measureOf(params) === 'rules')).toHaveLength(2);
    expect(api.batches.length).toBeGreaterThan(0);
  });

  it.each([undefined, '550e8400-e29b-41d4-a716-446655440000'])(
    'on sources cannot pass where the only id is %s',
    async (id) => {
      const { evaluate } = await project([sound(1, { passages: [{ id, text: good(1) }] })]);
      const { status, notices } = await evaluate({ judge: 'offline', rules: [{ 'never-source': 'internal/**' }] });
      expect([status, notices[0].code]).toEqual(['incomplete', 'no-sources']);
    },
  );

  it("on sources is not met by the golden set's passages, when a pipeline returns none", async () => {
    const { run } = await gate({ size: 2, settings: { judge: 'offline', rules: [{ 'never-source': 'internal/**' }] } });
    expect((await run(botWith())).codes[0]).toBe('no-sources');
  });

  it('may be given as YAML text, as an input or a flag is', async () => {
    const { evaluate } = await project([sound(1)]);
    const report = await evaluate({ judge: 'offline', rules: '- name: no-days\n  never-match: 3 days' });
    expect(failedChecks(report)).toEqual([['rules', 'case-1']]);
  });

  it('for a tag that no case has takes the green tick', async () => {
    const { evaluate } = await project([billing(1)]);
    const { cautions } = await evaluate({ judge: 'offline', rules: [{ ...NO_DAYS, tags: ['biling'] }] });
    expect(cautions).toEqual([expect.stringContaining('Did you mean "billing"?')]);
  });

  const rule = { name: 'no-codes', 'never-match': 'SAVE' };
  it.each([
    ['removed', { rules: [] }, ['the rule "no-codes" removed']],
    ['reworded', { rules: [{ ...rule, 'never-match': 'SAVE9' }] }, ['the rule "no-codes" edited']],
    ['narrowed', { rules: [{ ...rule, tags: ['billing'] }] }, ['the rule "no-codes" no longer holds for case-3']],
    ['renamed', { rules: [{ ...rule, name: 'codes' }] }, []],
    ['left as it is, with no critical tag', { critical: [] }, ['no longer critical: case-1, case-2']],
  ])('that is %s is shown as such', async (_, edit, loosened) => {
    const settings = { judge: 'offline', rules: [rule], critical: ['billing'] };
    const { push, pull } = await gate({ size: 3, make: billing, settings });
    await push(botWith());
    expect((await pull(botWith(), edit)).base.loosened).toEqual(loosened);
  });

  it.each([
    ['- name: a', /faithgate.yml:2: rules item 1 must have exactly one of/],
    ['- nevr: Swears.', /Did you mean "never"/],
    ["- never-match: 'SAVE('", /faithgate.yml:2: rules item 1 "never-match" is "SAVE\(", but must be a JavaScript/],
    ['- {name: a, never: A.}\n- {name: a, never: B.}', /two rules named "a"/],
  ])('written as %j is refused', async (written, message) => {
    const { evaluate } = await project([sound(1)], { 'faithgate.yml': `rules:\n${written}\n` });
    await expect(evaluate()).rejects.toThrow(message);
  });

  it("of a case is refused when it is mistyped, but another tool's column of that name is not", async () => {
    const { evaluate, setCases } = await project([sound(1, { rules: [{ 'never-match': '(' }] })]);
    await expect(evaluate()).rejects.toThrow(/cases.jsonl:1: "rules" item 1 "never-match" must be/);
    setCases([sound(1, { rules: 'section 4', critical: 'high' })]);
    expect((await evaluate({ judge: 'offline' })).status).toBe('passed');
  });
});

describe('a critical case', () => {
  const options = { make: billing, settings: { critical: ['billing'] } };

  it('fails the run for a confirmed fault, without a base', async () => {
    const report = await (await gate(options)).run(reworded(botWith(adding(GIFT, 1, 5))));
    expect([failedChecks(report), report.asked[1], report.asked[5]]).toEqual([[['critical', 'case-1']], 3, 1]);
  });

  it('fails the run when it invents something else each time', async () => {
    const inventions = [GIFT, OWLS, 'Members get lounge access.', 'Prices fall every winter.', 'Staff wear hats.'];
    const report = await (await gate(options)).run(botWith({ 1: (times) => `${good(1)} ${inventions[times - 1]}` }));
    expect(failedChecks(report)).toEqual([['critical', 'case-1']]);
    expect(report.first.faults).toMatchObject([{ varies: true, now: { seen: 4, of: 4 } }]);
  });

  it('passes with a fault that does not come back', async () => {
    const bot = botWith({ 1: (times) => (times === 1 ? `${good(1)} ${GIFT}` : good(1)) });
    const { status, states } = await (await gate(options)).run(bot);
    expect([status, states]).toEqual(['passed', { 1: 'flaky' }]);
  });

  it.each([
    ['is new, whatever else was fixed', adding(OWLS, 4, 5, 6), 0],
    ['the base has too', adding(GIFT, 1), 1],
  ])('fails it for a fault that %s', async (_, before, seen) => {
    const { push, pull } = await gate(options);
    await push(botWith(before));
    const report = await pull(botWith(adding(GIFT, 1)));
    expect(failedChecks(report)).toEqual([['critical', 'case-1']]);
    expect(report.first.faults).toMatchObject([{ state: 'broken', text: GIFT, base: { seen } }]);
  });

  it('may be marked in its file, and is not excused by max-error-rate', async () => {
    const { evaluate, setCases } = await project([flawed(1, { critical: true }), ...many(9, sound, 2)]);
    expect(failedChecks(await evaluate({ judge: 'offline' }))).toEqual([['critical', 'case-1']]);
    setCases([sound(1, { critical: true, answer: undefined, error: 'Timed out.' }), ...many(9, sound, 2)]);
    expect((await evaluate({ judge: 'offline', 'max-error-rate': 0.5 })).status).toBe('incomplete');
  });
});

describe('max-latency', () => {
  it("limits the 95th percentile of a pipeline's seconds", async () => {
    const { run } = await gate({ size: 3, settings: { judge: 'offline' } });
    const bot = botWith({ 1: () => setTimeout(60, good(1)) });
    expect(failedChecks(await run(bot, { 'max-latency': 0.05 }))).toEqual([['max-latency']]);
    expect((await run(bot, { 'max-latency': 3600 })).status).toBe('passed');
  });

  it('is refused where nothing is timed', async () => {
    await expect((await project(many(2))).evaluate({ 'max-latency': 3 })).rejects.toThrow(/max-latency is set/);
  });
});

describe('an acceptance under "*"', () => {
  const accept = { '*': [{ claim: GIFT, reason: 'It is in the system prompt.' }] };

  it('holds for every case, and is quoted once when it is added', async () => {
    const { push, pull } = await gate({ size: 3, settings: { judge: 'offline' } });
    await push(botWith());
    const { status, variants, base, notes } = await pull(botWith(adding(GIFT, 1, 2, 3)), { accept });
    expect([status, variants[0].score, notes.join()]).toEqual(['passed', 1, expect.not.stringContaining('accept')]);
    expect(base.changes).toEqual([`acceptances added: every case “${GIFT}” (It is in the system prompt.)`]);
  });

  it('holds for an audit', async () => {
    const { evaluate } = await project(undefined, { 'traces/1.jsonl': dayOfTraces(1, { good: 2, bad: 2 }) });
    expect((await evaluate({ audit: 'traces', accept })).audit.estimate.flawed).toBe(0);
  });
});

it("an audit reports each rule's rate, and fails only for those that code checks", async () => {
  const { evaluate, api } = await project(undefined, { 'traces/1.jsonl': dayOfTraces(1, { good: 3, bad: 1 }) });
  const audit = (rules) => evaluate({ audit: 'traces', threshold: 0, cache: false, rules });
  const rates = ({ audit: { figures } }) =>
    figures.filter(({ figure }) => figure.startsWith('rule:')).map(({ figure, value }) => [figure, value]);
  const judged = await audit([NO_RETURNS, { name: 'no-codes', 'never-match': 'SAVE' }]);
  expect([judged.status, ...rates(judged)]).toEqual(['passed', ['rule:no-returns', 0.75], ['rule:no-codes', 0]]);
  // The judge declines the one answer that breaks the rule.
  api.intercept = ({ text }) => (text.includes('Gift') ? { stop_reason: 'refusal', text: '' } : undefined);
  const coded = await audit([{ name: 'no-gifts', 'never-match': 'Gift' }]);
  expect([coded.status, ...rates(coded)]).toEqual(['failed', ['rule:no-gifts', 0.25]]);
});
