import { fetchFor, hasProxy } from '../io/proxy.js';
import type { Environment } from '../text/secrets.js';
import type { Client } from './client.js';
import { directFetch } from './direct-fetch.js';

export const DEFAULT_BASE_URL = 'https://api.anthropic.com';

/** Opens the client when it is first needed: a fully cached run never loads the SDK. */
export type Connection = () => Promise<Client>;

export function connect(apiKey: string, baseURL: string | undefined, env: Environment, timeoutMs: number): Connection {
  const open = async () => {
    const { Client } = await import('./client.js');
    return new Client({
      apiKey,
      authToken: null,
      baseURL: baseURL ?? DEFAULT_BASE_URL,
      fetch: hasProxy(env) ? await fetchFor(env, timeoutMs / 1000) : directFetch,
      // Retries are shared between workers here, and the SDK's log would print users' text unescaped.
      maxRetries: 0,
      logLevel: 'off',
      openTelemetry: false,
    });
  };
  let client: Promise<Client> | undefined;
  return () => {
    client ??= open();
    return client;
  };
}
