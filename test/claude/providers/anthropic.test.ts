import { getEventListeners } from 'node:events';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { hasCredential, openClaude } from '../../../src/claude/access.js';
import { settingsSchema } from '../../../src/settings/schema.js';
import { silentLog } from '../../../src/text/log.js';
import { API_KEY, apiError } from '../../fakes/anthropic.js';
import { FEDERATION, federate } from '../../fakes/federation.js';
import { many } from '../../support/cases.js';
import { thresholdProject } from '../../support/threshold-project.js';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

const NO_KEY = { 'anthropic-api-key': undefined };

function listening() {
  const warnings = [];
  return { warnings, log: { ...silentLog, warn: (message) => warnings.push(message) } };
}

describe('a gateway token', () => {
  it('counts as a key, so the offline judge does not stand in', async () => {
    const { evaluate } = await thresholdProject(many(1));
    vi.stubEnv('ANTHROPIC_AUTH_TOKEN', API_KEY);
    expect(await evaluate({ ...NO_KEY, 'on-missing-key': 'offline' })).toMatchObject({
      status: 'passed',
      judge: { kind: 'claude' },
    });
  });

  it('that is given outright outranks a key in the environment, and is hidden', async () => {
    const { api, evaluate } = await thresholdProject(many(1));
    vi.stubEnv('ANTHROPIC_API_KEY', 'the-key-of-a-pipeline');
    api.intercept = () => apiError(400, `Echo: ${API_KEY}`);
    const { variants } = await evaluate({ ...NO_KEY, 'anthropic-auth-token': API_KEY });
    expect(variants[0].cases[0].error).toBe('The Anthropic API answered 400: Echo: ***');
  });
});

it.each([[false], [true]])('sends the workspace id, and says when one is lacking (batch: %s)', async (batch) => {
  const { api, evaluate } = await thresholdProject(many(40));
  api.authorize = (headers) =>
    headers['anthropic-workspace-id'] === 'wrkspc_1' ? undefined : apiError(400, 'anthropic-workspace-id is required');
  expect([(await evaluate({ batch, concurrency: 1 })).stopped, api.requests]).toEqual([
    expect.stringContaining('Set workspace-id'),
    1,
  ]);
  vi.stubEnv('ANTHROPIC_WORKSPACE_ID', 'wrkspc_1');
  expect((await evaluate({ batch })).status).toBe('passed');
});

it.each(['provider', 'workspace-id', 'anthropic-auth-token', ...Object.keys(FEDERATION), 'anthropic-oidc-audience'])(
  'never reads %s from a config',
  async (name) => {
    const { evaluate } = await thresholdProject(many(1), { 'faithgate.yml': `${name}: bedrock` });
    await expect(evaluate()).rejects.toThrow(/cannot be set here/);
  },
);

