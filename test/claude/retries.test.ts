import { setTimeout } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { apiError } from '../fakes/anthropic.js';
import { many } from '../support/cases.js';
import { thresholdProject } from '../support/threshold-project.js';

const throttled = (ms, status = 429) => apiError(status, 'Slow down', { headers: { 'retry-after-ms': String(ms) } });

it('keeps as many requests in flight as concurrency allows, and no more', async () => {
  const { api, evaluate } = await thresholdProject(many(12));
  let open = () => {};
  const full = new Promise((resolve) => {
    open = resolve;
  });
  api.intercept = async () => {
    if (api.inFlight === 4) void setTimeout(100).then(open);
    await full;
  };
  await evaluate({ concurrency: 4 });
  expect([api.mostInFlight, api.requests]).toEqual([4, 12]);
});

describe('throttling', () => {
  it('on a third of requests leaves every case judged, and retry-after honoured', async () => {
    const { api, evaluate } = await thresholdProject(many(6));
    const refused = [];
    api.intercept = (call) => {
      if (api.calls.length % 3 !== 0) return undefined;
      refused.push(call);
      return apiError(429, 'Slow down', { headers: { 'retry-after': '1' } });
    };
    expect((await evaluate()).variants[0]).toMatchObject({ errors: 0, score: 1 });
    const waits = refused.map(
      ({ query, at }) => api.calls.find((call) => call.query === query && call.at > at).at - at,
    );
    expect(Math.min(...waits)).toBeGreaterThanOrEqual(1000);
  });

  it.each([429, 529])('with %i slows all workers, and lets them recover', async (status) => {
    const { api, evaluate } = await thresholdProject(many(120));
    const late = [];
    api.latencyMs = 30;
    // A key that allows two requests at a time, until it is upgraded after 30 replies.
    api.intercept = () => {
      if (api.calls.filter(({ usage }) => usage).length < 30)
        return api.inFlight > 2 ? throttled(40, status) : undefined;
      late.push(api.inFlight);
      return undefined;
    };
    expect((await evaluate()).variants[0].errors).toBe(0);
    expect(api.requests - 120).toBeLessThan(80);
    expect(Math.max(...late)).toBeGreaterThan(6);
  });

  it('that never ends stops the run, and does not go through every case', async () => {
    const { api, evaluate } = await thresholdProject(many(200));
    api.intercept = () => throttled(5);
    expect(await evaluate({ timeout: 2 })).toMatchObject({
      status: 'incomplete',
      reasons: [expect.stringContaining('times in a row')],
    });
    expect(api.requests).toBeLessThan(200);
  });

  it('never makes an error of a request that loses out while others get through', async () => {
    const { api, evaluate } = await thresholdProject(many(50));
    const others = () => api.calls.filter(({ usage }) => usage).length;
    api.intercept = ({ query }) => (query.includes('order 1 ') && others() < 45 ? throttled(1) : undefined);
    expect((await evaluate({ concurrency: 1 })).variants[0].errors).toBe(0);
    expect(api.requests).toBeGreaterThan(50 + 30);
  });

  it('that asks for an hour stops the run', async () => {
    const { api, evaluate } = await thresholdProject(many(1));
    api.intercept = () => throttled(3_600_000);
    expect((await evaluate()).reasons[0]).toMatch(/wait of 60 minutes/);
  });
});

