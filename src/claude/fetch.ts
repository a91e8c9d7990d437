import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';

/**
 * As much of fetch as the SDK needs for plain JSON calls, on Node's HTTP client. Node's own fetch compiles a
 * WebAssembly parser, which adds a fifth to a run's peak memory, and it gives up on a silent server after five minutes.
 * Redirects are not followed, so the key goes nowhere else.
 */
export async function directFetch(input: string | URL | Request, init: RequestInit = {}): Promise<Response> {
  const url = new URL(input instanceof Request ? input.url : input);
  const { request } = url.protocol === 'https:' ? await import('node:https') : await import('node:http');
  const headers = Object.fromEntries(new Headers(init.headers));
  const outgoing = request(url, { method: init.method, headers, signal: init.signal ?? undefined });
  // An error after the response has begun surfaces through reading its body.
  outgoing.on('error', () => {}).end(init.body ?? undefined);

  const [incoming] = (await once(outgoing, 'response')) as [IncomingMessage];
  const body = Buffer.concat(await incoming.toArray());
  return new Response(body.length > 0 ? body : null, {
    status: incoming.statusCode,
    headers: Object.entries(incoming.headers).map(([name, value]): [string, string] => [name, String(value)]),
  });
}

const CREDENTIAL_HEADERS = ['authorization', 'x-api-key', 'x-amz-security-token'];

/** Tells `notice` of each credential that goes out. The SDKs fetch short-lived ones that no setting or variable holds. */
export function noticingCredentials(send: typeof directFetch, notice: (secret: string) => void): typeof directFetch {
  return (input, init) => {
    const headers = init?.headers instanceof Headers ? init.headers : new Headers(init?.headers);
    for (const name of CREDENTIAL_HEADERS) {
      const value = headers.get(name);
      // An AWS signature is good for one request only.
      if (value && !value.startsWith('AWS4-')) notice(value.replace(/^Bearer /, ''));
    }
    return send(input, init);
  };
}
