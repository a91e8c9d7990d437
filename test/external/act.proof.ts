import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { init } from '../../src/commands/init/init.js';
import { ACTION } from '../../src/version.js';
import { REPOSITORY } from '../fakes/github.js';
import { flawed, jsonl, many, sound } from '../support/cases.js';
import { writeFiles } from '../support/folder.js';
import { ROOT } from '../support/project.js';
import { actRepository } from './act-repository.js';
import { workflowsIn } from './documented-workflows.js';
import { suiteFolder } from './suite-folder.js';

const WORKFLOW = '.github/workflows/faithgate.yml';
const [{ workflow: README_WORKFLOW }] = workflowsIn(readFileSync(join(ROOT, 'README.md'), 'utf8'));

const CASES = many(8);
const WRONG = sound(2, { answer: 'Order 2 ships in 9 days.' });
const REWORDED = sound(2, { answer: 'Order 2 ships in 3 days.' });
const golden = (cases) => ({ 'golden/cases.jsonl': jsonl(cases) });

/** A command that gives these cases' answers, so that its base cannot be made from a commit. */
const pipeline = (cases) => ({
  'faithgate.yml': { variants: [{ name: 'app', command: 'cat answers.jsonl' }] },
  'answers.jsonl': jsonl(cases.map(({ id, answer }) => ({ id, answer }))),
});

const root = suiteFolder();
const writesOf = ({ githubRequests }) => githubRequests.filter((request) => /^(POST|PATCH) \/repos/.test(request));
const verdictOf = ({ comments }) => /### \S+ faithgate \w+/.exec(comments.at(-1)?.body)?.[0];
const expectCode = (run, code) => expect(run.code, run.log).toBe(code);

describe("the README's workflow, pasted into a repository with recorded answers that has never run it", () => {
  const [events, runs] = [{}, {}];

  beforeAll(async () => {
    const repository = await actRepository(join(root, 'recorded'));
    await repository.commit({ [WORKFLOW]: README_WORKFLOW, ...golden(CASES) });
    events.failing = await repository.pullRequest(golden(CASES.with(1, WRONG)));
    events.fixed = await repository.pullRequest(golden(CASES.with(1, REWORDED)));
    [runs.failing, runs.fixed] = await repository.run(Object.values(events));
  });

  it('fails one wrong answer, though the mean meets the threshold', () => {
    expectCode(runs.failing, 1);
    expect(writesOf(runs.failing)).toEqual([`POST /repos/${REPOSITORY}/issues/7/comments`]);
  });

  it('comments with the base commit, the claim and a link to the case', () => {
    const [{ body }] = runs.failing.comments;
    expect(body).toContain(events.failing.base.slice(0, 7));
    expect(body).toContain('Order 2 ships in 9 days.');
    expect(body).toContain(`/${REPOSITORY}/blob/${events.failing.head}/golden/cases.jsonl#L2`);
  });

  it('turns the same comment green after the fix, having paid only for the new answer', () => {
    expectCode(runs.fixed, 0);
    expect([runs.fixed.judged, verdictOf(runs.fixed)]).toEqual([[REWORDED.answer], '### ✅ faithgate passed']);
    expect(writesOf(runs.fixed)).toEqual([`PATCH /repos/${REPOSITORY}/issues/comments/${runs.failing.comments[0].id}`]);
  });

  it('runs on Node 24, as its own requests to GitHub tell', () => {
    const versions = runs.failing.userAgents.map((agent) => /Node\.js\/(\d+)/.exec(agent)?.[1]);
    expect(new Set(versions)).toEqual(new Set(['24']));
  });
});

