import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { apiError } from '../fakes/anthropic.js';
import { flawed, many, sound } from '../support/cases.js';
import { EVENTS, HEAD, MAIN, TEST_MERGE, workflow } from '../support/workflow.js';

const [OLDEST, OLDER, NEWER, LAYER] = ['1', '2', '3', '4'].map((digit) => digit.repeat(40));
/** main is OLDEST, OLDER, MAIN, NEWER, and the pull request was merged into MAIN. */
const HISTORY = { [OLDER]: [OLDEST], [MAIN]: [OLDER], [NEWER]: [MAIN], [TEST_MERGE]: [MAIN, HEAD] };

/** The checkout is no git repository, so no base can be made and only stored ones count. */
async function cached(cases, { listed = false } = {}) {
  const repository = await workflow(cases, {}, { parents: { ...HISTORY }, branches: { main: NEWER } });
  const cache = await repository.addActionsCache({ listed });
  async function baseOf(inputs = {}, options = {}) {
    await repository.action(inputs, options);
    return repository.report().base.commit;
  }
  return { ...repository, cache, baseOf };
}

const pushOf = (sha, branch = 'main') => ({ event: EVENTS.branch('push', branch, sha) });
const onMain = pushOf(MAIN);
const isBase = ({ key }) => key.startsWith('faithgate-base-');

describe.each([{ listed: true }, { listed: false }])('the base is chosen by commit, with %j', (options) => {
  it("is the test merge's parent, whatever was saved last or the event names", async () => {
    const { action, baseOf } = await cached(many(1), options);
    for (const sha of [MAIN, NEWER, OLDER]) await action({}, pushOf(sha));
    const event = EVENTS.pullRequest();
    event.payload.pull_request.base.sha = OLDER;
    expect([await baseOf({}, { event }), await baseOf({}, { event: EVENTS.mergeGroup() })]).toEqual([MAIN, MAIN]);
  });

  it('is else the nearest ancestor, and never a later commit', async () => {
    const { action, baseOf } = await cached(many(1), options);
    await action({}, pushOf(NEWER));
    expect(await baseOf()).toBeUndefined();
    for (const sha of [OLDER, OLDEST]) await action({}, pushOf(sha));
    expect(await baseOf()).toBe(OLDER);
  });

  it('is found on the trunk for a layer of a stack, and for a branch that grew from the default one', async () => {
    const { action, baseOf, github } = await cached(many(1), options);
    for (const sha of [MAIN, NEWER]) await action({}, pushOf(sha));
    Object.assign(github.parents, { [LAYER]: [MAIN], [TEST_MERGE]: [LAYER, HEAD] });
    const event = EVENTS.pullRequest('layer-1');
    expect(await baseOf({}, { event })).toBe(MAIN);
    await action({}, pushOf(LAYER, 'layer-1'));
    event.payload.pull_request.stack = { base: { ref: 'main', sha: NEWER } };
    expect(await baseOf({}, { event })).toBe(MAIN);
  });

  it("is a matrix leg's own, even when the legs share a comment-key", async () => {
    const { action, report, setCases } = await cached([], options);
    for (const shared of [{}, { 'comment-key': 'rag' }]) {
      const leg = (app) => ({ ...shared, matrix: JSON.stringify({ app }), 'max-newly-flawed': 0, threshold: 0 });
      setCases([sound(1)]);
      await action(leg('good'), onMain);
      setCases([flawed(1)]);
      await action(leg('bad'), onMain);
      expect([(await action(leg('bad'))).code, (await action(leg('good'))).code]).toEqual([0, 1]);
    }
    expect(report().name).toBe('rag');
  });

  it("is never another leg's, where a leg has none at that commit", async () => {
    const { action, baseOf } = await cached(many(1), options);
    const leg = (app) => ({ 'comment-key': 'rag', matrix: JSON.stringify({ app }) });
    await action(leg('first'), pushOf(OLDER));
    await action(leg('second'), onMain);
    expect([await baseOf(leg('first')), await baseOf(leg('third'))]).toEqual([OLDER, undefined]);
  });

  it('is found under the key that earlier releases gave it', async () => {
    const { action, baseOf, cache } = await cached(many(1), options);
    await action({}, pushOf(OLDER));
    cache.entries.find(isBase).key =
      'faithgate-base-e1eb3c46d3b7dd7a-ff6496eff00bfab9-0f0e0d0c-0b0a-4908-8706-050403020100';
    expect(await baseOf()).toBe(OLDER);
  });
});

