import { hash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { flawed, many, sound } from '../support/cases.js';
import { EVENTS, HEAD, workflow } from '../support/workflow.js';

const verdictsOf = ({ comments }) => comments.map(({ body }) => /faithgate (\w+)/.exec(body)?.[1]);

it('fits 2,000 failing cases into the comment and the summary, with verdict and marker intact', async () => {
  const invented = Array.from(
    { length: 5 },
    (_, index) => `Zebra ${'$&<'.repeat(90)} ${'語'.repeat(index + 20)} dances.`,
  ).join(' ');
  const { action, github } = await workflow(
    many(2000, (number) => sound(number, { answer: invented, tags: [`tag-${number}`] })),
  );
  const { code, summary } = await action({ judge: 'offline' });
  const [{ body }] = github.comments;
  expect([code, body.length <= 65_000, Buffer.byteLength(summary) <= 1024 * 1024]).toEqual([1, true, true]);
  expect(body).toMatch(/^<!-- faithgate:\w+ -->\n### ❌ faithgate failed[\s\S]*more in report.html[\s\S]*<\/sub>\n$/);
  expect(body.match(/<details>/g).length).toBe(body.match(/<\/details>/g).length);
});

describe('finding its own comment', () => {
  it('updates it beyond the first page', async () => {
    const { action, github, setCases } = await workflow([sound(1)]);
    for (let index = 0; index < 230; index++) github.addComment('Looks good.', 'reviewer');
    await action();
    setCases([flawed(1)]);
    await action();
    expect(verdictsOf(github).slice(230)).toEqual(['failed']);
  });

  it.each(['github-actions[bot]', 'gatekeeper[bot]', 'machine-user'])(
    "as %s, leaves alone others' comments that carry the marker",
    async (login) => {
      const { action, github, setCases } = await workflow([sound(1)], {}, { login });
      await action();
      const [{ body }] = github.comments;
      github.addComment(body, 'reviewer');
      github.addComment(body, 'other-app[bot]');
      github.addComment(`Quoting:\n${body}`, login);
      setCases([flawed(1)]);
      await action();
      expect(verdictsOf(github)).toEqual(['failed', 'passed', 'passed', 'passed']);
    },
  );

  it('keeps one for each step, job and comment-key', async () => {
    const { action, github } = await workflow([sound(1)]);
    const gates = [
      [{}],
      [{}, { env: { GITHUB_ACTION: 'other' } }],
      [{}, { env: { GITHUB_JOB: 'other' } }],
      [{ 'comment-key': 'en -->' }],
      [{ 'comment-key': 'de' }],
    ];
    for (const _ of ['create', 'update']) await Promise.all(gates.map((gate) => action(...gate)));
    expect(github.comments).toHaveLength(5);
  });

  it('updates one that release 1.0.0 wrote', async () => {
    const { action, github } = await workflow([flawed(1)]);
    github.addComment(`<!-- faithgate:${hash('sha256', 'rag').slice(0, 16)} -->\nfaithgate passed`, github.login);
    await action({ 'comment-key': 'rag' });
    expect(verdictsOf(github)).toEqual(['failed']);
  });

  it('posts anew when it is deleted in between', async () => {
    const { action, github } = await workflow([sound(1)]);
    await action();
    github.intercept = ({ method }) => void (method === 'PATCH' && github.comments.pop());
    await action();
    expect(github.comments).toMatchObject([{ id: 2 }]);
  });

  it("does not overwrite a newer commit's result", async () => {
    const { action, github } = await workflow([flawed(1)], {}, { head: 'd'.repeat(40) });
    expect([(await action()).code, github.comments]).toEqual([1, []]);
  });
});

it('under on-failure stays silent, then comments, then turns that comment green', async () => {
  const { action, github, setCases } = await workflow([]);
  const seen = [];
  for (const make of [sound, flawed, sound]) {
    setCases([make(1)]);
    await action({ comment: 'on-failure' });
    seen.push(verdictsOf(github));
  }
  expect(seen).toEqual([[], ['failed'], ['passed']]);
});

it('under on-failure posts a pass that has a caution, and warns of it', async () => {
  const { action, evaluate, github } = await workflow(many(2));
  await evaluate({ out: 'base' });
  const { code, stdout } = await action({ comment: 'on-failure', 'base-report': 'base/report.json', threshold: 0.1 });
  expect([code, github.comments.length]).toEqual([0, 1]);
  expect(stdout).toMatch(/^::warning.*threshold from 0.85 to 0.1/m);
});

it("leaves the pull request's own verdict to stand when a push of the same commit passes", async () => {
  const { action, github } = await workflow([sound(1)]);
  const push = (sha) => ({ event: EVENTS.branch('push', 'feature', sha), env: { GITHUB_RUN_ID: '100' } });
  await action({ 'base-report': 'auto' });
  await action({}, push(HEAD));
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('### ⚠️') }]);
  github.head = 'd'.repeat(40);
  await action({}, push(github.head));
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('### ✅') }]);
});

