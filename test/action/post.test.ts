import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { flawed, sound } from '../support/cases.js';
import { folder, writeFiles } from '../support/folder.js';
import { commitAll } from '../support/git.js';
import { project } from '../support/project.js';
import { EVENTS, FORK, HEAD, MAIN, workflow } from '../support/workflow.js';

/** The default branch has one sound case, and the fork's run has left its report on `cases`. */
async function afterForkRun(cases, files = {}) {
  const report = await (await project(cases)).evaluate({ judge: 'offline', threshold: 0 });
  const main = await workflow([sound(1)], files, { headRepository: FORK });
  const artifact = folder();
  const upload = (commit) =>
    writeFiles(artifact, { 'report.json': { ...report, origin: { ...report.origin, commit } } });
  upload(HEAD);
  const post = (inputs = {}, event = EVENTS.workflowRun()) =>
    main.action({ post: join(artifact, 'report.json'), 'max-cost': 2, ...inputs }, { event });
  return { ...main, artifact, upload, post };
}

it("has Claude judge a fork's answers, then comments and sets the status on its commit", async () => {
  const { post, api, github, report } = await afterForkRun([flawed(1)]);
  const event = EVENTS.workflowRun({ pull_requests: [{ number: 8, head: { sha: HEAD } }] });
  const { code, outputs } = await post({}, event);
  expect([
    code,
    outputs.status,
    new Set(api.calls.flatMap(({ query }) => query ?? [])).size,
    report().origin.commit,
  ]).toEqual([1, 'failed', 1, HEAD]);
  expect(github.comments).toMatchObject([{ body: expect.stringMatching(/❌[\s\S]*Gift wrapping/) }]);
  expect(github.statuses).toMatchObject([{ sha: HEAD, context: 'faithgate/verdict', state: 'failure' }]);

  github.labels = ['on-purpose'];
  expect((await post({ 'override-label': 'on-purpose', 'comment-key': 'help' })).code).toBe(0);
  expect(github.statuses[1]).toMatchObject({ context: 'faithgate/verdict (help)', state: 'success' });
});

it("compares with the base that the other workflow saved, and saves nothing of the fork's", async () => {
  const config = { 'faithgate.yml': 'threshold: 0\nmax-newly-flawed: 0' };
  const { action, addActionsCache, post, report } = await afterForkRun([flawed(1)], config);
  const cache = await addActionsCache({ listed: true });
  await action({}, { event: EVENTS.branch(), env: { GITHUB_JOB: 'another' } });
  const saved = cache.entries.length;
  expect([(await post()).code, report().base.commit, cache.entries.length]).toEqual([1, MAIN, saved]);
});

it('makes the base from the default branch when none is stored, whatever files the fork adds', async () => {
  const { post, artifact, cwd, report } = await afterForkRun([flawed(1), sound(2)], {
    'faithgate.yml': 'threshold: 0',
  });
  const claimed = JSON.parse(readFileSync(join(artifact, 'report.json'), 'utf8'));
  claimed.cases[1].file = 'golden/new.jsonl';
  writeFiles(artifact, { 'report.json': claimed });
  const sha = commitAll(cwd);
  const { code } = await post({ 'base-report': '' }, { ...EVENTS.workflowRun(), sha });
  expect([code, report().base.commit, report().comparisons[0].broken]).toEqual([1, sha, ['case-1']]);
});

it('does not take the base of a job that judges another variant', async () => {
  const config = { 'faithgate.yml': 'threshold: 0\nmax-newly-flawed: 0' };
  const { action, addActionsCache, post, report, setCases } = await afterForkRun([flawed(1)], config);
  await addActionsCache({ listed: true });
  await action({}, { event: EVENTS.branch(), env: { GITHUB_JOB: 'gate' } });
  setCases([sound(1, { answer: undefined, answers: { cheap: flawed(1).answer } })]);
  await action({}, { event: EVENTS.branch('schedule', 'main', 'e'.repeat(40)), env: { GITHUB_JOB: 'nightly' } });
  setCases([sound(1)]);
  expect([(await post()).code, report().base.commit]).toEqual([1, MAIN]);
});

