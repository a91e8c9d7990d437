// Every credential here is a dummy that is handed to the SDK outright, so that no SDK searches for one.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { FaithfulnessJudge, InputError } from '../../../src/index.js';
import { API_KEY, apiError } from '../../fakes/anthropic.js';
import {
  AWS,
  BEDROCK_KEY,
  ENTRA_TOKEN,
  FOUNDRY_KEY,
  GOOGLE_SUBJECT_TOKEN,
  GOOGLE_TOKEN,
  googleCredentials,
  startBedrock,
  startFoundry,
  startVertex,
} from '../../fakes/clouds.js';
import { flawed, many, sound } from '../../support/cases.js';
import { folder } from '../../support/folder.js';
import { started } from '../../support/project.js';
import { thresholdProject } from '../../support/threshold-project.js';

afterEach(() => vi.unstubAllEnvs());

const setEnv = (variables) => {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
};

const CLOUDS = {
  bedrock: { start: startBedrock, path: '', credentials: () => AWS },
  vertex: {
    start: startVertex,
    path: '/v1',
    credentials: ({ cwd }) => ({
      GOOGLE_APPLICATION_CREDENTIALS: join(cwd, 'google.json'),
      CLOUD_ML_REGION: 'global',
      ANTHROPIC_VERTEX_PROJECT_ID: 'acme',
    }),
  },
  foundry: { start: startFoundry, path: '/anthropic', credentials: () => ({ ANTHROPIC_FOUNDRY_API_KEY: FOUNDRY_KEY }) },
};

/** A repository that also has an Anthropic key and address, which no cloud may use. */
async function onCloud(provider, cases = [sound(1), flawed(2)]) {
  const { start, path, credentials } = CLOUDS[provider];
  const repository = await thresholdProject(cases, { subject: GOOGLE_SUBJECT_TOKEN });
  const cloud = await started(start());
  repository.write({ 'google.json': googleCredentials(cloud, join(repository.cwd, 'subject')) });
  const env = {
    ...credentials(repository),
    [`ANTHROPIC_${provider.toUpperCase()}_BASE_URL`]: cloud.url + path,
    ANTHROPIC_API_KEY: API_KEY,
    ANTHROPIC_BASE_URL: repository.api.url,
    AWS_EC2_METADATA_DISABLED: 'true',
    METADATA_SERVER_DETECTION: 'none',
  };
  setEnv(env);
  return {
    ...repository,
    cloud,
    env,
    signOut: () => setEnv(Object.fromEntries(Object.keys(credentials(repository)).map((name) => [name, '']))),
    evaluate: (settings = {}) =>
      repository.evaluate({ provider, 'anthropic-api-key': undefined, 'base-url': undefined, ...settings }),
  };
}

const scoresOf = ({ variants }) => variants[0].cases.map(({ score, error }) => error ?? score);

const SDKS = { bedrock: 'AnthropicBedrock', vertex: 'AnthropicVertex', foundry: 'AnthropicFoundry' };

/** Runs the built CLI. `sdks` are the clouds whose client is in a script that V8 loaded. */
async function watched(cli, args, env) {
  const coverage = folder({});
  const ending = await cli(args, { ...env, NODE_V8_COVERAGE: coverage });
  const sources = readdirSync(coverage)
    .flatMap((name) => JSON.parse(readFileSync(join(coverage, name), 'utf8')).result)
    .filter(({ url }) => url.startsWith('file:'))
    .map(({ url }) => readFileSync(new URL(url), 'utf8'));
  const isLoaded = (provider) => sources.some((source) => source.includes(`class ${SDKS[provider]} `));
  return { ...ending, sdks: Object.keys(SDKS).filter(isLoaded) };
}

it("loads no cloud's SDK in a default run, although a cloud's credentials are there", async () => {
  const { cli } = await thresholdProject(many(1));
  expect(await watched(cli, ['run'], AWS)).toMatchObject({ code: 0, sdks: [] });
});

describe.each(Object.keys(CLOUDS))('%s', (provider) => {
  it('judges with the default model through the bundle, and never sees the Anthropic key', async () => {
    const { cli, env, report, cloud, api } = await onCloud(provider);
    const args = ['run', '--provider', provider, '--threshold', '0', '--max-cost', '1'];
    const { code, stderr, sdks } = await watched(cli, args, env);
    expect([code, sdks], stderr).toEqual([0, [provider]]);
    expect([scoresOf(report()), report().judge.model, api.requests]).toEqual([[1, 0.5], 'claude-sonnet-4-6', 0]);
    expect(JSON.stringify(cloud.seen)).not.toContain(API_KEY);
  });

  it('without credentials answers from the cache, and otherwise follows on-missing-key', async () => {
    const { evaluate, signOut, setCases, cloud } = await onCloud(provider);
    await evaluate();
    const { requests } = cloud;
    signOut();
    expect(scoresOf(await evaluate())).toEqual([1, 0.5]);
    setCases(many(3));
    await expect(evaluate()).rejects.toThrow(/no (AWS credentials|Google Cloud credentials|Foundry API key)/);
    expect([(await evaluate({ 'on-missing-key': 'offline' })).judge.kind, cloud.requests]).toEqual([
      'offline',
      requests,
    ]);
  });

  it('refuses batches before a request is sent', async () => {
    const { evaluate, cloud } = await onCloud(provider);
    await expect(evaluate({ batch: true })).rejects.toThrow(/has no Message Batches API. Set batch to false/);
    expect(cloud.requests).toBe(0);
  });

  it('stops on an unknown model, and names the setting', async () => {
    const { evaluate } = await onCloud(provider);
    expect((await evaluate({ 'judge-model': 'claude-nope' })).stopped).toMatch(/does not know the model.*judge-model/);
  });

  it('serves FaithfulnessJudge', async () => {
    await onCloud(provider);
    const result = await new FaithfulnessJudge({ provider }).score({
      query: '?',
      answer: 'It is.',
      passages: 'It is.',
    });
    expect(result.score).toBe(1);
  });
});

