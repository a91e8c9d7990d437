import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { apiError } from '../fakes/anthropic.js';
import { flawed, many, sound } from '../support/cases.js';
import { folder } from '../support/folder.js';
import { EVENTS, HEAD, MAIN, workflow } from '../support/workflow.js';

async function cached(cases, files) {
  const repository = await workflow(cases, files);
  return { ...repository, cache: await repository.addActionsCache() };
}

const onMain = { event: EVENTS.branch() };
const isBase = ({ key }) => key.startsWith('faithgate-base-');

describe('the base, kept in the Actions cache', () => {
  it("is the base branch's newest run, on a pull request and in the merge queue", async () => {
    const { action, api, github, report, setCases } = await cached(many(3, flawed));
    const limits = { 'max-newly-flawed': 0, threshold: 0.1 };
    expect((await action(limits, { event: EVENTS.branch('push', 'main', 'e'.repeat(40)) })).code).toBe(0);
    setCases(many(3));
    await action(limits, onMain);
    setCases([flawed(1, { answer: 'It ships by owl.' }), sound(2), sound(3)]);
    const before = api.requests;

    for (const event of [EVENTS.pullRequest(), EVENTS.pullRequest(), EVENTS.mergeGroup()]) {
      expect((await action(limits, { event })).code).toBe(1);
      expect(report().comparisons).toMatchObject([{ against: 'base', newly_flawed: ['case-1'] }]);
    }
    expect(github.comments[0].body).toContain('Against the base at bbbbbbb: 1 newly flawed (case-1).');
    // The pull request pays for its one changed answer once, though it fails; the queue cannot read its cache.
    expect(api.requests - before).toBe(2);
  });

  it("is never a pull request's own run, an incomplete run, or another branch's", async () => {
    const { action, api, report } = await cached(many(2));
    api.intercept = () => apiError(400, 'No');
    await action({}, onMain);
    api.intercept = () => undefined;
    await action();
    expect([(await action({ 'max-regression': 0 })).code, report().base.reason]).toEqual([
      3,
      expect.stringMatching(/no report from main yet. Run this workflow on main/),
    ]);
    await action({}, onMain);
    await action({}, { event: EVENTS.pullRequest('release') });
    expect(report().base.reason).toMatch(/no report from release yet/);
  });

  it("is never another gate's, and survives a change of selection", async () => {
    const { action, report } = await cached([sound(1, { tags: ['a'] }), sound(2)]);
    await action({}, onMain);
    await action({ 'comment-key': 'other' });
    expect(report().base).toEqual({ status: 'missing', reason: expect.stringMatching(/no report from main/) });
    await action({ tags: 'a' });
    expect(report().base).toMatchObject({ status: 'compared', removed: ['case-2'] });
  });

  it("is the same judge's rather than a newer one, unless it is stale", async () => {
    const { action, cache, github, report } = await cached(many(2));
    await action({}, onMain);
    await action({ judge: 'offline' }, { event: EVENTS.branch('push', 'main', 'e'.repeat(40)) });
    for (github.caches of [undefined, cache.entries]) {
      await action();
      expect(report().base.commit).toBe(MAIN);
    }
    cache.entries.find(isBase).created_at = '2020-01-01T00:00:00Z';
    await action({ policy: 'no-worse' });
    expect(report().base).toMatchObject({ commit: 'e'.repeat(40), rejudged: true });
  });

  it('is found under the key that release 1.0.0 gave it', async () => {
    const { action, cache, report } = await cached(many(1));
    await action({}, onMain);
    const base = cache.entries.find(isBase);
    expect(base.key).toMatch(/^faithgate-base-e1eb3c46d3b7dd7a-ff6496eff00bfab9-/);
    base.key = base.key.replace(/^(faithgate-base-\w+-\w+-)\w+-/, '$1');
    await action();
    expect(report().base.status).toBe('compared');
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
    expect(report().base.reason).toMatch(/^This job cannot read the Actions cache, because its cache-mode is none/);
    cache.broken = true;
    github.caches = [];
    await action({}, { spawned: true });
    expect(report().base.reason).toMatch(/^The Actions cache failed: it cannot be read/);
  });

  it("is not consulted by a push to the pull request's branch, which leaves its red comment alone", async () => {
    const { action, github, setCases } = await cached(many(10));
    const limits = { 'max-newly-flawed': 0 };
    await action(limits, onMain);
    setCases([flawed(1), ...many(9, sound, 2)]);
    await action(limits);
    const { code, summary } = await action(limits, { event: EVENTS.branch('push', 'feature', HEAD) });
    expect([code, summary]).toEqual([0, expect.stringContaining('apply to pull requests')]);
    expect(github.comments).toMatchObject([{ body: expect.stringContaining('faithgate failed') }]);
  });

  it('is replaced by one that the config names only with a warning', async () => {
    const { action, evaluate, write } = await cached(many(1));
    await evaluate({ out: 'mine' });
    write({ 'faithgate.yml': 'base-report: mine/report.json' });
    expect((await action()).summary).toContain('The base is mine/report.json, as the config says');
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
    expect(report()).toMatchObject({ comparisons: [{ against: 'base', pairs: 6 }], usage: { requests: 0, cached: 6 } });
    expect(readdirSync(cwd).sort()).toEqual(['.faithgate', 'golden', 'shards']);
  });
});

