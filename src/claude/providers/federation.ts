import * as z from 'zod';
import type { ClaudeSettings } from '../../settings/topics/claude.js';
import { messageOf } from '../../text/input-error.js';
import { type Credential, type SignInContext, SignInError, variable } from './provider.js';

const EXCHANGE_TIMEOUT_MS = 30_000;
const ADVICE =
  'Check the rule, organization and service account ids, and workspace-id if the rule covers several workspaces. ' +
  'The rule must admit this run: a pull request\'s subject ends in ":pull_request", a branch\'s in ":ref:refs/heads/NAME", and a merge queue\'s has ":ref:refs/heads/gh-readonly-queue/".';
const REUSE_ADVICE =
  'The identity token can be exchanged only once, and the run has outlasted what it was exchanged for. ' +
  'Keep a new token in ANTHROPIC_IDENTITY_TOKEN_FILE, or run again to go on from the cache.';

/** Why federation, though asked for, gave no credential. */
export function federationGap(settings: ClaudeSettings): string | undefined {
  const { 'anthropic-federation-rule-id': rule, 'anthropic-organization-id': organization } = settings;
  if (!rule && !organization) return undefined;
  if (!rule) return 'Federation needs anthropic-federation-rule-id (ANTHROPIC_FEDERATION_RULE_ID) as well.';
  if (!organization) return 'Federation needs anthropic-organization-id (ANTHROPIC_ORGANIZATION_ID) as well.';
  return (
    'Federation has no identity token. Give the job the permission "id-token: write", which a fork\'s run never gets. ' +
    'Outside the action, set ANTHROPIC_IDENTITY_TOKEN_FILE or ANTHROPIC_IDENTITY_TOKEN.'
  );
}

function signInError(error: unknown, isReused: boolean): SignInError {
  const status = z.object({ statusCode: z.number() }).safeParse(error).data?.statusCode;
  const said = messageOf(error);
  if (status === 401 || status === 403) {
    return new SignInError(`Anthropic refused the federated sign-in (${status}). ${isReused ? REUSE_ADVICE : ADVICE}`);
  }
  const isTransient = status === undefined ? said.startsWith('Failed to reach') : status === 429 || status >= 500;
  return new SignInError(`The federated sign-in failed: ${said}`, isTransient);
}

/**
 * Signs in by exchanging an OIDC token for a short-lived one. The SDK exchanges again as that one nears its end, and
 * each exchange gets a new OIDC token, because GitHub's can be used only once.
 */
export function federation(settings: ClaudeSettings, context: SignInContext, baseURL: string): Credential | undefined {
  const { 'anthropic-federation-rule-id': federationRuleId, 'anthropic-organization-id': organizationId } = settings;
  const file = variable(context.env, 'ANTHROPIC_IDENTITY_TOKEN_FILE');
  const fixed = variable(context.env, 'ANTHROPIC_IDENTITY_TOKEN') ?? '';
  if (!federationRuleId || !organizationId || !(context.identityToken || file || fixed)) return undefined;

  return {
    name: 'the federated token',
    advice: "Check the service account's permissions.",
    renews: true,
    async open(options, hide) {
      const { AnthropicClient, identityTokenFromFile, oidcFederationProvider } = await import('./anthropic-client.js');
      let latest = '';
      let exchanged: string | undefined;
      const exchange = oidcFederationProvider({
        federationRuleId,
        organizationId,
        serviceAccountId: settings['anthropic-service-account-id'],
        workspaceId: settings['workspace-id'],
        baseURL,
        // Every request waits for the same exchange, so one that hangs must end.
        fetch: (url, init) => options.fetch(url, { ...init, signal: AbortSignal.timeout(EXCHANGE_TIMEOUT_MS) }),
        async identityTokenProvider() {
          if (context.identityToken) latest = await context.identityToken(settings['anthropic-oidc-audience']);
          else latest = file ? await identityTokenFromFile(file)() : fixed;
          hide(latest);
          return latest;
        },
      });
      async function credentials() {
        try {
          const token = await exchange();
          exchanged = latest;
          return token;
        } catch (error) {
          throw signInError(error, latest === exchanged);
        }
      }
      return new AnthropicClient({ ...options, baseURL, credentials });
    },
  };
}
