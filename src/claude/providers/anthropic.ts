import type { ClaudeSettings } from '../../settings/topics/claude.js';
import { federation, federationGap } from './federation.js';
import { AUTH_TOKEN, baseUrlOf, type Credential, type Provider } from './provider.js';

const endpoint = (settings: ClaudeSettings): string => baseUrlOf(settings) ?? 'https://api.anthropic.com';

function storedSecret(settings: ClaudeSettings): Credential | undefined {
  const { 'anthropic-api-key': apiKey, 'anthropic-auth-token': authToken, 'workspace-id': workspace } = settings;
  if (!apiKey && !authToken) return undefined;
  return {
    ...(apiKey ? { name: 'the API key', advice: 'Check the key and the secret that holds it.' } : AUTH_TOKEN),
    async open(options) {
      const { AnthropicClient } = await import('./anthropic-client.js');
      return new AnthropicClient({
        ...options,
        ...(apiKey ? { apiKey } : { authToken }),
        baseURL: endpoint(settings),
        defaultHeaders: workspace ? { 'anthropic-workspace-id': workspace } : undefined,
      });
    },
  };
}

export const anthropic: Provider = {
  api: 'the Anthropic API',
  company: 'Anthropic',
  structuredOutputs: 'If base-url is a gateway, it must pass output_config on.',
  hasModelsApi: true,
  secretVariables: ['ANTHROPIC_IDENTITY_TOKEN'],
  endpoint,

  credential(settings, context) {
    const stored = storedSecret(settings);
    const credential = stored ?? federation(settings, context, endpoint(settings));
    if (stored && settings['anthropic-federation-rule-id']) {
      context.log.warn(`Federation is set up, but ${stored.name} is used instead. Remove it to sign in by federation.`);
    }
    // Under on-missing-key: offline or skip, nothing else would say why federation was not used.
    const gap = credential ? undefined : federationGap(settings);
    if (gap) context.log.warn(gap);
    return credential;
  },

  missing: (settings) => ({
    what: 'There is no Anthropic API key',
    fix:
      federationGap(settings) ??
      'Set ANTHROPIC_API_KEY or the anthropic-api-key input, or use ANTHROPIC_AUTH_TOKEN, federation or another provider.',
  }),
};
