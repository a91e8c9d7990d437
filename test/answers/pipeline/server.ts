import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A loopback server that records its requests. `handle` gets each with a `send(body, status, headers)`. */
export async function serve(handle) {
  const seen = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const { method, url: path, headers } = request;
    seen.push({ method, path, headers, body });
    const send = (reply, status = 200, replyHeaders = {}) =>
      response.writeHead(status, replyHeaders).end(typeof reply === 'string' ? reply : JSON.stringify(reply));
    handle({
      ...JSON.parse(body || '{}'),
      body: JSON.parse(body || '{}'),
      path,
      headers,
      send,
      response,
      nth: seen.length,
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const host = `127.0.0.1:${server.address().port}`;
  return { url: `http://${host}/ask`, host, seen, server };
}
