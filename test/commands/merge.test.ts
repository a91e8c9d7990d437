import { describe, expect, it } from 'vitest';
import { exitCodeOf } from '../../src/gate/decide.js';
import { apiError } from '../fakes/anthropic.js';
import { flawed, many, sound } from '../support/cases.js';
import { project } from '../support/project.js';

const cases = many(24, (number) => (number % 3 === 0 ? flawed : sound)(number, { tags: [`group-${number % 2}`] }));

async function runShards({ evaluate }, count, settings = {}) {
  const reports = [];
  for (let index = 1; index <= count; index++)
    reports.push(await evaluate({ ...settings, shard: `${index}/${count}`, out: `shards/${index}` }));
  return reports;
}

it('merges into the same report as one whole run, comparison with the base included', async () => {
  const repository = await project(many(24));
  const settings = {
    variants: 'recorded, strict',
    threshold: 0.9,
    'max-regression': 0,
    repeats: 2,
    policy: 'threshold',
  };
  await repository.evaluate({ ...settings, out: 'base' });
  repository.setCases(cases);
  const shards = await runShards(repository, 3, settings);
  const merged = await repository.evaluate({ merge: 'shards', 'base-report': 'base/report.json' });
  const whole = await repository.evaluate({ ...settings, 'base-report': 'base/report.json' });

  expect(merged.reasons).toHaveLength(2);
  expect({ ...merged, usage: whole.usage }).toEqual(whole);
  expect(merged.usage.requests).toBe(16);
  expect(shards.map((shard) => [shard.status, exitCodeOf(shard), shard.base])).toEqual(
    Array(3).fill(['skipped', 0, null]),
  );
});

it('keeps a case in its shard when others come and go', async () => {
  const repository = await project(cases);
  const ids = async () =>
    (await repository.evaluate({ shard: '2/3', judge: 'offline' })).cases.map(({ id }) => id).sort();
  const before = await ids();
  repository.setCases(cases.filter(({ id }) => id !== before[0]).reverse());
  expect(await ids()).toEqual(before.slice(1));
});

it('allows more shards than cases', async () => {
  const repository = await project(many(1));
  expect((await runShards(repository, 3)).map(exitCodeOf)).toEqual([0, 0, 0]);
  expect((await repository.evaluate({ merge: 'shards/*/report.json' })).status).toBe('passed');
});

it('is failed by its errors alone, which the merge repeats', async () => {
  const repository = await project(cases);
  repository.api.intercept = ({ query }) => (query?.includes('order 1 ') ? apiError(400, 'No') : undefined);
  expect((await runShards(repository, 2)).map(exitCodeOf).sort()).toEqual([0, 3]);
  expect((await repository.evaluate({ merge: 'shards' })).status).toBe('incomplete');
});

it('merges shards that had no key into a skipped run', async () => {
  const repository = await project(cases);
  await runShards(repository, 2, { 'anthropic-api-key': '', 'on-missing-key': 'skip' });
  expect((await repository.evaluate({ merge: 'shards' })).reasons).toEqual([expect.stringContaining('did not run')]);
});

it("lets the merge's own limits override the shards'", async () => {
  const repository = await project(cases);
  await runShards(repository, 2);
  expect([
    (await repository.evaluate({ merge: 'shards' })).status,
    (await repository.evaluate({ merge: 'shards', threshold: 0.5 })).status,
  ]).toEqual(['failed', 'passed']);
});

it('has all keyless shards fall back to the offline judge, cached or not, so that they merge', async () => {
  const repository = await project(many(12));
  await repository.evaluate();
  repository.setCases([flawed(1), ...many(11, sound, 2)]);
  await runShards(repository, 3, { 'anthropic-api-key': '', 'on-missing-key': 'offline' });
  expect(await repository.evaluate({ merge: 'shards' })).toMatchObject({
    status: 'passed',
    judge: { kind: 'offline' },
    cautions: [expect.stringContaining('stood in')],
  });
});

describe('a merge refuses', () => {
  it('a limit that it cannot check', async () => {
    const repository = await project(cases);
    await runShards(repository, 1);
    await expect(repository.evaluate({ merge: 'shards', 'min-recall': 0.9 })).rejects.toThrow(
      /no gated variant retrieves/,
    );
  });

  it.each([
    ['a missing shard', ['shards/1'], /shard 2\/2 is missing/],
    ['a repeated shard', ['shards', 'shards/1/report.json'], /shard 1\/2 is there more than once/],
    ['nothing', ['artifacts'], /no report at artifacts/],
    ['a whole run', ['shards', 'whole'], /a whole run, not of a shard/],
  ])('%s', async (_, merge, message) => {
    const repository = await project(cases);
    await runShards(repository, 2);
    await repository.evaluate({ out: 'whole' });
    await expect(repository.evaluate({ merge })).rejects.toThrow(message);
  });

  it.each([
    [{ shard: '2/3' }, 'number of shards'],
    [{ judge: 'offline' }, 'judge'],
    [{ threshold: 0.1 }, 'limits'],
    [{ tags: 'group-0' }, 'golden set or variants'],
    [{ variants: 'strict' }, 'golden set or variants'],
  ])('a shard run with %j', async (settings, what) => {
    const repository = await project(cases);
    await runShards(repository, 2);
    await repository.evaluate({ shard: '2/2', out: 'shards/2', ...settings });
    await expect(repository.evaluate({ merge: 'shards' })).rejects.toThrow(
      `does not match shards/1/report.json in its ${what}`,
    );
  });
});
