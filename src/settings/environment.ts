import type { Environment } from '../text/secrets.js';
import type { RawLayer } from './layer.js';
import type { ClaudeSettings } from './topics/claude.js';

type Variables = Partial<Record<keyof ClaudeSettings, string>>;

const KEY: Variables = { 'anthropic-api-key': 'ANTHROPIC_API_KEY' };
const TOKEN: Variables = { 'anthropic-auth-token': 'ANTHROPIC_AUTH_TOKEN' };

const ACCOUNT: Variables = {
  'workspace-id': 'ANTHROPIC_WORKSPACE_ID',
  'anthropic-federation-rule-id': 'ANTHROPIC_FEDERATION_RULE_ID',
  'anthropic-organization-id': 'ANTHROPIC_ORGANIZATION_ID',
  'anthropic-service-account-id': 'ANTHROPIC_SERVICE_ACCOUNT_ID',
};

/** The settings that come from the SDKs' usual variables, unless they were given outright. */
export function environmentLayer(given: Partial<ClaudeSettings>, env: Environment): RawLayer {
  const { provider = 'anthropic' } = given;
  // Beside a key the token is not used, so whatever it holds must not matter.
  const isKeyed = provider === 'anthropic' && Boolean(env.ANTHROPIC_API_KEY?.trim());
  const variables: Variables = {
    // A key in the environment may be meant for a pipeline, and must not outrank a token that was given outright.
    ...(!given['anthropic-api-key'] && !given['anthropic-auth-token'] && { ...KEY, ...(!isKeyed && TOKEN) }),
    ...ACCOUNT,
    'base-url': provider === 'anthropic' ? 'ANTHROPIC_BASE_URL' : `ANTHROPIC_${provider.toUpperCase()}_BASE_URL`,
  };
  const unset = Object.entries(variables).filter(([name]) => given[name as keyof ClaudeSettings] === undefined);
  return {
    source: 'library',
    values: Object.fromEntries(unset.map(([name, variable]) => [name, env[variable]])),
    where: (name) => variables[name as keyof ClaudeSettings] ?? name,
  };
}
