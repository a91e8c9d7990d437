import { cpSync, mkdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { REPOSITORY } from '../fakes/github.js';
import { flawed, jsonl, many, sound } from '../support/cases.js';
import { writeFiles } from '../support/folder.js';
import { DIST, ROOT } from '../support/project.js';
import { loopbackOnly } from './loopback-only.js';
import { git, locate, locateNode } from './programs.js';
import { suiteFolder } from './suite-folder.js';

const WORKFLOW = `name: faithgate
on: [push, pull_request]
jobs:
  faithgate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ./
        id: gate
        with:
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
          max-newly-flawed: 0
      - if: always()
        env:
          OUTPUTS: \${{ toJSON(steps.gate.outputs) }}
          REPORT: \${{ steps.gate.outputs.report-path }}
        run: |
          echo "outputs:" $OUTPUTS
          echo "reports:" $(ls "$(dirname "$REPORT")")
`;

const CASES = many(4);
const MADE_UP = flawed(2);
const REWORDED = sound(2, { answer: 'Order 2 ships in 3 days.' });

const root = suiteFolder();
const origin = join(root, 'origin');

/** Commits these cases, and gives the commit a checkout of its own, as a runner would. */
async function commit(cases) {
  writeFiles(origin, { 'golden/cases.jsonl': jsonl(cases) });
  await git(origin, 'add', '--all');
  await git(origin, 'commit', '--message', 'Change the answers');
  const sha = await git(origin, 'rev-parse', 'HEAD');
  await git(root, 'clone', origin, sha);
  return sha;
}

function event(name, sha, payload) {
  writeFiles(root, { [`${sha}.json`]: payload });
  const pullRequestHead = payload.pull_request?.head.sha;
  return { name, checkout: join(root, sha), payloadPath: join(root, `${sha}.json`), pullRequestHead };
}

const pullRequest = (sha, base) =>
  event('pull_request', sha, {
    number: 7,
    pull_request: { number: 7, head: { ref: 'change', sha }, base: { ref: 'main', sha: base } },
  });

async function runInAct(events) {
  const node = await locateNode(24);
  writeFiles(root, { 'plan.json': { act: locate('act'), events } });
  mkdirSync(join(root, 'home'));
  // act hands its whole environment to the job, and in host mode runs actions with the first `node` on PATH.
  const env = {
    PATH: [dirname(node), '/usr/bin', '/bin'].join(delimiter),
    HOME: join(root, 'home'),
    ACT_DISABLE_VERSION_CHECK: '1',
  };
  return JSON.parse(await loopbackOnly([node, join(ROOT, 'test/external/act-runs.js'), join(root, 'plan.json')], env));
}

/** What the step after the action printed under this label. */
const printed = ({ log }, label) => new RegExp(`\\| ${label}: (.*)`).exec(log)?.[1];
const outputsOf = (run) => JSON.parse(printed(run, 'outputs'));
const writesOf = ({ githubRequests }) => githubRequests.filter((request) => /^(POST|PATCH) \/repos/.test(request));

describe('the action, run by act', () => {
  const commits = {};
  const runs = {};

  beforeAll(async () => {
    writeFiles(origin, { '.github/workflows/faithgate.yml': WORKFLOW });
    cpSync(join(ROOT, 'action.yml'), join(origin, 'action.yml'));
    cpSync(DIST, join(origin, 'dist'), { recursive: true });
    await git(origin, 'init', '--initial-branch', 'main');
    commits.base = await commit(CASES);
    await git(origin, 'switch', '--create', 'change');
    commits.failing = await commit(CASES.with(1, MADE_UP));
    commits.fixed = await commit(CASES.with(1, REWORDED));

    [runs.push, runs.failing, runs.fixed] = await runInAct([
      event('push', commits.base, { ref: 'refs/heads/main', after: commits.base }),
      pullRequest(commits.failing, commits.base),
      pullRequest(commits.fixed, commits.base),
    ]);
  });

  describe('on a push to the base branch', () => {
    it('judges every answer and passes', () => {
      expect(runs.push.code, runs.push.log).toBe(0);
      expect(runs.push.judged.toSorted()).toEqual(CASES.map(({ answer }) => answer));
      expect(outputsOf(runs.push)).toMatchObject({ status: 'passed', passed: 'true', score: '1' });
    });

    it('leaves the reports where the next step can find them', () => {
      expect(printed(runs.push, 'reports')).toBe('junit.xml report.html report.json report.md');
    });

    it('posts no comment', () => {
      expect(writesOf(runs.push)).toEqual([]);
    });
  });

  describe('on a pull request that makes something up', () => {
    it('fails the job, though the mean meets the threshold', () => {
      expect(runs.failing.code, runs.failing.log).toBe(1);
      expect(outputsOf(runs.failing)).toMatchObject({ status: 'failed', passed: 'false', score: '0.875' });
    });

    it("pays only for the changed answer, taking the rest from the base branch's cache", () => {
      expect(runs.failing.judged).toEqual([MADE_UP.answer]);
      expect(Number(outputsOf(runs.failing)['cost-usd'])).toBeGreaterThan(0);
    });

    it('comments with the base commit, the newly flawed case and its claim', () => {
      const [{ body, html_url }] = runs.failing.comments;
      expect(writesOf(runs.failing)).toEqual([`POST /repos/${REPOSITORY}/issues/7/comments`]);
      expect(body).toContain('faithgate failed');
      expect(body).toContain(`Against the base at ${commits.base.slice(0, 7)}: 1 newly flawed (case-2).`);
      expect(body).toMatch(/Unsupported:\W+Gift wrapping costs nothing extra\./);
      expect(body).toContain(`/${REPOSITORY}/blob/${commits.failing}/golden/cases.jsonl#L2`);
      expect(outputsOf(runs.failing)['comment-url']).toBe(html_url);
    });
  });

  describe('once the pull request is fixed', () => {
    it('passes, having paid only for the new answer', () => {
      expect(runs.fixed.code, runs.fixed.log).toBe(0);
      expect(runs.fixed.judged).toEqual([REWORDED.answer]);
      expect(outputsOf(runs.fixed)).toMatchObject({ status: 'passed', passed: 'true', score: '1' });
    });

    it('turns the same comment green', () => {
      const [{ id, html_url }] = runs.failing.comments;
      expect(writesOf(runs.fixed)).toEqual([`PATCH /repos/${REPOSITORY}/issues/comments/${id}`]);
      expect(runs.fixed.comments).toMatchObject([{ id, body: expect.stringContaining('faithgate passed') }]);
      expect(runs.fixed.comments[0].body).not.toContain('Gift wrapping');
      expect(outputsOf(runs.fixed)['comment-url']).toBe(html_url);
    });

    it("still compares with the base branch, not with the pull request's earlier run", () => {
      expect(runs.fixed.comments[0].body).toContain(
        `Against the base at ${commits.base.slice(0, 7)}: no answer is newly flawed or fixed.`,
      );
    });
  });

  it('runs on Node 24, as its own requests to GitHub tell', () => {
    const versions = Object.values(runs).flatMap(({ userAgents }) =>
      userAgents.map((agent) => /Node\.js\/(\d+)/.exec(agent)?.[1]),
    );
    expect(new Set(versions)).toEqual(new Set(['24']));
  });
});
