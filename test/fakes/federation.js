// GitHub's OIDC endpoint and Anthropic's token exchange, in front of the fake Anthropic API.
import { apiError } from './anthropic.js';

export const FEDERATION = {
  'anthropic-federation-rule-id': 'fdrl_dummy',
  'anthropic-organization-id': 'org-dummy',
  'anthropic-service-account-id': 'svac_dummy',
};
export const RUNNER_TOKEN = 'dummy-runner-token-0123456789';

/**
 * Makes `api` take federated tokens only. An identity token is good for one exchange. Set `lifetime` for the seconds
 * that an access token is said to last, and clear `valid` to revoke those that are out.
 */
export function federate(api) {
  const unused = new Set();
  const state = {
    lifetime: 600,
    valid: new Set(),
    audiences: [],
    exchanges: [],
    issue(audience = 'https://api.anthropic.com') {
      const token = `dummy.identity.${state.audiences.push(audience)}.${'x'.repeat(400)}`;
      unused.add(token);
      return token;
    },
    /** What the runner sets for a job with `id-token: write`. */
    runnerEnv: { ACTIONS_ID_TOKEN_REQUEST_URL: `${api.url}/oidc?v=2`, ACTIONS_ID_TOKEN_REQUEST_TOKEN: RUNNER_TOKEN },
  };

  function exchange({ headers, bytes }) {
    const body = JSON.parse(bytes);
    state.exchanges.push(body);
    const isRight =
      headers['anthropic-beta'] === 'oauth-2025-04-20,oidc-federation-2026-04-01' &&
      body.grant_type === 'urn:ietf:params:oauth:grant-type:jwt-bearer' &&
      body.federation_rule_id === FEDERATION['anthropic-federation-rule-id'] &&
      body.organization_id === FEDERATION['anthropic-organization-id'];
    if (!isRight || !unused.delete(body.assertion)) return apiError(401, 'Authentication failed');
    const token = `sk-ant-oat01-dummy-${state.exchanges.length}-${'y'.repeat(400)}`;
    state.valid.add(`Bearer ${token}`);
    return { body: { access_token: token, token_type: 'Bearer', expires_in: state.lifetime } };
  }

  api.front = (request) => {
    const { url, headers } = request;
    if (url.pathname === '/v1/oauth/token') return exchange(request);
    if (url.pathname !== '/oidc') return undefined;
    if (headers.authorization !== `Bearer ${RUNNER_TOKEN}`) return { status: 401 };
    return { body: { value: state.issue(url.searchParams.get('audience')) } };
  };
  api.authorize = (headers) => {
    if (headers['anthropic-workspace-id']) return apiError(400, 'A federated token takes no anthropic-workspace-id');
    const isValid = state.valid.has(headers.authorization) && headers['anthropic-beta'] === 'oauth-2025-04-20';
    return isValid ? undefined : apiError(401, 'Invalid bearer token');
  };
  return state;
}
