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
