import { execFile } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { expect, it } from 'vitest';
import { API_KEY, apiError } from './fakes/anthropic.js';
import { flawed, many } from './support/cases.js';
import { folder } from './support/folder.js';
import { commitAll, git } from './support/git.js';
import { DIST, project, ROOT } from './support/project.js';

const jobs = load(/^```yaml\n(# .gitlab-ci.yml.*?)^```/ms.exec(readFileSync(join(ROOT, 'docs/ci.md'), 'utf8'))[1]);

function copy(paths, from, to) {
  for (const path of paths) {
    if (existsSync(join(from, path))) cpSync(join(from, path), join(to, path), { recursive: true });
  }
}

/** As a runner does: a clean checkout, the caches, the script, and the caches again. Resolves to the exit code. */
async function runJob({ cache, script }, { cwd, api, target }, caches) {
  rmSync(join(cwd, '.faithgate'), { recursive: true, force: true });
  for (const { key, paths } of cache) copy(paths, join(caches, key), cwd);
  const lines = ['faithgate() { "$NODE" "$CLI" "$@"; }', ...script].join('\n');
  const ours = { NODE: process.execPath, CLI: join(DIST, 'cli.js'), PATH: process.env.PATH };
  const env = {
    ...ours,
    GITLAB_CI: 'true',
    CI_MERGE_REQUEST_DIFF_BASE_SHA: target,
    ANTHROPIC_API_KEY: API_KEY,
    ANTHROPIC_BASE_URL: api.url,
  };
  const code = await new Promise((resolve) =>
    execFile('sh', ['-ec', lines], { cwd, env }, (error) => resolve(error?.code ?? 0)),
  );
  for (const { key, paths, policy, when } of cache) {
    if (policy !== 'pull' && (code === 0 || when === 'always')) copy(paths, cwd, join(caches, key));
  }
  return code;
}

it('has documented GitLab jobs that keep a base, compare with it and pay only for what changed', async () => {
  const repository = await project(many(3), { 'faithgate.yml': 'threshold: 0.5\nmax-newly-flawed: 0' });
  const { api, setCases, read, report } = repository;
  const caches = folder();
  const run = (name) => runJob(jobs[name], repository, caches);
  repository.target = commitAll(repository.cwd);
  git(repository.cwd, 'remote', 'add', 'origin', repository.cwd);
  // The merge request that adds the jobs has no base, and any later one must have it.
  expect(await runJob(jobs.faithgate, repository, folder())).toBe(0);
  repository.write({ '.gitlab-ci.yml': jobs });
  repository.target = commitAll(repository.cwd);
  expect(await run('faithgate')).toBe(2);

  expect(await run('faithgate-base')).toBe(0);
  const paid = api.requests;

  setCases([...many(2), flawed(3)]);
  api.intercept = () => apiError(400, 'No');
  expect([await run('faithgate-base'), api.requests > paid]).toEqual([3, true]);

  api.intercept = () => undefined;
  api.calls.length = 0;
  expect([await run('faithgate'), await run('faithgate')]).toEqual([1, 1]);
  expect(new Set(api.calls.filter(({ kind }) => kind === 'judge').map(({ query }) => query)).size).toBe(1);
  expect(report().base).toMatchObject({ status: 'compared', loosened: [] });
  expect(read(jobs['.faithgate'].artifacts.reports.junit)).toMatch(
    /name="case-3" file="golden\/cases.jsonl".*\s*<failure/,
  );
});
