import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { API_KEY } from '../fakes/anthropic.js';
import { serve } from '../fakes/server.js';
import { flawed, many, sound } from '../support/cases.js';
import { project, ROOT, started } from '../support/project.js';

const NO_KEY = { ANTHROPIC_API_KEY: '' };

it('judges the example as "npm start" does: offline without a key, and with Claude with one', async () => {
  const { api, cli, cwd, report, read } = await project();
  cpSync(join(ROOT, 'golden'), join(cwd, 'golden'), { recursive: true });
  cpSync(join(ROOT, 'package.json'), join(cwd, 'package.json'));
  const args = JSON.parse(read('package.json')).scripts.start.split(' ').slice(2);
  const { code, stdout } = await cli(args, NO_KEY);
  expect([code, api.requests]).toEqual([0, 0]);
  expect(stdout).toMatch(
    /Contradicted: Sent invoices can be edited.\n.*Sent invoices cannot be edited[\s\S]*Passed with a warning \(offline judge\)/,
  );
  await cli(args);
  expect(report().judge.kind).toBe('claude');
});

it('prints the claims, a table and the verdict, exits 1, and writes reports that git ignores', async () => {
  const { cli, cwd, has } = await project([sound(1), flawed(2)]);
  execFileSync('git', ['init', '--quiet'], { cwd });
  const { code, stdout, stderr } = await cli(['run', '--verbose']);
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /golden\/cases.jsonl:2 · case-2.*\n {2}Unsupported: Gift wrapping[\s\S]*recorded +0.75 .* failed\n[\s\S]*Failed: recorded scores 0.75/,
  );
  expect(stderr).toMatch(/judge case-2 \(recorded\): claude-sonnet-4-6, \d+ tokens in, \d+ out, stop reason end_turn/);
  expect(['report.json', 'report.md', 'report.html', 'junit.xml'].filter((name) => !has(`.faithgate/${name}`))).toEqual(
    [],
  );
  expect(execFileSync('git', ['status', '--porcelain'], { cwd }).toString()).toBe('?? golden/\n');
});

it("does not hide a folder of the user's from git", async () => {
  const { cli, has } = await project(many(1), { 'docs/index.md': 'Mine.' });
  await cli(['run', '--out', 'docs']);
  expect([has('docs/report.md'), has('docs/.gitignore')]).toEqual([true, false]);
});

describe('flags', () => {
  it('override the config, in each way that a switch can be written', async () => {
    const { cli } = await project([flawed(1)], { 'faithgate.yml': 'warn-only: true' });
    const forms = [[], ['--warn-only'], ['--no-warn-only'], ['--warn-only', 'false'], ['--warn-only=false']];
    const results = await Promise.all(forms.map((form) => cli(['run', '--judge', 'offline', ...form])));
    expect(results.map(({ code }) => code)).toEqual([0, 0, 1, 1, 1]);
  });

  it.each([
    [['run', '--treshold', '1'], /Did you mean --threshold/],
    [['run', '--threshold', '85'], /--threshold is "85".*write 0.85/],
    [['run', '--anthropic-api-key', API_KEY], /cannot be set here. Set ANTHROPIC_API_KEY/],
    [['rnu'], /Did you mean run/],
    [[], /Usage: faithgate/],
  ])('%j exits 2 and says why', async (args, message) => {
    const { api, cli } = await project(many(1));
    const { code, stderr } = await cli(args, NO_KEY);
    expect([code, stderr, api.requests]).toEqual([2, expect.stringMatching(message), 0]);
    expect(stderr).not.toContain(API_KEY);
  });
});

describe('an interrupted run', () => {
  async function interrupted(signal) {
    const repository = await project(many(10));
    const { api, cli } = repository;
    api.intercept = () => {
      if (api.calls.length !== 7) return undefined;
      running.child.kill(signal);
      return { hang: true };
    };
    const running = cli(['run', '--policy', 'threshold', '--concurrency', '1']);
    return { ...repository, ...(await running) };
  }

  it.each(['SIGINT', 'SIGTERM'])('writes its partial report on %s', async (signal) => {
    const { code, report } = await interrupted(signal);
    expect([code, report().reasons, report().variants[0].errors]).toEqual([
      3,
      ['The run was cancelled before it finished.'],
      4,
    ]);
  });

  it('resumes after SIGKILL with only the unfinished calls', async () => {
    const { api, cli, has } = await interrupted('SIGKILL');
    expect(has('.faithgate/report.json')).toBe(false);
    expect([(await cli(['run', '--policy', 'threshold'])).code, api.requests]).toEqual([0, 7 + 4]);
  });
});

it('shares one cache folder between two runs at once', async () => {
  const { api, cli } = await project(many(40));
  api.latencyMs = 20;
  const both = await Promise.all(['a', 'b'].map((out) => cli(['run', '--out', out])));
  const before = api.requests;
  expect(
    [...both, await cli(['run', '--policy', 'threshold'])].map(({ code, stderr }) => [
      code,
      stderr.includes('Warning'),
    ]),
  ).toEqual(Array(3).fill([0, false]));
  expect(api.requests).toBe(before);
});

it('shows progress on a long run', async () => {
  const { api, cli } = await project(many(2));
  api.latencyMs = 1100;
  expect((await cli(['run', '--policy', 'threshold'])).stderr).toContain('Judging: 1/2');
});

it('goes through the proxy that the environment names, unless NO_PROXY exempts the host', async () => {
  const { api, cli } = await project(many(1));
  // This proxy passes nothing on, so a request that is sent to it fails.
  const proxy = await started(serve(() => ({ status: 502 })));
  const env = { HTTPS_PROXY: proxy.url, HTTP_PROXY: proxy.url };
  expect([(await cli(['run', '--timeout', '1'], env)).code, api.requests]).toEqual([3, 0]);
  expect([(await cli(['run', '--policy', 'threshold'], { ...env, NO_PROXY: '127.0.0.1' })).code, api.requests]).toEqual(
    [0, 1],
  );
});

it('merges shards', async () => {
  const { cli } = await project([...many(3), ...many(3, flawed, 4)]);
  const shards = await Promise.all(
    [1, 2].map((index) => cli(['run', '--shard', `${index}/2`, '--out', `shards/${index}`])),
  );
  const merged = await cli(['merge', 'shards/1/report.json', 'shards/2/report.json'], NO_KEY);
  expect([...shards, merged, await cli(['merge', 'shards/1'])].map(({ code }) => code)).toEqual([0, 0, 1, 2]);
  expect(merged.stdout).toContain('Failed: recorded scores 0.75');
});
