import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../../text/secrets.js';
import { isPlainName, isUpTo46, plainName, snapshotOf } from '../models.js';
import { baseUrlOf, gatewayTokenOf, type Provider, variable } from './provider.js';

const CHAIN_VARIABLES = [
  'AWS_PROFILE',
  'AWS_WEB_IDENTITY_TOKEN_FILE',
  'AWS_CONTAINER_CREDENTIALS_RELATIVE_URI',
  'AWS_CONTAINER_CREDENTIALS_FULL_URI',
];

/**
 * Whether AWS's own search has anything to find. Only the network could tell of an EC2 instance's role, and a fork's
 * run must learn at once that it has no credentials, so that source counts only when it is asked for.
 */
function hasChain(env: Environment): boolean {
  const home = variable(env, 'HOME') ?? variable(env, 'USERPROFILE');
  const files = [
    variable(env, 'AWS_SHARED_CREDENTIALS_FILE') ?? (home && join(home, '.aws', 'credentials')),
    variable(env, 'AWS_CONFIG_FILE') ?? (home && join(home, '.aws', 'config')),
  ];
  return (
    CHAIN_VARIABLES.some((name) => variable(env, name)) ||
    files.some((file) => file && existsSync(file)) ||
    variable(env, 'AWS_EC2_METADATA_DISABLED') === 'false'
  );
}

function accessKeysOf(env: Environment) {
  const awsAccessKey = variable(env, 'AWS_ACCESS_KEY_ID');
  const awsSecretKey = variable(env, 'AWS_SECRET_ACCESS_KEY');
  const awsSessionToken = variable(env, 'AWS_SESSION_TOKEN');
  return awsAccessKey && awsSecretKey ? { awsAccessKey, awsSecretKey, awsSessionToken } : undefined;
}

/** The global inference profile, which every commercial region offers. */
function idOf(model: string): string {
  if (!isPlainName(model)) return model;
  const [name, snapshot] = [plainName(model), snapshotOf(model)];
  const version = snapshot ? `-${snapshot}-v1:0` : name === 'claude-opus-4-6' ? '-v1' : '';
  return `global.anthropic.${name}${version}`;
}

/** The newest of each family that others use with structured outputs on Bedrock. */
const RECOMMENDED = ['claude-sonnet-5-5', 'claude-haiku-5-5', 'claude-opus-5-5'];

export const bedrock: Provider = {
  api: 'Amazon Bedrock',
  company: 'AWS',
  structuredOutputs: `Bedrock has them for some models only, such as ${RECOMMENDED.join(', ')}.`,
  recommended: RECOMMENDED,
  secretVariables: ['AWS_BEARER_TOKEN_BEDROCK', 'AWS_SESSION_TOKEN', 'AWS_SECRET_ACCESS_KEY'],
  endpoint: (settings) => `bedrock ${baseUrlOf(settings) ?? ''}`,

  credential(settings, { env }) {
    const keys = accessKeysOf(env);
    const apiKey = variable(env, 'AWS_BEARER_TOKEN_BEDROCK') ?? (keys ? undefined : gatewayTokenOf(settings));
    if (!apiKey && !keys && !hasChain(env)) return undefined;
    const awsRegion = variable(env, 'AWS_REGION') ?? variable(env, 'AWS_DEFAULT_REGION') ?? 'us-east-1';
    const baseURL = baseUrlOf(settings) ?? `https://bedrock-runtime.${awsRegion}.amazonaws.com`;
    return {
      name: 'the credentials',
      advice: `Check that they are current, and valid in ${awsRegion}.`,
      renews: !apiKey && !keys,
      async open(options) {
        const { AnthropicBedrock } = await import('@anthropic-ai/bedrock-sdk/client.js');
        const shared = { ...options, awsRegion, baseURL, apiKey: apiKey ?? null };
        return keys ? new AnthropicBedrock({ ...shared, ...keys }) : new AnthropicBedrock(shared);
      },
    };
  },

  missing: () => ({
    what: 'There are no AWS credentials',
    fix:
      'Sign in with aws-actions/configure-aws-credentials, or set AWS_BEARER_TOKEN_BEDROCK, AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY. ' +
      "For an EC2 instance's own role, set AWS_EC2_METADATA_DISABLED=false.",
  }),

  adapt: (params) => ({
    ...params,
    model: idOf(params.model),
    // Anthropic's guide to Bedrock warns that these models may refuse the API version that the SDK sends by itself.
    ...(isUpTo46(params.model) && { anthropic_version: 'bedrock-2023-05-31' }),
  }),

  isRegional: (model) => !/(^|\/)global\./.test(idOf(model)),
};