describe('verdicts, kept in the Actions cache', () => {
  it("give a fork that changes no answer Claude's verdict without a key", async () => {
    const { action, report } = await cached(many(2));
    await action({}, onMain);
    const { code, outputs } = await action({ 'anthropic-api-key': '' }, { spawned: true });
    expect([code, outputs['cost-usd'], report().judge.kind]).toEqual([0, '0', 'claude']);
  });

  it("come from the base branch's newest run and the pull request's own, together", async () => {
    const { action, api, setCases } = await cached([flawed(1)]);
    await action();
    setCases([sound(2)]);
    await action({}, onMain);
    setCases([flawed(1), sound(2)]);
    expect([(await action()).code, api.requests]).toEqual([1, 2]);
  });

  it("under cache-from: base are never the pull request's own, whatever their key", async () => {
    const { action, api, cache, github, setCases } = await cached([sound(1)]);
    github.caches = cache.entries;
    await action({}, onMain);
    setCases([sound(1), flawed(2)]);
    await action();
    const [real, own] = cache.entries.filter(({ key }) => key.startsWith('faithgate-replies-'));
    own.key = `${real.key.slice(0, -36)}planted`;
    await action({ 'cache-from': 'base' });
    expect(api.requests).toBe(1 + 1 + 1);

    own.key = real.key;
    expect((await action({ 'cache-from': 'base' })).code).toBe(2);
  });

  it('are never taken from the checkout, or from a folder that its config names', async () => {
    const { action, api, cli, cwd, write } = await cached(many(2));
    await cli(['run']);
    const outside = folder();
    cpSync(join(cwd, '.faithgate/cache'), outside, { recursive: true });
    const keyless = async (inputs) => (await action({ 'anthropic-api-key': '', ...inputs })).code;
    expect([await keyless(), await keyless({ 'cache-dir': '.faithgate/cache' })]).toEqual([2, 2]);
    write({ 'faithgate.yml': { 'cache-dir': outside } });
    expect([await keyless(), await keyless({ 'cache-dir': outside }), api.requests]).toEqual([2, 0, 2]);
  });

  it('survive a cancelled run, which still writes its report', async () => {
    const { action, api, report } = await cached(many(6));
    api.intercept = () => {
      if (api.calls.length !== 4) return undefined;
      running.child.kill('SIGINT');
      return { hang: true };
    };
    const running = action({ concurrency: 1 }, { spawned: true });
    const { code, outputs } = await running;
    expect([code, outputs.status, report().variants[0].errors]).toEqual([3, 'incomplete', 3]);
    expect([(await action()).code, api.requests]).toEqual([0, 4 + 3]);
  });

  it('are saved before the comment, which GitHub can keep waiting', async () => {
    const { action, api, github } = await cached(many(2));
    github.intercept = ({ url }) => {
      if (!url.pathname.endsWith('/comments')) return undefined;
      running.child.kill('SIGKILL');
      return { hang: true };
    };
    const running = action({}, { spawned: true });
    await running;
    expect([(await action({ comment: 'never' })).code, api.requests]).toEqual([0, 2]);
  });

  it('are only a warning when the cache is out of order', async () => {
    const { action, cache, report } = await cached(many(2));
    cache.broken = true;
    // The older protocol, which Enterprise Server speaks, is where the toolkit prints errors of its own.
    for (const env of [{}, { ACTIONS_CACHE_SERVICE_V2: '', ACTIONS_CACHE_URL: `${cache.url}/` }]) {
      const { code, stdout } = await action({}, { env, spawned: true });
      expect([code, stdout.includes('::warning'), stdout.includes('::error')]).toEqual([0, true, false]);
      expect(report().base.reason).toContain('The Actions cache failed');
    }
  });
});