describe('a base that the cache has dropped, or that this run may not read from it', () => {
  async function uploaded(branch = 'main') {
    const repository = await cached(many(1), { listed: true });
    async function upload(sha, { inputs = {}, ...run } = {}) {
      await repository.action(inputs, pushOf(sha, branch));
      const artifacts = [{ name: 'faithgate', files: { 'report.json': repository.read('.faithgate/report.json') } }];
      repository.github.runs.push({ event: 'push', head_branch: branch, head_sha: sha, artifacts, ...run });
    }
    return { ...repository, upload };
  }

  it("comes from the nearest of the branch's own runs that uploaded this gate's report", async () => {
    const { upload, baseOf, cache, github } = await uploaded();
    for (const sha of [OLDER, OLDEST, NEWER]) await upload(sha);
    await upload(MAIN, { event: 'pull_request' });
    await upload(MAIN, { inputs: { 'comment-key': 'other' } });
    cache.entries.length = 0;
    expect(await baseOf()).toBe(OLDER);
    github.runs[0].artifacts[0].expired = true;
    expect(await baseOf()).toBe(OLDEST);
  });

  it('is never the report of another job of that run, though it has the same cases', async () => {
    const { upload, baseOf, cache } = await uploaded();
    await upload(MAIN);
    cache.entries.length = 0;
    expect([await baseOf({}, { env: { GITHUB_JOB: 'staging' } }), await baseOf()]).toEqual([undefined, MAIN]);
  });

  it('reaches a merge queue into a branch other than the default', async () => {
    const { upload, baseOf } = await uploaded('release');
    await upload(MAIN);
    const event = EVENTS.mergeGroup();
    event.payload.merge_group.base_ref = 'refs/heads/release';
    expect(await baseOf({}, { event })).toBe(MAIN);
  });
});