it.each([
  ['bedrock', 'claude-haiku-4-5', '/global.anthropic.claude-haiku-4-5-20251001-v1:0/', 1],
  ['bedrock', 'claude-haiku-4-5-20251001', '/global.anthropic.claude-haiku-4-5-20251001-v1:0/', 1],
  ['bedrock', 'eu.anthropic.claude-haiku-4-5-20251001-v1:0', '/eu.anthropic.claude-haiku-4-5-20251001-v1:0/', 1.1],
  ['vertex', 'claude-haiku-4-5', '/claude-haiku-4-5@20251001:', 1],
  ['vertex', 'claude-haiku-4-5@20251001', '/claude-haiku-4-5@20251001:', 1],
])('on %s, %s gets its id, its kind of thinking and its price', async (provider, model, id, premium) => {
  const { evaluate, cloud } = await onCloud(provider, many(1));
  const { status, usage } = await evaluate({ 'judge-model': model, thinking: true, 'max-cost': 1 });
  expect([status, cloud.seen.at(-1).path]).toEqual(['passed', expect.stringContaining(id)]);
  const tokens = usage.input_tokens + 1.25 * usage.cache_write_tokens + 5 * usage.output_tokens;
  expect(usage.cost_usd).toBeCloseTo((premium * tokens) / 1e6, 9);
});

it.each([
  ['bedrock', 'claude-opus-4-8', /some models only/],
  ['vertex', 'claude-sonnet-4-6', /Allow them in the organization policy/],
  ['foundry', 'on-azure', /hosted on Anthropic/],
])('on %s, a lack of structured outputs stops the run and names the fix', async (provider, model, fix) => {
  const { evaluate, cloud } = await onCloud(provider, many(20));
  cloud.forbidsStructuredOutputs = true;
  const { stopped, usage } = await evaluate({ 'judge-model': model, concurrency: 1 });
  expect([stopped, usage.cost_usd]).toEqual([expect.stringMatching(fix), 0]);
  expect(cloud.requests).toBeLessThanOrEqual(2);
});

it.each([
  ['bedrock', { AWS_BEARER_TOKEN_BEDROCK: BEDROCK_KEY }],
  ['bedrock', { ANTHROPIC_AUTH_TOKEN: BEDROCK_KEY }],
  ['vertex', { ANTHROPIC_AUTH_TOKEN: GOOGLE_TOKEN, CLOUD_ML_REGION: 'europe-west1', GOOGLE_CLOUD_PROJECT: 'acme' }],
  ['foundry', { ANTHROPIC_FOUNDRY_AUTH_TOKEN: ENTRA_TOKEN, ANTHROPIC_FOUNDRY_RESOURCE: 'outranked-by-the-url' }],
])('%s also takes %j', async (provider, variables) => {
  const { evaluate, signOut } = await onCloud(provider);
  signOut();
  setEnv(variables);
  expect(scoresOf(await evaluate())).toEqual([1, 0.5]);
});

it("takes a Foundry deployment's own name", async () => {
  const { evaluate } = await onCloud('foundry');
  expect(scoresOf(await evaluate({ 'judge-model': 'team-judge' }))).toEqual([1, 0.5]);
});

it.each([
  ['bedrock', { AWS_SECRET_ACCESS_KEY: 'wrong-secret-0123' }, /^AWS rejected the credentials.*security-token:\*\*\*/],
  ['vertex', {}, /^Signing in to Google Cloud failed.*invalid_grant/],
  ['foundry', { ANTHROPIC_FOUNDRY_API_KEY: 'wrong-key-0123' }, /^Azure rejected the API key/],
])('on %s, bad credentials stop the run, and never fall back to the offline judge', async (provider, env, cause) => {
  const { evaluate, write } = await onCloud(provider);
  setEnv(env);
  write({ subject: 'expired' });
  expect(await evaluate({ 'on-missing-key': 'offline' })).toMatchObject({
    status: 'incomplete',
    stopped: expect.stringMatching(cause),
  });
});

it("takes a wrong path to Google's credentials for bad input, and not for a lack of credentials", async () => {
  const { evaluate } = await onCloud('vertex');
  setEnv({ GOOGLE_APPLICATION_CREDENTIALS: 'no-such-file.json' });
  await expect(evaluate({ 'on-missing-key': 'offline' })).rejects.toThrow(
    /CREDENTIALS names a file that does not exist/,
  );
});

it('hides a token that the SDK fetched by itself', async () => {
  const { evaluate, cloud } = await onCloud('vertex', many(1));
  cloud.intercept = () => apiError(400, `Bad header: ${GOOGLE_TOKEN}`);
  expect(scoresOf(await evaluate())).toEqual(['Vertex AI answered 400: Bad header: ***']);
});

it.each([
  ['vertex', 'CLOUD_ML_REGION', 'CLOUD_ML_REGION'],
  ['vertex', 'ANTHROPIC_VERTEX_PROJECT_ID', 'ANTHROPIC_VERTEX_PROJECT_ID'],
  ['foundry', 'ANTHROPIC_FOUNDRY_BASE_URL', 'ANTHROPIC_FOUNDRY_RESOURCE'],
])('%s without %s is bad input', async (provider, unset, named) => {
  const { evaluate } = await onCloud(provider);
  setEnv({ [unset]: '' });
  const error = await evaluate().catch((thrown) => thrown);
  expect([error instanceof InputError, error.message]).toEqual([true, expect.stringContaining(named)]);
});
