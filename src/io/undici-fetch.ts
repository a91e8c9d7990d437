// Loaded only behind a proxy, or for a very long timeout.
import { EnvHttpProxyAgent, fetch as undiciFetch } from 'undici';

/** A dispatcher works only with the fetch of its own undici version, whose types differ from Node's in name alone. */
export function fetchWithAgent(options: EnvHttpProxyAgent.Options): typeof fetch {
  const dispatcher = new EnvHttpProxyAgent(options);
  const send: typeof undiciFetch = (input, init) => undiciFetch(input, { ...init, dispatcher });
  return send as unknown as typeof fetch;
}