describe('what no retry can mend stops the run at once, with its cause', () => {
  it.each([
    ['a rejected key', { 'anthropic-api-key': 'sk-wrong-key' }, undefined, /rejected the API key/],
    ['an unknown model', { 'judge-model': 'claude-nope' }, undefined, /does not know the model claude-nope/],
    ['spent credit', {}, apiError(400, 'Your credit balance is too low'), /no credit left/],
    ['a spend limit', {}, apiError(429, 'Limit', { code: 'enforced_spend_limit_reached' }), /spend limit/],
    ['a hold', {}, apiError(400, 'No', { code: 'organization_on_hold' }), /is on hold/],
    ['a disabled encryption key', {}, apiError(400, 'No', { code: 'cmek_key_disabled' }), /encryption key/],
    ['a lacking geo', {}, apiError(400, 'No', { code: 'inference_geo_required' }), /default inference geo/],
    ['a blocked encryption key', {}, apiError(400, 'No', { code: 'cmek_key_network_blocked' }), /encryption key/],
    ["a leaver's key", {}, apiError(400, 'No', { code: 'claude_code_key_creator_not_member' }), /belongs to Claude/],
    ['a wrong organization', {}, apiError(400, 'No', { code: 'organization_type_not_supported' }), /refuses every/],
    ['a forbidden model', {}, apiError(403, 'No'), /may not use claude-sonnet-4-6/],
  ])('%s', async (_, settings, fault, cause) => {
    const { api, evaluate, read } = await thresholdProject(many(50));
    api.intercept = () => fault;
    expect(await evaluate({ concurrency: 3, ...settings })).toMatchObject({
      status: 'incomplete',
      reasons: [expect.stringMatching(cause)],
    });
    expect(api.requests).toBeLessThanOrEqual(3);
    expect(read('.faithgate/report.md').match(new RegExp(cause, 'g'))).toHaveLength(1);
  });
});

it.each([
  ['a 500', apiError(500, 'Boom')],
  ['a dropped connection', { drop: true }],
  ['a body that is cut off', { status: 200, body: { content: [] }, cut: true }],
  ['a page of HTML', { status: 200, body: '<html>Sign in</html>' }],
])('tries again after %s', async (_, fault) => {
  const { api, evaluate } = await thresholdProject(many(1));
  api.intercept = () => (api.calls.length === 1 ? fault : undefined);
  expect([(await evaluate()).status, api.requests]).toEqual(['passed', 2]);
});

it.each([[{ hang: true }], [{ status: 200, body: { content: [] }, stall: true }]])(
  'gives up on a request that hangs: %j',
  async (fault) => {
    const { api, evaluate } = await thresholdProject(many(1));
    api.intercept = () => fault;
    expect((await evaluate({ timeout: 0.3 })).variants[0].cases[0].error).toMatch(/timed out after 0.3 s/);
  },
);

it.each([
  ['judge', {}],
  ['judge, in a batch', { batch: true }],
  ['answering model', { variants: 'strict' }],
])('neither repeats a refusal by the %s nor advises running again', async (_, settings) => {
  const { api, evaluate, read } = await thresholdProject(many(1));
  api.intercept = () => ({ stop_reason: 'refusal', text: '' });
  const { status, usage } = await evaluate(settings);
  expect([status, api.calls.length, usage.cost_usd]).toEqual(['incomplete', 1, 0]);
  expect(read('.faithgate/report.md')).toMatch(/declined/);
  expect(read('.faithgate/report.md')).not.toMatch(/run again/i);
});

it('stops a large run during an outage', async () => {
  const { api, evaluate } = await thresholdProject(many(500));
  api.intercept = () => apiError(503, 'Down', { headers: { 'retry-after': '0' } });
  expect((await evaluate()).reasons[0]).toMatch(/32 requests in a row failed.*503: Down/);
  expect(api.requests).toBeLessThan(500);
});

it('keeps a key that the server echoes out of the reports and the log', async () => {
  const { api, evaluate, read } = await thresholdProject(many(1));
  const messages = [];
  api.intercept = () => apiError(400, 'Bad header: sk-ant-dummy-key-for-the-fake');
  await evaluate({}, { log: { debug: (message) => messages.push(message), info() {}, warn() {} } });
  const everything =
    ['report.json', 'report.md', 'report.html', 'junit.xml'].map((name) => read(`.faithgate/${name}`)).join() +
    messages;
  expect(messages.join()).toContain('Bad header: ***');
  expect(everything).not.toContain('sk-ant');
});
