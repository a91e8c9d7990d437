import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/**
 * A loopback server. `handle({method, url, headers, bytes})` resolves to `{status, headers, body}`, where a body that
 * is neither text nor bytes is sent as JSON; to `{drop: true}`, which cuts the connection; or to `{hang: true}`.
 * With `stall` or `cut`, only the start of the body is sent.
 */
export async function serve(handle) {
  const server = createServer(async (request, response) => {
    const bytes = await buffer(request).catch(() => undefined);
    if (!bytes) return;
    const url = new URL(request.url, origin);
    const reply = await handle({ method: request.method, url, headers: request.headers, bytes });
    if (reply.drop) request.socket.destroy();
    if (reply.drop || reply.hang) return;
    const { status = 200, headers, body = '' } = reply;
    const isRaw = typeof body === 'string' || body instanceof Uint8Array;
    const content = Buffer.from(isRaw ? body : JSON.stringify(body));
    response.writeHead(status, {
      ...(!isRaw && { 'content-type': 'application/json' }),
      'content-length': content.length,
      ...headers,
    });
    if (reply.stall) response.write(content.subarray(0, 5));
    else if (reply.cut) response.write(content.subarray(0, 5), () => request.socket.destroy());
    else response.end(content);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    url: origin,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
