import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { flawed, many, sound } from '../support/cases.js';
import { folder } from '../support/folder.js';
import { EVENTS, workflow } from '../support/workflow.js';

/** Under this policy each answer is one request, and no run needs a base. */
async function cached(cases) {
  const repository = await workflow(cases);
  const action = (inputs = {}, options = {}) => repository.action({ policy: 'threshold', ...inputs }, options);
  return { ...repository, action, cache: await repository.addActionsCache() };
}

const onMain = { event: EVENTS.branch() };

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
    await cli(['run', '--policy', 'threshold']);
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
      const { code, stdout } = await action({ policy: 'no-worse', 'on-missing-base': 'warn' }, { env, spawned: true });
      expect([code, stdout.includes('::warning'), stdout.includes('::error')]).toEqual([0, true, false]);
      expect(report().base.reason).toContain('The Actions cache failed');
    }
  });
});