it("lets no gate's pass replace another's failure in the status that they share", async () => {
  const configs = { 'strict.yml': 'golden: golden', 'lax.yml': 'golden: golden\nthreshold: 0' };
  const { post, github, write } = await afterForkRun([flawed(1)], configs);
  await post({ config: 'strict.yml' });
  expect((await post({ config: 'lax.yml' })).stdout).toMatch(/^::warning.*Another gate has failed/m);
  write({ 'strict.yml': configs['lax.yml'] });
  await post({ config: 'strict.yml' });
  await post({ config: 'lax.yml' });
  expect(github.statuses.map(({ state }) => state)).toEqual(['failure', 'success', 'success']);
});

it("links a fork's case to nothing outside the repository", async () => {
  const { post, github, artifact } = await afterForkRun([sound(1), flawed(2)]);
  const report = JSON.parse(readFileSync(join(artifact, 'report.json'), 'utf8'));
  report.cases[1].file = 'a/../../../../../stranger/payload/x.zip';
  writeFiles(artifact, { 'report.json': report });
  await post();
  expect(github.comments[0].body).toContain('case-2');
  expect(github.comments[0].body).not.toMatch(/\]\([^)]*stranger/);
});

it("takes the report of a fork's keyless run, and passes on which of its edits wait for the merge", async () => {
  const options = { headRepository: FORK, readOnly: true };
  const fork = await workflow([sound(1)], { 'faithgate.yml': 'threshold: 0.1' }, options);
  const { stdout } = await fork.action({ 'anthropic-api-key': '', 'on-missing-key': 'offline', 'config-from': 'base' });
  expect(stdout).toMatch(/^::warning.*Passed with a warning.*threshold from 0.85 to 0.1/m);

  const { post, github } = await afterForkRun([sound(1)]);
  await post({ post: join(fork.cwd, '.faithgate/report.json'), comment: 'on-failure' });
  expect(github.comments[0].body).toMatch(/### ⚠️.*after the merge: threshold from 0.85 to 0.1/);
  expect(github.statuses).toMatchObject([{ state: 'success' }]);
});

it('posts and pays nothing for a commit that is superseded, shared or not the one in the report', async () => {
  const { post, upload, api, github } = await afterForkRun([sound(1)]);
  const skipped = { code: 0, outputs: { status: 'skipped', passed: 'false' } };
  expect(await post({}, EVENTS.workflowRun({ head_sha: 'd'.repeat(40) }))).toMatchObject(skipped);
  github.otherPulls = [{ number: 8, head: { sha: HEAD, ref: 'change', repo: { full_name: FORK } } }];
  expect(await post()).toMatchObject(skipped);
  github.otherPulls = [];
  upload('d'.repeat(40));
  expect(await post()).toMatchObject(skipped);
  expect([github.comments, github.statuses, api.calls]).toEqual([[], [], []]);
});

it('posts nothing when the fork pushes again while its answers are being judged', async () => {
  const { post, api, github } = await afterForkRun([sound(1)]);
  api.intercept = () => {
    github.head = 'd'.repeat(40);
  };
  await post();
  expect([github.comments, github.statuses]).toEqual([[], []]);
});

it('sets an error, and never success, for a run that is skipped or has no report of its own', async () => {
  const { post, artifact, github, write } = await afterForkRun([sound(1)]);
  await post({ 'anthropic-api-key': '', 'on-missing-key': 'skip' });
  symlinkSync(join(artifact, 'report.json'), join(artifact, 'link.json'));
  expect((await post({ post: join(artifact, 'link.json') })).code).toBe(2);
  write({ 'fork/report.json': readFileSync(join(artifact, 'report.json'), 'utf8') });
  expect((await post({ post: 'fork/report.json' })).code).toBe(2);
  expect((await post({ 'max-cost': '' })).code).toBe(2);
  expect(github.statuses.map(({ state }) => state)).toEqual(['error', 'error', 'error', 'error']);
});
