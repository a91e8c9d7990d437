import { join } from 'node:path';
import { expect, it } from 'vitest';
import { API_KEY } from '../fakes/anthropic.js';
import { sound } from '../support/cases.js';
import { DIST, launch, project } from '../support/project.js';

const PROGRAM = `require(${JSON.stringify(join(DIST, 'index.js'))}).main(['run']).then((code) => { process.exitCode = code; });`;

async function unanswered(extra = {}) {
  const made = await project([sound(1, { answer: undefined, ...extra })], { 'program.cjs': PROGRAM });
  const env = { ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_BASE_URL: made.api.url };
  return { ...made, main: () => launch(join(made.cwd, 'program.cjs'), [], { cwd: made.cwd, env }) };
}

it('has the baseline prompt answer cases without answers, which the CLI refuses', async () => {
  const { cli, main, report } = await unanswered();
  expect(await cli(['run'])).toMatchObject({ code: 2, stderr: expect.stringContaining('variants: baseline') });
  await main();
  expect(report().variants).toMatchObject([{ name: 'baseline', cases: [{ status: 'judged' }] }]);
});

it('stops at a field that may hold the answers', async () => {
  const { main } = await unanswered({ bot_reply: 'Order 1 ships in three days, and it can be tracked online.' });
  expect(await main()).toMatchObject({ code: 2, stderr: expect.stringContaining('bot_reply') });
});
