import { InputError } from '../text/input-error.js';
import type { Environment } from '../text/secrets.js';

/** Node's own fetch gives up on a silent server after this long, whatever the caller's signal allows. */
const GLOBAL_FETCH_WAIT_SECONDS = 300;

/** Taken once, since the library runs inside users' tests, which may replace the global with a mock of their own API. */
const nodeFetch = globalThis.fetch;

function proxyUrl(env: Environment, name: string): string {
  const value = (env[name.toLowerCase()] || env[name] || '').trim();
  if (value === '') return '';
  // curl and pip accept a bare host:port, so machines are set up with one.
  const url = value.includes('://') ? value : `http://${value}`;
  if (URL.canParse(url) && /^(https?|socks5?):/i.test(url)) return url;
  // The value is left out because it may hold a password.
  throw new InputError(`${name} is not a proxy's address. Write it as http://host:port, or unset it.`);
}

const hasProxy = (env: Environment): boolean => Boolean(proxyUrl(env, 'HTTP_PROXY') || proxyUrl(env, 'HTTPS_PROXY'));

/**
 * A fetch that honours HTTPS_PROXY, HTTP_PROXY and NO_PROXY, which Node's own ignores. A caller that may wait longer
 * than five minutes for a reply says so in `waitSeconds`, and enforces that limit itself.
 */
export async function fetchFor(env: Environment, waitSeconds = GLOBAL_FETCH_WAIT_SECONDS): Promise<typeof fetch> {
  const waitsLonger = waitSeconds > GLOBAL_FETCH_WAIT_SECONDS;
  if (!hasProxy(env) && !waitsLonger) return nodeFetch;

  const { fetchWithAgent } = await import('./undici-fetch.js');
  // Empty strings, unlike undefined, keep undici from falling back on process.env.
  return fetchWithAgent({
    httpProxy: proxyUrl(env, 'HTTP_PROXY'),
    httpsProxy: proxyUrl(env, 'HTTPS_PROXY'),
    noProxy: env.no_proxy || env.NO_PROXY || '',
    // Many proxies allow CONNECT only to port 443, so plain HTTP is forwarded instead.
    proxyTunnel: false,
    ...(waitsLonger && { headersTimeout: 0, bodyTimeout: 0 }),
  });
}
