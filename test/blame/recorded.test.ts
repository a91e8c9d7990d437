import { expect, it } from 'vitest';
import { many, sound } from '../support/cases.js';
import { project } from '../support/project.js';
import { GIFT, good, ships } from './bot.js';

async function change(answerOf) {
  const { evaluate, setCases } = await project(many(12));
  await evaluate({ out: 'base' });
  setCases(many(12, (number) => sound(number, { answer: answerOf(number) })));
  const { status, variants, cautions } = await evaluate({ 'base-report': 'base/report.json' });
  return [cautions ? 'cautioned' : status, variants[0].cases[0].state];
}

it('takes any new fault for broken when few answers differ', async () => {
  expect(await change((number) => `${good(number)}${number === 1 ? ` ${GIFT}` : ''}`)).toEqual(['failed', 'broken']);
});

it('takes only a wrong fact for broken when most do', async () => {
  const with1 = (answer) => (number) => `Hello again. ${number === 1 ? answer : good(number)}`;
  expect(await change(with1(`${good(1)} ${GIFT}`))).toEqual(['passed', 'unproven']);
  expect(await change(with1(ships(1, 30)))).toEqual(['failed', 'broken']);
});

it('gives no green tick where most differ, and clearly more have a new fault than lose one', async () => {
  const answerOf = (number) => `Hello again. ${good(number)}${number <= 4 ? ` ${GIFT}` : ''}`;
  expect(await change(answerOf)).toEqual(['cautioned', 'unproven']);
});