it("tells a merge queue's rejection on the pull request, beside its own verdict", async () => {
  const { action, github, setCases } = await workflow([sound(1)]);
  const inQueue = () => action({}, { event: EVENTS.mergeGroup() });
  await inQueue();
  await action();
  setCases([flawed(1)]);
  await inQueue();
  expect(verdictsOf(github)).toEqual(['passed', 'failed']);
  expect(github.comments[1].body).toContain('The merge queue rejected this pull request.');
});

it('links to the uploaded page once the job ends', async () => {
  const { action, github, read } = await workflow([flawed(1)]);
  const { endJob } = await action({}, { spawned: true });
  const run = 'https://github.com/acme/helpdesk/actions/runs/99';
  expect([(await endJob()).code, github.comments[0].body]).toEqual([0, expect.not.stringContaining('report.html')]);
  github.artifacts = [
    { id: 4, name: 'report.html', digest: `sha256:${hash('sha256', "Another gate's page")}` },
    { id: 5, name: 'help.html', digest: `sha256:${hash('sha256', read('.faithgate/report.html'))}` },
  ];
  await endJob();
  expect(github.comments).toMatchObject([{ body: expect.stringContaining(`(${run}/artifacts/5)`) }]);
});

it('leaves the comments alone under comment: never, or for a shard', async () => {
  const { action, github } = await workflow([flawed(1)]);
  expect([(await action({ comment: 'never' })).code, (await action({ shard: '1/1' })).code]).toEqual([1, 0]);
  expect(github.requests.filter((request) => request.includes('/comments'))).toEqual([]);
});

describe('trouble with posting', () => {
  it.each([
    ['fail', 2, undefined],
    ['skip', 0, 'skipped'],
    ['offline', 1, 'failed'],
  ])('on a fork, with on-missing-key %s, leaves the verdict and the summary', async (policy, code, status) => {
    const { action } = await workflow([flawed(1)], {}, { readOnly: true });
    const result = await action({ 'anthropic-api-key': '', 'on-missing-key': policy });
    expect([result.code, result.outputs.status, result.outputs.passed]).toEqual([code, status, 'false']);
    expect(result.summary).toContain('no Anthropic API key');
    expect(/^::warning.*403.*pull-requests: write/m.test(result.stdout)).toBe(status !== undefined);
  });

  it('never fails a passing gate', async () => {
    const { action } = await workflow(
      [sound(1)],
      {},
      { intercept: () => ({ status: 503, headers: { 'retry-after': '0' } }) },
    );
    const { code, stdout, outputs } = await action();
    expect([code, stdout, outputs['comment-url']]).toEqual([
      0,
      expect.stringContaining('Could not post the comment'),
      undefined,
    ]);
  });

  it('does not duplicate a comment whose creation only seemed to fail, even for a nameless token', async () => {
    const { action, github } = await workflow([sound(1)], {}, { login: 'gatekeeper[bot]' });
    github.intercept = ({ method, url }, proceed) => {
      if (url.pathname === '/graphql') return { status: 403, body: {} };
      if (method !== 'POST' || !url.pathname.endsWith('/comments')) return undefined;
      proceed();
      return { status: 502, body: { message: 'Bad gateway' } };
    };
    expect([(await action()).outputs['comment-url'], github.comments.length]).toEqual([github.comments[0].html_url, 1]);
  });

  it('waits out a secondary rate limit', async () => {
    const { action, github } = await workflow([sound(1)]);
    const limited = [{ status: 403, headers: { 'retry-after': '0' }, body: { message: 'Secondary rate limit' } }];
    github.intercept = ({ method }) => (method === 'POST' ? limited.pop() : undefined);
    await action();
    expect(verdictsOf(github)).toEqual(['passed']);
  });
});

it.each([
  ['a merge queue', EVENTS.mergeGroup(), 1],
  ['a push to the base branch', EVENTS.branch(), 0],
  ["a push to a pull request's branch", EVENTS.branch('push', 'feature', HEAD), 1],
  ["a manual run on a pull request's branch", EVENTS.branch('workflow_dispatch', 'feature', HEAD), 1],
  ['a schedule', EVENTS.branch('schedule'), 0],
])('gates %s, and comments only where there is a pull request', async (_, event, comments) => {
  const { action, github } = await workflow([flawed(1)]);
  const { code, summary } = await action({}, { event });
  expect([code, summary, github.comments.length]).toEqual([1, expect.stringContaining('faithgate failed'), comments]);
});

it("uses Enterprise Server's API and links", async () => {
  const { action, github } = await workflow([flawed(1)], {}, { prefix: '/api/v3', login: 'gatekeeper[bot]' });
  for (const _ of ['create', 'update']) await action({}, { env: { GITHUB_SERVER_URL: 'https://git.example' } });
  expect(github.comments).toMatchObject([
    { body: expect.stringContaining('(https://git.example/acme/helpdesk/actions/runs/99)') },
  ]);
});