it('says on a push to the base branch what it broke, in a re-run too, and becomes the base all the same', async () => {
  const { action, baseOf, report, setCases } = await cached(many(10));
  await action({}, pushOf(OLDER));
  setCases([sound(1, { answer: 'Order 1 ships in 9 days.' }), ...many(9, sound, 2)]);
  const event = { ...onMain.event, payload: { before: OLDER } };
  for (const attempt of ['1', '2']) {
    const { code, stdout, summary } = await action({}, { event, env: { GITHUB_RUN_ATTEMPT: attempt } });
    expect([code, report().comparisons[0].broken]).toEqual([0, ['case-1']]);
    expect([summary, stdout]).toEqual([
      expect.stringMatching(/^### ⚠️.*case-1/),
      expect.stringMatching(/^::warning.*case-1/m),
    ]);
  }
  expect(await baseOf()).toBe(MAIN);
});

it('under config-from: base, takes no cached base unless the token can see who saved it', async () => {
  const { action, baseOf, cache, github } = await cached(many(1));
  await action({}, onMain);
  expect(await baseOf({ 'config-from': 'base' })).toBeUndefined();
  github.caches = cache.entries;
  expect(await baseOf({ 'config-from': 'base' })).toBe(MAIN);
});

it('says so on the run that could not save its base', async () => {
  const { action, cache } = await cached(many(1));
  const tells = ({ stdout, summary }) => [
    /^::warning.*not saved as the base/m.test(stdout),
    summary.includes('not saved'),
  ];
  expect(tells(await action({}, onMain))).toEqual([false, false]);
  expect(tells(await action({}, { ...onMain, env: { ACTIONS_CACHE_MODE: 'read' } }))).toEqual([true, true]);
  cache.refusesEntries = true;
  expect(tells(await action({}, onMain))).toEqual([true, true]);
});

describe('the base in the Actions cache', () => {
  it('lets a pull request pay once for its one changed answer', async () => {
    const { action, api, setCases } = await cached(many(3));
    await action({}, onMain);
    setCases([flawed(1, { answer: 'It ships by owl.' }), sound(2), sound(3)]);
    api.calls.length = 0;
    await action();
    const judged = new Set(api.calls.filter(({ kind }) => kind === 'judge').map(({ query }) => query));
    const requests = api.requests;
    expect([judged.size, (await action()).code, api.requests]).toEqual([1, 1, requests]);
  });

  it("is never a pull request's own run, an incomplete run, or another gate's", async () => {
    const { action, api, baseOf } = await cached(many(2));
    api.intercept = () => apiError(400, 'No');
    await action({}, onMain);
    api.intercept = () => undefined;
    await action({ 'comment-key': 'other' }, onMain);
    expect([await baseOf(), await baseOf()]).toEqual([undefined, undefined]);
  });

  it('survives a change of selection', async () => {
    const { action, report } = await cached([sound(1, { tags: ['a'] }), sound(2)]);
    await action({}, onMain);
    await action({ tags: 'a' });
    expect(report().base).toMatchObject({ status: 'compared', removed: ['case-2'] });
  });

  it("is never one that an earlier commit planted in the pull request's cache", async () => {
    const { action, cache, github, report, setCases } = await cached(many(2));
    github.caches = cache.entries;
    const limits = { 'max-newly-flawed': 0, threshold: 0, 'on-missing-base': 'warn' };
    await action(limits, onMain);
    setCases(many(2, flawed));
    await action(limits, { event: EVENTS.branch('push', 'main', 'e'.repeat(40)) });
    const [real, planted] = cache.entries.filter(isBase);
    planted.ref = 'refs/pull/7/merge';
    expect([(await action(limits)).code, report().base.commit]).toEqual([1, MAIN]);

    // Planted between the look at the pull request's cache and the download.
    github.intercept = ({ url }, proceed) => {
      const reply = proceed();
      if (url.searchParams.get('ref') === planted.ref) planted.key = real.key;
      return reply;
    };
    expect(await action(limits)).toMatchObject({ code: 2, stdout: expect.stringContaining('planted it') });
  });

  it('is not asked of the base branch again when the cache cannot be read', async () => {
    const { action, cache, github, report } = await cached(many(1));
    await action({}, { env: { ACTIONS_CACHE_MODE: 'none' } });
    expect(report().base.reason).toMatch(/This job cannot read the Actions cache, because its cache-mode is none/);
    cache.broken = true;
    github.caches = [];
    await action({}, { spawned: true });
    expect(report().base.reason).toMatch(/The Actions cache failed/);
  });

  it("is not consulted by a push to the pull request's branch, which leaves its red comment alone", async () => {
    const { action, github, setCases } = await cached(many(10));
    const limits = { 'max-newly-flawed': 0 };
    await action(limits, onMain);
    setCases([flawed(1), ...many(9, sound, 2)]);
    await action(limits);
    const { code, summary } = await action(limits, { event: EVENTS.branch('push', 'feature', HEAD) });
    expect([code, summary]).toEqual([0, expect.stringContaining('Only the absolute limits')]);
    expect(github.comments).toMatchObject([{ body: expect.stringContaining('faithgate failed') }]);
  });

  it('cannot be replaced or switched off by the config', async () => {
    const { action, baseOf, evaluate, write } = await cached(many(1));
    await action({}, onMain);
    await evaluate({ out: 'mine' });
    for (const setting of ['mine/report.json', 'off']) {
      write({ 'faithgate.yml': `base-report: ${setting}` });
      expect(await baseOf()).toBe(MAIN);
    }
  });

  it('is left by the merge of shards, and by no shard', async () => {
    const { action, cache, cwd, github, report } = await cached(many(6));
    const sharded = async (options) => {
      for (const index of [1, 2]) await action({ shard: `${index}/2`, out: `shards/${index}` }, options);
      return action({ merge: 'shards' }, options);
    };
    await sharded(onMain);
    expect(cache.entries.filter(isBase)).toHaveLength(1);
    expect([(await sharded()).outputs.status, github.comments.length]).toEqual(['passed', 1]);
    expect(report()).toMatchObject({ comparisons: [{ against: 'base', pairs: 6 }], usage: { requests: 0 } });
    expect(readdirSync(cwd).sort()).toEqual(['.faithgate', 'golden', 'shards']);
  });
});
