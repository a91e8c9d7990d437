import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { expect, it } from 'vitest';
import { identifyHost } from '../../src/commands/init/host.js';
import { init } from '../../src/commands/init/init.js';
import { GOLDEN_TEMPLATE } from '../../src/commands/init/templates.js';
import { folder } from '../support/folder.js';
import { project } from '../support/project.js';
import { EVENTS, workflow } from '../support/workflow.js';

const WORKFLOW = '.github/workflows/faithgate.yml';

it('leads from an empty repository to a red check, a clear comment, and a green check after the fix', async () => {
  const { action, addActionsCache, cli, github, read, write } = await workflow();
  await cli(['init']);
  expect((await cli(['run', '--judge', 'offline'])).code).toBe(0);

  const inputs = { ...load(read(WORKFLOW)).jobs.faithgate.steps[1].with, 'anthropic-api-key': '', judge: 'offline' };
  expect((await action({ ...inputs, judge: '' })).code).toBe(2);
  await addActionsCache({ listed: true });
  await action(inputs, { event: EVENTS.branch() });
  const sound = read('golden/cases.yml');
  write({
    'golden/cases.yml': sound.replace(
      'answer: Items can be returned within 30',
      'answer: Items can be returned within 90',
    ),
  });
  expect((await action(inputs)).code).toBe(1);
  expect(github.comments[0].body).toMatch(
    /❌.*\+ Items can be returned within 90 days.*returns.md says: “Items can be returned within 30 days/s,
  );

  write({ 'golden/cases.yml': sound });
  expect([(await action(inputs)).code, github.comments]).toMatchObject([
    0,
    [{ body: expect.stringContaining('✅ faithgate passed') }],
  ]);
});

it("writes a workflow for the repository's own base branch, with the permissions that it needs", async () => {
  const { cli, cwd, read } = await project();
  execFileSync('git', ['init', '--quiet', '--initial-branch', 'trunk'], { cwd });
  await cli(['init']);
  expect(load(read(WORKFLOW))).toMatchObject({
    on: {
      pull_request: { types: expect.arrayContaining(['edited', 'labeled']) },
      merge_group: null,
      push: { branches: ['trunk'] },
    },
    permissions: { contents: 'read', 'pull-requests': 'write' },
    concurrency: { group: expect.stringContaining('github.ref') },
  });
});

it.each([
  ['git@github.com:acme/app.git', 'github'],
  ['git@github.com-work:acme/app.git', 'github'],
  ['https://acme.ghe.com/acme/app', 'github'],
  ['git@work:acme/app.git', 'github'],
  ['../app.git', 'github'],
  ['https://user:secret@git.acme.example/acme/app.git', 'enterprise-server'],
  ['ssh://git@github.acme.example:2222/acme/app.git', 'enterprise-server'],
  ['https://github.company.example/acme/app', 'enterprise-server'],
])('takes the remote %s for %s', (remote, host) => {
  expect(identifyHost(remote)).toBe(host);
});

it('writes for Enterprise Server only actions that run there', async () => {
  const { cli, cwd, read } = await project();
  execFileSync('git', ['init', '--quiet'], { cwd });
  execFileSync('git', ['remote', 'add', 'origin', 'git@git.acme.example:acme/app.git'], { cwd });
  await cli(['init', '--forks']);
  const jobs = [WORKFLOW, '.github/workflows/faithgate-forks.yml'].flatMap((path) =>
    Object.values(load(read(path)).jobs),
  );
  const artifactActions = jobs.flatMap(({ steps }) => steps.filter(({ uses }) => uses?.includes('artifact')));
  expect(artifactActions.map(({ uses }) => uses)).toEqual(['actions/upload-artifact@v3-node20']);
  expect(new Set(jobs.map((job) => job['runs-on']))).toEqual(new Set(['self-hosted']));
});

it('gates on no-worse, and uploads the page unzipped', async () => {
  const cwd = folder();
  await init(cwd);
  const read = (path) => load(readFileSync(join(cwd, path), 'utf8'));
  expect(read('faithgate.yml').policy).toBe('no-worse');
  expect(read(WORKFLOW).jobs.faithgate.steps.at(-1).with).toMatchObject({
    path: '.faithgate/report.html',
    archive: false,
  });
});

it('adds a workflow for forks, which follows the first one and takes its artifact outside the checkout', async () => {
  const { cli, read } = await project();
  expect((await cli(['init', '--forks'])).stdout).toContain('"faithgate/verdict" a required check');
  const [first, second] = [WORKFLOW, '.github/workflows/faithgate-forks.yml'].map((path) => load(read(path)));
  const [checkout, download, post] = second.jobs.fork.steps;
  expect([second.on.workflow_run.workflows, checkout.with]).toEqual([[first.name], undefined]);
  expect(download.with).toMatchObject({
    name: first.jobs.faithgate.steps[2].with.name,
    path: expect.stringContaining('runner.temp'),
  });
  expect(post.with).toMatchObject({ post: `${download.with.path}/report.json`, 'max-cost': 2 });
});

it('offers to write cases where it finds documents and no golden set', async () => {
  const docs = { 'docs/a.md': 'A.', 'docs/deep/b.mdx': 'B.', 'help/c.txt': 'C.' };
  expect(await init(folder(docs))).toContain('faithgate generate docs --cases 100');
  expect(await init(folder({ ...docs, 'golden/cases.yml': GOLDEN_TEMPLATE }))).not.toContain('generate');
  expect(await init(folder({ 'README.md': 'Hello.' }))).not.toContain('generate');
});

it('points at a golden set that it finds', async () => {
  const files = {
    'eval/ragas.csv': 'question,contexts,answer\nHow long?,It takes 3 days.,It takes 3 days.\n',
    'eval/settings.json': { model: 'x' },
  };
  const { cli, has, read } = await project(undefined, files);
  expect((await cli(['init'])).stdout).toContain('Found   eval/ragas.csv (1 case)');
  expect([load(read('faithgate.yml')).golden, has('golden')]).toEqual([['eval/ragas.csv'], false]);
  expect((await cli(['run', '--judge', 'offline'])).code).toBe(0);
});

it('asks about a column that may hold the answers', async () => {
  const files = { 'eval.csv': 'question,contexts,gpt4_reply\nHow long?,It takes 3 days.,It takes 3 days.\n' };
  expect(await init(folder(files))).toMatch(/^Check {3}eval.csv.*gpt4_reply/ms);
});

it.each([[{ [WORKFLOW]: 'mine', 'golden/cases.yml': 'not: cases' }], [{ 'golden/faithgate.yml': 'threshold: 1' }]])(
  'overwrites nothing in %j',
  async (files) => {
    const { cli, read } = await project(undefined, files);
    expect((await cli(['init'])).code).toBe(0);
    expect(Object.keys(files).map(read)).toEqual(Object.values(files));
  },
);

it('shows variants in its config that work once uncommented', async () => {
  const { cli, read, write } = await project();
  await cli(['init']);
  write({
    'faithgate.yml': read('faithgate.yml')
      .replace(/^# (variants:| {2})/gm, '$1')
      .replace(/^ {2}# (- name| {2})/gm, '  $1'),
    'prompts/answer.md': '{{context}} {{query}}',
  });
  expect((await cli(['validate'])).stdout).toContain('Variants: app, api, support-prompt.');
});
