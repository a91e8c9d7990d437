// The whole way through the action, for a command that rewords every answer.
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { many, sound } from '../support/cases.js';
import { folder } from '../support/folder.js';
import { EVENTS, FORK, workflow } from '../support/workflow.js';
import { adding, GIFT, good, RETURNS, ships } from './bot.js';

const SIZE = 6;
const KNOWN = adding(GIFT, 2, 3);
const WRONG = { ...KNOWN, 1: `${ships(1, 30)} ${RETURNS}` };

const botSaying = (special) => ({
  'bot.cjs': `
    const answers = ${JSON.stringify(many(SIZE, (number) => special[number] ?? good(number)))};
    require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const { id } = JSON.parse(line);
      const answer = 'Hello from ' + process.pid + '! ' + answers[id.replace('case-', '') - 1];
      console.log(JSON.stringify({ id, answer }));
    });`,
});

async function afterPush(githubOptions) {
  const config = { threshold: 0, variants: [{ name: 'app', command: [process.execPath, 'bot.cjs'] }] };
  const cases = many(SIZE, (number) => sound(number, { answer: undefined }));
  const repository = await workflow(cases, { 'faithgate.yml': config, ...botSaying(KNOWN) }, githubOptions);
  await repository.addActionsCache({ listed: true });
  await repository.action({}, { event: EVENTS.branch() });
  return repository;
}

it('comments briefly on an unchanged pull request, and fails one with a wrong fact', async () => {
  const { action, github, write, report } = await afterPush();
  expect((await action()).code).toBe(0);
  expect(github.comments[0].body.length).toBeLessThan(1000);

  write(botSaying(WRONG));
  expect((await action()).code).toBe(1);
  expect(report().variants[0].cases[0].faults).toMatchObject([{ state: 'broken', base: { seen: 0, of: 8 } }]);
});

it.each([
  ['passes', KNOWN, 'success'],
  ['with a wrong fact fails', WRONG, 'failure'],
])("a fork's reworded report %s", async (_, special, state) => {
  const { action, github, write, report } = await afterPush({ headRepository: FORK });
  write(botSaying(special));
  await action({ judge: 'offline' });
  const artifact = folder({ 'report.json': report() });
  write(botSaying(KNOWN));
  await action({ post: join(artifact, 'report.json'), 'max-cost': 2 }, { event: EVENTS.workflowRun() });
  expect(github.statuses).toMatchObject([{ state }]);
});
