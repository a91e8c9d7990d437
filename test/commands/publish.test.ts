import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { REPORT_FILES, whoWrote } from '../../src/commands/report-files.js';
import { flawed, many } from '../support/cases.js';
import { DIST, project, ROOT } from '../support/project.js';
import { dayOfTraces } from '../support/traces.js';

/** The first lines of each file that a release wrote to `out`. */
const RELEASED = join(ROOT, 'test/fixtures/report-starts');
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

it.each([
  ['a broken golden file', {}, { 'golden/cases.jsonl': '{"query": "cut sh' }],
  ['a mistyped golden set', { golden: 'nope' }, {}],
  ['a mistyped base', { 'base-report': 'nope.json' }, {}],
  ['a missing key', { 'anthropic-api-key': '' }, {}],
  ['a batch that the provider lacks', { provider: 'foundry', batch: true }, {}],
  ['a missing export', { audit: 'traces' }, {}],
  ['missing shards', { merge: 'shards' }, {}],
  ['a broken trend', { trend: 'trend.jsonl' }, { 'trend.jsonl': 'no' }],
])('a run that is refused for %s touches nothing', async (_, settings, files) => {
  const { evaluate, write, left, has } = await afterPass();
  write(files);
  for (const out of ['.faithgate', 'new']) {
    await expect(evaluate({ ...settings, out })).rejects.toMatchObject({ name: 'InputError' });
  }
  expect([left().length, has('new')]).toEqual([4, false]);
});

it('the earlier reports are gone before the first request, in case the run is killed', async () => {
  const { evaluate, api, left } = await afterPass();
  const seen = new Set();
  api.intercept = () => void seen.add(left().length);
  await evaluate();
  expect([...seen]).toEqual([0]);
});

it('a base run replaces its own base, but never with an unfinished run', async () => {
  const { evaluate, read, report, setCases } = await afterPass();
  const [before, settings] = [read(BASE), { 'as-base': true, 'base-report': BASE }];
  setCases(many(3));
  const { status } = await evaluate({ ...settings, 'anthropic-api-key': 'sk-ant-revoked' });
  expect([status, read(BASE)]).toEqual(['incomplete', before]);
  await evaluate(settings);
  expect(report().cases).toHaveLength(3);
});

it('a mistyped command line or config touches nothing', async () => {
  const { cli, left, write } = await afterPass();
  const lines = ['run --treshold 1', 'run --threshold 85', 'run --threshold', 'merge', 'audit', 'rnu'];
  const results = await Promise.all(lines.map((line) => cli(line.split(' '))));
  write({ 'faithgate.yml': 'threshold: [' });
  expect([...results, await cli(['run'])].map(({ code }) => code)).toEqual([2, 2, 2, 2, 2, 2, 2]);
  expect(left()).toHaveLength(4);
});

describe("somebody else's file in out stops the run, and nothing is touched", () => {
  it.each([
    ['report.md', '### Our faithgate notes'],
    ['report.json', '{"version": 1, "status": "passed", "tests": []}'],
    ['report.html', '<!doctype html><title>faithgate: our notes</title>'],
    ['junit.xml', '<?xml version="1.0"?>\n<testsuites name="jest tests" tests="1"/>'],
    ['evaluations.otlp.jsonl', '{"resourceLogs":[{"scopeLogs":[{"scope":{"name":"app"}}]}]}'],
  ])('%s', async (name, content) => {
    const files = { [`docs/${name}`]: content, 'day.jsonl': dayOfTraces(1, { good: 1 }) };
    const { evaluate, api, cwd, read } = await project(undefined, files);
    await expect(evaluate({ audit: 'day.jsonl', out: 'docs' })).rejects.toMatchObject({ name: 'InputError' });
    expect([readdirSync(join(cwd, 'docs')), read(`docs/${name}`), api.requests]).toEqual([[name], content, 0]);
  });

  it('even when it appears during the run', async () => {
    const { evaluate, api, write, read, left } = await afterPass();
    api.intercept = () => void write({ '.faithgate/report.html': 'Mine.' });
    await expect(evaluate()).rejects.toThrow(/report.html/);
    expect([left(), read('.faithgate/report.html')]).toEqual([['report.html'], 'Mine.']);
  });
});

describe("a report of faithgate's that the run reads is never replaced", () => {
  it.each([
    ['a base', {}, { 'base-report': `./${BASE}` }],
    ['an export', {}, { audit: BASE }],
    ['a shard in a folder', { shard: '1/1' }, { merge: '.faithgate' }],
    ['a shard that a glob finds', { shard: '1/1' }, { merge: '**/report.json' }],
  ])('%s', async (_, earlier, settings) => {
    const { evaluate, left, read } = await afterPass(earlier);
    const before = read(BASE);
    await expect(evaluate(settings)).rejects.toThrow(/reads this file/);
    expect([left().length, read(BASE)]).toEqual([4, before]);
  });
});

describe('knows as its own', () => {
  const authors = (path) => REPORT_FILES.map((file) => whoWrote(path, file));

  it('every file that it writes, whatever the verdict', async () => {
    const { evaluate, cwd } = await project(many(2, flawed), { 'day.jsonl': dayOfTraces(1, { good: 3, bad: 1 }) });
    for (const settings of [
      {},
      { 'warn-only': true },
      { shard: '1/2' },
      { 'anthropic-api-key': 'sk-ant-revoked', cache: false },
    ]) {
      await evaluate(settings);
      expect(authors(join(cwd, '.faithgate'))).not.toContain('somebody else');
    }
    await evaluate({ audit: 'day.jsonl' });
    expect(new Set(authors(join(cwd, '.faithgate')))).toEqual(new Set(['faithgate']));
  });

  it('the files that released versions wrote', () => {
    const folders = readdirSync(RELEASED).map((name) => join(RELEASED, name));
    expect(folders.flatMap(authors).filter((author) => author !== 'faithgate')).toEqual(['nobody']);
  });
});

it('hides from git only a folder of its own making', async () => {
  const { evaluate, cwd, has } = await project(many(1));
  mkdirSync(join(cwd, 'docs'));
  for (const out of ['docs', 'new', '.faithgate']) await evaluate({ judge: 'offline', out });
  expect(['docs', 'new', '.faithgate'].map((out) => has(`${out}/.gitignore`))).toEqual([false, true, true]);
});

it.skipIf(process.platform === 'win32')(
  'a run that has no room to write exits 3 with one line, and leaves no report',
  async () => {
    const { cwd, left } = await afterPass();
    const run = [process.execPath, join(DIST, 'cli.js'), 'run', '--judge', 'offline'];
    const limited = ['-c', 'ulimit -f 16 && exec "$@"', 'sh', ...run];
    const { status, stderr } = spawnSync('/bin/sh', limited, { cwd, env: {}, encoding: 'utf8' });
    expect([status, stderr, left()]).toEqual([3, expect.stringMatching(/^faithgate could not finish: .*\n$/), []]);
  },
);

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
