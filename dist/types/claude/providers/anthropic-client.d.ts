import { BaseAnthropic } from '@anthropic-ai/sdk/client';
import { Messages } from '@anthropic-ai/sdk/resources/messages/messages';
export { identityTokenFromFile } from '@anthropic-ai/sdk/lib/credentials/identity-token';
export { oidcFederationProvider } from '@anthropic-ai/sdk/lib/credentials/oidc-federation';
export declare class AnthropicClient extends BaseAnthropic {
    readonly messages: Messages;
}
