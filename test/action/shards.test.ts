import { expect, it } from 'vitest';
import { many } from '../support/cases.js';
import { EVENTS, HEAD, MAIN, TEST_MERGE, workflow } from '../support/workflow.js';

const OLDER = '1'.repeat(40);
/** Words each answer anew, and under LIES adds an invention to that case's. */
const ASSISTANT = `
for (const line of fs.readFileSync(0, 'utf8').trim().split('\\n')) {
  const { id } = JSON.parse(line);
  fs.appendFileSync('asked.log', id + '\\n');
  const lie = id === process.env.LIES ? ' Gift wrapping costs nothing extra.' : '';
  const answer = 'Hello ' + crypto.randomUUID().replace(/-/g, '') + '. Order ' + id.slice(5) + ' ships in 3 days.' + lie;
  console.log(JSON.stringify({ id, answer }));
}`;

async function sharded() {
  const config = { threshold: 0, variants: [{ name: 'app', command: [process.execPath, '-e', ASSISTANT] }] };
  const parents = { [MAIN]: [OLDER], [TEST_MERGE]: [MAIN, HEAD] };
  const repository = await workflow(many(8), { 'faithgate.yml': config }, { parents });
  await repository.addActionsCache({ listed: true });

  /** A job of two shards and one that merges them, as the manual has it. Resolves to how often a case was asked. */
  async function run(event, { leg = {}, LIES = '', shardEnv = {} } = {}) {
    repository.write({ 'asked.log': '' });
    for (const shard of [1, 2]) {
      const inputs = { shard: `${shard}/2`, out: `shards/${shard}`, matrix: JSON.stringify({ ...leg, shard }) };
      await repository.action(inputs, { event, env: { GITHUB_JOB: 'shard', LIES, ...shardEnv } });
    }
    const { code } = await repository.action({ merge: 'shards', matrix: JSON.stringify(leg) }, { event });
    return { code, asked: repository.read('asked.log').trim().split('\n').length / 8 };
  }
  return { ...repository, run };
}

it("shards find their merge's base, carry its answers on, and ask a suspect again", async () => {
  const { run, report } = await sharded();
  expect(await run(EVENTS.branch('push', 'main', OLDER))).toEqual({ code: 0, asked: 8 });
  expect((await run({ ...EVENTS.branch(), payload: { before: OLDER } })).asked).toBeLessThan(3);
  expect((await run(EVENTS.pullRequest(), { LIES: 'case-3' })).code).toBe(1);
  expect(report().comparisons[0].broken).toEqual(['case-3']);
});

it("a leg's shards take no other leg's base", async () => {
  const { run } = await sharded();
  const [good, bad] = [{ leg: { site: 'good' } }, { leg: { site: 'bad' }, LIES: 'case-3' }];
  await run(EVENTS.branch(), good);
  expect((await run(EVENTS.branch(), bad)).asked).toBe(8);
  expect((await run(EVENTS.pullRequest(), bad)).code).toBe(0);
  expect((await run(EVENTS.pullRequest(), { ...good, LIES: 'case-3' })).code).toBe(1);
});

it('a suspect that the shards could not ask again, for want of the base, leaves the run incomplete', async () => {
  const { run } = await sharded();
  await run(EVENTS.branch());
  const shardEnv = { ACTIONS_CACHE_MODE: 'none' };
  expect((await run(EVENTS.pullRequest(), { shardEnv })).code).toBe(0);
  expect((await run(EVENTS.pullRequest(), { shardEnv, LIES: 'case-3' })).code).toBe(3);
});
