import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { flawed, many } from '../support/cases.js';
import { DIST, project } from '../support/project.js';

const BASE = '.faithgate/report.json';

/** A project whose `out` holds the reports of a run that passed. */
async function afterPass(settings = {}, files = {}) {
  const repository = await project(many(2), files);
  await repository.evaluate({ judge: 'offline', ...settings });
  const left = (out = '.faithgate') =>
    readdirSync(join(repository.cwd, out)).filter((name) => /^(report|junit)/.test(name));
  expect(left(settings.out)).toHaveLength(4);
  return { ...repository, left };
}

describe('a run that fails to start leaves no earlier report', () => {
  it.each([
    ['a bad setting', { threshold: 85 }, {}],
    ['a broken config', {}, { 'faithgate.yml': 'threshold: [' }],
    ['a broken golden file', {}, { 'golden/cases.jsonl': '{"query": "cut sh' }],
    ['a missing key', { 'anthropic-api-key': '' }, {}],
    ['a missing export', { audit: 'traces' }, {}],
    ['missing shards', { merge: 'shards' }, {}],
    ['a broken trend', { trend: 'trend.jsonl' }, { 'trend.jsonl': 'no' }],
  ])('after %s', async (_, settings, files) => {
    const { evaluate, write, left } = await afterPass();
    write(files);
    await expect(evaluate(settings)).rejects.toMatchObject({ name: 'InputError' });
    expect(left()).toEqual([]);
  });

  it('in the folder that the config names', async () => {
    const { evaluate, write, left } = await afterPass({ out: 'ci/reports' });
    write({ 'ci/gate.yml': 'out: reports\ntreshold: 1' });
    await expect(evaluate({ config: 'ci/gate.yml' })).rejects.toThrow(/treshold/);
    expect(left('ci/reports')).toEqual([]);
  });

  it('there, but for its base, when the config cannot be parsed', async () => {
    const { evaluate, write, left } = await afterPass({ out: 'reports' });
    write({ 'faithgate.yml': 'out: reports # Ours.\nbase-report: "reports/report.json"\ntags: [a' });
    await expect(evaluate()).rejects.toMatchObject({ name: 'InputError' });
    expect(left('reports')).toEqual(['report.json']);
  });

  it.each(['run --threshold 85', 'run --treshold 1', 'run --threshold', 'merge', 'audit'])(
    'after "faithgate %s"',
    async (line) => {
      const { cli, left } = await afterPass({ out: 'reports' });
      const [command, ...rest] = line.split(' ');
      expect([(await cli([command, '--out', 'reports', ...rest])).code, left('reports')]).toEqual([2, []]);
    },
  );
});

it('a command that was never going to write reports leaves them', async () => {
  const { cli, left } = await afterPass();
  const lines = ['run --help', 'run --dry-run --threshold 85', 'validate --threshold 85', 'promote', 'rnu'];
  await Promise.all(lines.map((line) => cli(line.split(' '))));
  expect(left()).toHaveLength(4);
});

describe('a report in out that the failed run was told to read survives', () => {
  it.each([
    ['as the base, with a bad setting', { 'base-report': BASE, threshold: 85 }, {}],
    ['as the base in a bad config', {}, { 'faithgate.yml': `base-report: ${BASE}\nthreshold: 85` }],
    ['as the base, with a broken golden file', { 'base-report': `./${BASE}` }, { 'golden/cases.jsonl': '{' }],
    ['as a shard, with a bad setting', { merge: 'other, .faithgate', threshold: 85 }, {}],
    ['as a shard, with the others missing', { merge: ['.faithgate', 'other'] }, {}],
  ])('%s', async (_, settings, files) => {
    const { evaluate, write, left, read } = await afterPass();
    const before = read(BASE);
    write(files);
    await expect(evaluate(settings)).rejects.toMatchObject({ name: 'InputError' });
    expect([left(), read(BASE)]).toEqual([['report.json'], before]);
  });

  it("as a shard that a merge's glob finds", async () => {
    const { evaluate, left } = await afterPass({ shard: '1/2' });
    await expect(evaluate({ merge: '**/report.json' })).rejects.toThrow(/2\/2 is missing/);
    expect(left()).toEqual(['report.json']);
  });

  it.each([`run --base-reprot=${BASE}`, `merge ${BASE} --threshold 85`])('in "faithgate %s"', async (line) => {
    const { cli, left } = await afterPass();
    expect([(await cli(line.split(' '))).code, left()]).toEqual([2, ['report.json']]);
  });
});

describe('a run that fails to write', () => {
  it('leaves neither the earlier reports nor a part of its own', async () => {
    const { evaluate, api, cwd, left } = await afterPass();
    api.intercept = () => void mkdirSync(join(cwd, '.faithgate/report.html'), { recursive: true });
    await expect(evaluate()).rejects.toThrow(/report.html/);
    expect(left()).toEqual(['report.html']);
  });

  it.skipIf(process.platform === 'win32')('for want of room exits 3 with one line, and keeps its base', async () => {
    const { cwd, left, read, setCases } = await afterPass();
    const before = read(BASE);
    setCases(many(2, flawed));
    const run = [process.execPath, join(DIST, 'cli.js'), 'run', '--judge', 'offline', '--base-report', BASE];
    const limited = ['-c', 'ulimit -f 16 && exec "$@"', 'sh', ...run];
    const { status, stderr } = spawnSync('/bin/sh', limited, { cwd, env: {}, encoding: 'utf8' });
    expect([status, stderr]).toEqual([3, expect.stringMatching(/^faithgate could not finish: .*\n$/)]);
    expect([left(), read(BASE)]).toEqual([['report.json'], before]);
  });
});

it('a merge refuses shards of another commit', async () => {
  const { cwd, evaluate } = await project(many(4));
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.com', ...args], { cwd });
  const commit = () => git('commit', '--quiet', '--allow-empty', '--no-gpg-sign', '-m', 'Change');
  const shard = (index) => evaluate({ judge: 'offline', shard: `${index}/2`, out: `shards/${index}` });
  git('init', '--quiet');
  commit();
  await Promise.all([1, 2].map(shard));
  expect((await evaluate({ merge: 'shards' })).status).toBe('passed');

  commit();
  await expect(evaluate({ merge: 'shards' })).rejects.toThrow(/1.report.json: .* another commit/);
  await shard(1);
  await expect(evaluate({ merge: 'shards' })).rejects.toThrow(/2.report.json: .* another commit/);
});
