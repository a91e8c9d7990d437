import { fetchFor } from '../io/proxy.js';
import type { ClaudeSettings } from '../settings/topics/claude.js';
import { type Environment, type Redact, redactor } from '../text/secrets.js';
import { guardingCredentials } from './credentials.js';
import { clientSecrets, type MessagesClient } from './own-client.js';
import { anthropic } from './providers/anthropic.js';
import { bedrock } from './providers/bedrock.js';
import { foundry } from './providers/foundry.js';
import type { Client, Credential, Provider, SignInContext } from './providers/provider.js';
import { vertex } from './providers/vertex.js';

// The clouds' SDKs are imported as "client.js", their CommonJS builds. Their ES modules share files with the core
// SDK's and use all of its APIs, which the bundler would then put into what every run loads.
export const PROVIDERS: Record<ClaudeSettings['provider'], Provider> = { anthropic, bedrock, vertex, foundry };

export interface ConnectionContext extends SignInContext {
  /** Leaves the API's own words out of every message, since a gateway may echo the request in them. */
  withholdsApiText?: boolean;
  /** A library user's own client, in place of any credential. */
  client?: MessagesClient;
}

export interface Connection {
  provider: Provider;
  credential: Credential;
  /** Opens the client when it is first needed: a fully cached run never loads an SDK. */
  client(): Promise<Client>;
  /** Hides every credential that has been sent, since a server may echo one in an error. */
  redact: Redact;
  withholdsApiText?: boolean;
}

/**
 * The credentials that faithgate may use, which no report or log may show. Another provider's variable may be there
 * for a pipeline's local stand-in, and be a plain word such as "test", so only the chosen provider's count.
 */
export function claudeSecrets(
  settings: ClaudeSettings,
  env: Environment,
  client?: MessagesClient,
): (string | undefined)[] {
  const own = PROVIDERS[settings.provider].secretVariables;
  return [
    settings['anthropic-api-key'],
    settings['anthropic-auth-token'],
    ...own.map((name) => env[name]),
    ...clientSecrets(client),
  ];
}

/** What answers, for the cache key. A stand-in without an address must not leave its replies for real runs to find. */
export function endpointOf(settings: ClaudeSettings, { env, client }: ConnectionContext): string {
  if (!client) return PROVIDERS[settings.provider].endpoint(settings, env);
  return 'baseURL' in client ? String(client.baseURL).replace(/\/+$/, '') : 'client';
}

const credentialOfClient = (client: MessagesClient): Credential => ({
  name: "the client's credentials",
  advice: 'Check the options that it was made with.',
  open: async () => client as unknown as Client,
});

/** Undefined when there is no credential. */
export function connect(settings: ClaudeSettings, context: ConnectionContext): Connection | undefined {
  const { env, client } = context;
  const provider = PROVIDERS[settings.provider];
  const credential = client ? credentialOfClient(client) : provider.credential(settings, context);
  if (!credential) return undefined;

  const secrets = new Set(claudeSecrets(settings, env, client));
  const hide = (secret: string) => void secrets.add(secret);
  const open = async () => {
    const fetch = await fetchFor(client ? {} : env, settings.timeout);
    // Retries are shared between workers here, and the SDK's log would print users' text unescaped.
    // faithgate runs on Node alone, but the SDK takes a test's jsdom for a browser.
    const options = { maxRetries: 0, logLevel: 'off', openTelemetry: false, dangerouslyAllowBrowser: true } as const;
    return credential.open({ ...options, fetch: guardingCredentials(fetch, hide) }, hide);
  };
  let opening: Promise<Client> | undefined;
  return {
    provider,
    credential,
    client() {
      opening ??= open();
      return opening;
    },
    redact: (text) => redactor(secrets)(text),
    withholdsApiText: context.withholdsApiText,
  };
}