describe("the README's workflow, with a pipeline", () => {
  const runs = {};

  beforeAll(async () => {
    const repository = await actRepository(join(root, 'pipeline'));
    await repository.commit({ ...golden(CASES), ...pipeline(CASES) });
    const introducing = await repository.pullRequest({ [WORKFLOW]: README_WORKFLOW });
    const push = await repository.push({ [WORKFLOW]: README_WORKFLOW });
    const worse = await repository.pullRequest(pipeline(CASES.with(1, WRONG)));
    const events = [introducing, worse, push, worse, { ...worse, dropsCache: true }];
    [runs.introducing, runs.early, runs.push, runs.worse, runs.monthLater] = await repository.run(events);
  });

  it('passes the pull request that introduces it, with no green tick', () => {
    expectCode(runs.introducing, 0);
    expect(verdictOf(runs.introducing)).toBe('### ⚠️ faithgate passed');
  });

  it('is incomplete until the base branch has run', () => {
    expectCode(runs.early, 1);
    expect(verdictOf(runs.early)).toBe('### ⚠️ faithgate incomplete');
  });

  it('posts no comment on a push', () => {
    expectCode(runs.push, 0);
    expect(writesOf(runs.push)).toEqual([]);
  });

  it('compares with the base in the cache, and with the one in the artifact once the cache has dropped it', () => {
    const usesArtifact = ({ githubRequests }) => githubRequests.some((request) => request.endsWith('/zip'));
    expect([runs.worse, runs.monthLater].map((run) => [verdictOf(run), usesArtifact(run)])).toEqual([
      ['### ❌ faithgate failed', false],
      ['### ❌ faithgate failed', true],
    ]);
  });
});

describe('the workflows that "init --forks" writes', () => {
  const [events, runs] = [{}, {}];

  beforeAll(async () => {
    const repository = await actRepository(join(root, 'forks'));
    writeFiles(repository.origin, { ...golden(CASES), ...pipeline(CASES) });
    await init(repository.origin, { forks: true });
    events.push = await repository.push({});
    events.fork = await repository.pullRequest(pipeline(CASES.with(1, WRONG)), { from: 'stranger/helpdesk' });
    events.posted = await repository.workflowRun(events.fork, 1, 'failure');
    events.own = await repository.workflowRun(await repository.pullRequest({ 'README.md': 'Hello.' }), 9, 'success');
    [runs.push, runs.fork, runs.posted, runs.own] = await repository.run(Object.values(events));
  });

  it("do not pass a fork's keyless run, and say what gives it a verdict", () => {
    expectCode(runs.fork, 1);
    expect([runs.fork.judged, runs.fork.log]).toEqual([[], expect.stringContaining('init --forks')]);
  });

  it("have Claude judge that run's answers, and post a comment and a status", () => {
    expect([[...new Set(runs.posted.judged)], verdictOf(runs.posted)], runs.posted.log).toEqual([
      [WRONG.answer],
      '### ❌ faithgate failed',
    ]);
    expect(runs.posted.statuses).toMatchObject([
      { sha: events.fork.head, context: 'faithgate/verdict', state: 'failure' },
    ]);
  });

  it("copy the result of the repository's own pull request to the same status", () => {
    expectCode(runs.own, 0);
    expect(runs.own.statuses).toMatchObject([{ context: 'faithgate/verdict', state: 'success' }]);
  });
});

describe('a matrix with no comment-key', () => {
  const MATRIX = `on: pull_request
jobs:
  faithgate:
    runs-on: ubuntu-latest
    strategy: { fail-fast: false, max-parallel: 1, matrix: { app: [billing, help] } }
    steps:
      - uses: actions/checkout@v7
      - uses: ${ACTION}
        id: gate
        with:
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
          golden: \${{ matrix.app }}.jsonl
      - if: always()
        run: echo "\${{ matrix.app }}=\${{ steps.gate.outputs.status }}" $(ls "$(dirname "\${{ steps.gate.outputs.report-path }}")")
`;

  it('gives each leg its own comment, outputs and reports', async () => {
    const repository = await actRepository(join(root, 'matrix'));
    await repository.commit({
      [WORKFLOW]: MATRIX,
      'billing.jsonl': jsonl([sound(1)]),
      'help.jsonl': jsonl([sound(1)]),
    });
    const [{ log, comments }] = await repository.run([
      await repository.pullRequest({ 'help.jsonl': jsonl([flawed(1)]) }),
    ]);
    expect(comments.map(({ body }) => /Gate: \*\*(.*?)\*\*/.exec(body)?.[1]).sort(), log).toEqual(['billing', 'help']);
    expect(log).toContain('billing=passed junit.xml report.html report.json report.md');
    expect(log).toContain('help=failed');
  });
});
