import { expect, it } from 'vitest';
import { excuseKnownFaults } from '../../src/gate/known-faults.js';
import { adding, botWith, GIFT, gate } from '../blame/bot.js';
import { sound } from '../support/cases.js';

const MARKED = { id: 'a', answerable: true, known_fault: true };
const passing = { id: 'a', status: 'judged', score: 1, claims: [{ verdict: 'supported' }] };
const failing = { ...passing, score: 0, claims: [{ verdict: 'contradicted' }] };
const excused = (result) => ({ ...result, excused: true });

function isExcused(before, { wasMarked = true } = {}) {
  const runs = [{ name: 'bot', cases: before ? [before] : [] }];
  const base = { runs, report: { variants: runs, cases: before ? [{ ...MARKED, known_fault: wasMarked }] : [] } };
  const limits = { flaws: 'serious', 'min-case-score': null };
  return excuseKnownFaults({ name: 'bot', cases: [failing] }, new Map([['a', MARKED]]), limits, base).cases[0].excused;
}

it.each([
  ['the base lacks it', undefined],
  ['it is flawed on the base', excused(failing)],
  ['it is refused there', excused({ ...passing, status: 'refused', claims: [] })],
  ['it has no verdict there', excused({ id: 'a', status: 'error' })],
  ['it lacks a fact there', excused({ ...passing, measures: { completeness: { score: 0.5 } } })],
  ['it has any other fault there', excused({ ...passing, faults: [{ state: 'known', now: { seen: 1 } }] })],
])('a known fault is excused while %s', (_, before) => {
  expect(isExcused(before)).toBe(true);
});

it('a known fault counts once it has passed on the base, also after it fails there again', () => {
  expect([isExcused(excused(passing)), isExcused(failing)]).toEqual([undefined, undefined]);
});

it('marking a case that passes on the base does not excuse breaking it', () => {
  expect(isExcused(passing, { wasMarked: false })).toBeUndefined();
});

it('a set of nothing but known faults gates nothing, and protects each case once it has passed', async () => {
  const make = (number) => sound(number, { known_fault: true });
  const { push, pull } = await gate({ size: 2, make, settings: { judge: 'offline' } });
  const faulty = botWith(adding(GIFT, 1, 2));
  const statuses = [await push(faulty), await pull(botWith()), await push(botWith()), await pull(botWith())];
  expect(statuses.map(({ status }) => status)).toEqual(['skipped', 'skipped', 'skipped', 'passed']);
  expect((await pull(faulty)).status).toBe('failed');
});