describe('federation', () => {
  const task = (number) => ({
    role: 'The model',
    label: '',
    repeat: 0,
    request: { model: 'claude-sonnet-4-6', maxTokens: 50, user: [`Question ${number}`], thinking: false },
    read: (value) => ({ value }),
  });

  /** As the action has it: a callback fetches GitHub's token. */
  async function inAction(more = {}) {
    const { api, cwd } = await thresholdProject();
    const state = federate(api);
    const settings = { ...settingsSchema.parse({ ...FEDERATION, 'base-url': api.url, cache: false, ...more }), cwd };
    const identityToken = async (audience) => state.issue(audience);
    const { session } = openClaude(settings, { env: {}, log: silentLog, identityToken });
    return { api, state, ask: (number) => session.ask(task(number)) };
  }

  it('exchanges once for many requests, with the workspace in the exchange and not in a header', async () => {
    const { state, ask } = await inAction({ 'workspace-id': 'wrkspc_1', 'anthropic-oidc-audience': 'mine' });
    expect((await Promise.all([1, 2, 3, 4].map(ask))).map(({ ok }) => ok)).toEqual([true, true, true, true]);
    expect(state).toMatchObject({
      audiences: ['mine'],
      exchanges: [{ workspace_id: 'wrkspc_1', service_account_id: 'svac_dummy' }],
    });
  });

  it('fetches a new identity token whenever the exchanged one runs out or is revoked', async () => {
    const { state, ask } = await inAction();
    state.lifetime = 1;
    const outcomes = [await ask(1)];
    state.lifetime = 600;
    outcomes.push(await ask(2));
    state.valid.clear();
    outcomes.push(await ask(3));
    expect([outcomes.map(({ ok }) => ok), state.exchanges.length]).toEqual([[true, true, true], 3]);
  });

  it('stops when a new token is rejected too', async () => {
    const { api, state, ask } = await inAction();
    api.authorize = () => apiError(401, 'No');
    expect([(await ask(1)).error, state.exchanges.length]).toEqual([expect.stringContaining('federated token'), 2]);
  });

  it('stops on a denial, and says what the rule must admit', async () => {
    const { state, ask } = await inAction({ 'anthropic-federation-rule-id': 'fdrl_other' });
    const errors = (await Promise.all([1, 2, 3].map(ask))).map(({ error }) => error);
    expect([errors, state.exchanges.length]).toEqual([Array(3).fill(expect.stringContaining(':pull_request')), 1]);
  });

  it('hides both tokens, although they are longer than the excerpt of an error', async () => {
    const { api, state, ask } = await inAction();
    api.intercept = () => apiError(400, `${[...state.valid]} ${state.exchanges[0].assertion}`);
    expect((await ask(1)).error).toBe('The Anthropic API answered 400: Bearer *** ***');
  });

  it("takes the SDK's variables in the CLI, and reads the token's file anew", async () => {
    const { api, cli, write, cwd } = await thresholdProject(many(3));
    const state = Object.assign(federate(api), { lifetime: 1 });
    const rotate = () => void write({ token: `${state.issue()}\n` });
    rotate();
    api.intercept = rotate;
    const { code } = await cli(['run', '--concurrency', '1'], {
      ANTHROPIC_API_KEY: '',
      ANTHROPIC_FEDERATION_RULE_ID: 'fdrl_dummy',
      ANTHROPIC_ORGANIZATION_ID: 'org-dummy',
      ANTHROPIC_IDENTITY_TOKEN_FILE: join(cwd, 'token'),
    });
    expect([code, state.exchanges.length]).toEqual([0, 3]);
  });

  it('explains a run that outlasts a fixed identity token', async () => {
    const { api, evaluate } = await thresholdProject(many(2));
    vi.stubEnv('ANTHROPIC_IDENTITY_TOKEN', Object.assign(federate(api), { lifetime: 1 }).issue());
    expect((await evaluate({ ...NO_KEY, ...FEDERATION, concurrency: 1 })).stopped).toMatch(/exchanged only once/);
  });

  it('is no credential without an identity token, and says so under any policy', async () => {
    const { evaluate } = await thresholdProject(many(1));
    const { warnings, log } = listening();
    await expect(evaluate({ ...NO_KEY, ...FEDERATION })).rejects.toThrow(/id-token: write/);
    await evaluate({ ...NO_KEY, ...FEDERATION, 'on-missing-key': 'offline' }, { log });
    expect(warnings).toContainEqual(expect.stringContaining('id-token: write'));
    expect(hasCredential(settingsSchema.parse(FEDERATION), { env: {}, identityToken: async () => '' })).toBe(true);
  });

  it('gives way to a key, with a warning', async () => {
    const { evaluate } = await thresholdProject(many(1));
    const { warnings, log } = listening();
    expect((await evaluate(FEDERATION, { log })).status).toBe('passed');
    expect(warnings).toEqual([expect.stringContaining('the API key is used instead')]);
  });
});

describe('an old model', () => {
  it.each([
    [apiError(404, 'model: claude-sonnet-4-6')],
    [apiError(403, 'Not allowed')],
    [apiError(400, 'This model is deprecated and closed to new users')],
  ])('that the API refuses stops the run, with the setting and a successor', async (fault) => {
    const { api, evaluate } = await thresholdProject(many(40));
    api.intercept = () => fault;
    const { stopped } = await evaluate({ concurrency: 1, 'answer-model': 'claude-sonnet-5' });
    expect([stopped, api.requests]).toEqual([
      expect.stringMatching(/legacy model.*Set judge-model to a current model, such as claude-sonnet-5-6/),
      1,
    ]);
  });
});

it('lets go of the signal when it is closed', () => {
  const { signal } = new AbortController();
  const access = openClaude({ ...settingsSchema.parse({}), cwd: '' }, { env: {}, log: silentLog, signal });
  expect(getEventListeners(signal, 'abort')).toHaveLength(1);
  access.close();
  expect(getEventListeners(signal, 'abort')).toHaveLength(0);
});
