// A function variant whose answers a test scripts, with a base run and pull requests against it.
import { many, sound } from '../support/cases.js';
import { project } from '../support/project.js';

export const GIFT = 'Gift wrapping costs nothing extra.';
export const OWLS = 'Owls deliver every parcel.';
export const RETURNS = 'Returns are accepted within 30 days.';
export const ships = (number, days = 3) => `Order ${number} ships in ${days} days.`;
export const good = (number) => `${ships(number)} ${RETURNS}`;

/** The same claims in words that differ each time. Both judges take a greeting for no claim. */
export const reworded = (bot) => (number, call) => {
  const reply = bot(number, call);
  const greeted = (answer) => `Hello${'!'.repeat(1 + (call.serial % 101))} ${answer}`;
  return typeof reply === 'string' ? greeted(reply) : { ...reply, answer: greeted(reply.answer) };
};

/** Good answers, but for these cases. Each is an answer, a reply, or a function of how often the run has asked. */
export const botWith =
  (special = {}) =>
  (number, { times }) => {
    const reply = special[number] ?? good(number);
    return typeof reply === 'function' ? reply(times) : reply;
  };

export const adding = (sentence, ...numbers) =>
  Object.fromEntries(numbers.map((number) => [number, `${good(number)} ${sentence}`]));

export async function gate({ size = 12, make = sound, settings = {} } = {}) {
  const repository = await project(many(size, (number) => ({ ...make(number), answer: undefined })));
  let serial = 0;
  async function run(bot, more) {
    const asked = {};
    const app = ({ id }) => {
      const number = Number(id.replace('case-', ''));
      asked[number] = (asked[number] ?? 0) + 1;
      return bot(number, { times: asked[number], serial: serial++ });
    };
    const report = await repository.evaluate({ variants: { app }, threshold: 0, ...settings, ...more });
    const { cases } = report.variants[0];
    const states = Object.fromEntries(
      cases.flatMap(({ id, state }) => (state ? [[id.replace('case-', ''), state]] : [])),
    );
    const calls = Object.values(asked).reduce((sum, times) => sum + times, 0);
    return { ...report, states, asked, calls, codes: report.notices.map(({ code }) => code), first: cases[0] };
  }
  return {
    ...repository,
    run,
    push: (bot, more) => run(bot, { 'as-base': true, 'base-report': 'base/report.json', out: 'base', ...more }),
    pull: (bot, more) => run(bot, { 'base-report': 'base/report.json', ...more }),
  };
}
