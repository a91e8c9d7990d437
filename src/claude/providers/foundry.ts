import type { ClaudeSettings } from '../../settings/topics/claude.js';
import { InputError } from '../../text/input-error.js';
import type { Environment } from '../../text/secrets.js';
import { baseUrlOf, gatewayTokenOf, type Provider, variable } from './provider.js';

function addressOf(settings: ClaudeSettings, env: Environment): string | undefined {
  const resource = variable(env, 'ANTHROPIC_FOUNDRY_RESOURCE');
  return baseUrlOf(settings) ?? (resource && `https://${resource}.services.ai.azure.com/anthropic`);
}

/** A model here is the name of a deployment, which is the plain model name unless its owner chose another. */
export const foundry: Provider = {
  api: 'Microsoft Foundry',
  company: 'Azure',
  structuredOutputs: 'Only a deployment that is hosted on Anthropic has them, and not one that is hosted on Azure.',
  secretVariables: ['ANTHROPIC_FOUNDRY_API_KEY', 'ANTHROPIC_FOUNDRY_AUTH_TOKEN'],
  endpoint: (settings, env) => `foundry ${addressOf(settings, env) ?? ''}`,

  credential(settings, { env }) {
    const apiKey = variable(env, 'ANTHROPIC_FOUNDRY_API_KEY');
    const token = variable(env, 'ANTHROPIC_FOUNDRY_AUTH_TOKEN') ?? gatewayTokenOf(settings) ?? '';
    if (!apiKey && !token) return undefined;
    const baseURL = addressOf(settings, env);
    if (!baseURL || !URL.canParse(baseURL) || /^https:\/\/https?:/.test(baseURL)) {
      throw new InputError(
        "provider: foundry needs the variable ANTHROPIC_FOUNDRY_RESOURCE. Set it to your resource's name alone, or give its address as base-url.",
      );
    }
    return {
      name: apiKey ? 'the API key' : 'the token',
      advice: 'Check that it is current, and that it belongs to this resource.',
      async open(options) {
        const { AnthropicFoundry } = await import('@anthropic-ai/foundry-sdk/client.js');
        // Empty values keep the SDK from reading variables that would conflict with these.
        const auth = apiKey ? { apiKey } : { apiKey: '', azureADTokenProvider: async () => token };
        return new AnthropicFoundry({ ...options, ...auth, baseURL, resource: '' });
      },
    };
  },

  missing: () => ({
    what: 'There is no Foundry API key',
    fix: 'Set ANTHROPIC_FOUNDRY_API_KEY, or put a Microsoft Entra token in ANTHROPIC_FOUNDRY_AUTH_TOKEN.',
  }),
};
