// Loaded only when a request is to be sent. These narrow imports leave the SDK's many other APIs out of the start-up.
import { BaseAnthropic } from '@anthropic-ai/sdk/client';
import { Messages } from '@anthropic-ai/sdk/resources/messages/messages';
import { Models } from '@anthropic-ai/sdk/resources/models';

export { identityTokenFromFile } from '@anthropic-ai/sdk/lib/credentials/identity-token';
export { oidcFederationProvider } from '@anthropic-ai/sdk/lib/credentials/oidc-federation';

export class AnthropicClient extends BaseAnthropic {
  readonly messages = new Messages(this);
  readonly models = new Models(this);
}
