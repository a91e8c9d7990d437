// biome-ignore-all lint/suspicious/noTemplateCurlyInString: headers name their variables this way
import { describe, expect, it, vi } from 'vitest';
import { silentLog } from '../../../src/text/log.js';
import { call, requestsFor } from './calls.js';
import { serve } from './server.js';

const many = (amount) => requestsFor(...Array.from({ length: amount }, (_, index) => `c${index}`));
const NOW = { 'retry-after': '0' };

describe('a URL', () => {
  it('gets one POST a case, with its headers filled in', async () => {
    const { url, seen } = await serve(({ query, send }) => send({ answer: `On ${query}`, passages: ['One'] }));
    const onReply = vi.fn();
    const endpoint = { url, headers: { Authorization: 'Bearer ${TOKEN}' } };
    const { replies } = await call(endpoint, requestsFor('a', 'b'), { env: { TOKEN: 't$&n\n' }, onReply });
    expect(replies.get('b')).toEqual({
      ok: true,
      answer: 'On about b',
      passages: [{ id: 'P1', text: 'One', unnamed: true }],
      ms: expect.any(Number),
    });
    expect(seen.map(({ body }) => JSON.parse(body).id).sort()).toEqual(['a', 'b']);
    expect(seen[0]).toMatchObject({
      method: 'POST',
      headers: { authorization: 'Bearer t$&n', 'content-type': 'application/json' },
    });
    expect(onReply).toHaveBeenCalledTimes(2);
  });

  it('gets `concurrency` requests at once, and no more', async () => {
    const held = [];
    const batches = [];
    const { url } = await serve(({ send }) => {
      if (held.push(send) !== 16) return;
      setTimeout(() => {
        batches.push(held.length);
        for (const release of held.splice(0)) release({ answer: 'A' });
      }, 20);
    });
    const onWarning = vi.fn();
    process.once('warning', onWarning);
    await call({ url }, many(32), { concurrency: 16 });
    process.off('warning', onWarning);
    expect(batches).toEqual([16, 16]);
    expect(onWarning).not.toHaveBeenCalled();
  });

  it('is not called when a header cannot be filled in', async () => {
    const { url, seen } = await serve(({ send }) => send({ answer: 'A' }));
    const { texts } = await call({ url, headers: { Key: '${UNSET}' } }, undefined, { env: {} });
    expect(texts.a).toContain('could not start: the header "Key" uses UNSET, which is unset or empty.');
    expect(seen).toEqual([]);
  });

  it('may leave the id out, but not change it', async () => {
    const { url } = await serve(({ id, send }) => send(`\ufeff${JSON.stringify({ id: 7, answer: `For ${id}` })}`));
    expect((await call({ url }, requestsFor('7', '8'))).texts).toEqual({
      7: 'For 7',
      8: `The pipeline "app" at ${url} replied with an "id" other than the request's. Copy the id, or leave it out.`,
    });
  });

  it('leaks no header, credential or query string, even when it echoes them', async () => {
    const { host, seen } = await serve(({ id, path, headers, send }) => {
      const echo = `${path} ${headers.authorization} ${headers.key}`;
      if (id === 'a') send({ answer: echo, passages: [echo] });
      else if (id === 'b') send({ error: `${echo} ZZ@pass ZZZZZZZZ` });
      else send(`${'x'.repeat(255)} ZZ@pass ZZZZZZZZ ${echo}`, 500);
    });
    const debug = vi.fn();
    const endpoint = { url: `http://me:ZZ%40pass@${host}/ask?sig=ZZZZZZZZ`, headers: { Key: '${KEY}' } };
    const options = { env: { KEY: 'Z'.repeat(40) }, log: { ...silentLog, debug, info: debug } };
    const { replies, texts } = await call(endpoint, requestsFor('a', 'b', 'c'), options);
    expect(seen[0]).toMatchObject({
      path: '/ask?sig=ZZZZZZZZ',
      headers: { authorization: `Basic ${btoa('me:ZZ@pass')}` },
    });
    expect(texts.a).toBe('/ask*** Basic *** ***');
    expect(texts.c).toContain(`at http://${host}/ask returned HTTP 500`);
    expect(JSON.stringify([[...replies], debug.mock.calls])).not.toContain('Z');
  });
});

describe('a URL that fails', () => {
  it('gives one error for one status, whatever the bodies, and is not retried', async () => {
    const { url, seen } = await serve(({ nth, send }) => send(`Failed.\nRequest ${nth}`, 500));
    const error = `The pipeline "app" at ${url} returned HTTP 500 Internal Server Error. Its response is in the log.`;
    const { texts, logged } = await call({ url }, requestsFor('a', 'b'), { concurrency: 1 });
    expect(texts).toEqual({ a: error, b: error });
    expect(logged).toEqual([expect.stringContaining('Failed. Request 1')]);
    expect(seen).toHaveLength(2);
  });

  it.each([
    ['', 401, 'returned HTTP 401 Unauthorized. Check its "headers".'],
    ['', 204, 'returned HTTP 204 No Content with no body.'],
    ['<h1>Sign in</h1>', 200, 'did not return a JSON object. Its response is in the log.'],
    ['["A"]', 200, 'did not return a JSON object. Its response is in the log.'],
  ])('is explained for %j with status %i', async (body, status, problem) => {
    const { url } = await serve(({ send }) => send(body, status));
    expect((await call({ url })).texts.a).toBe(`The pipeline "app" at ${url} ${problem}`);
  });

  it('is tried again after 429, 502, 503, 504 and a dropped connection', async () => {
    const { url, seen } = await serve(({ nth, send, response }) => {
      if (nth === 1) response.destroy();
      else send({ answer: 'At last.' }, [429, 502, 503, 504][nth - 2] ?? 200, NOW);
    });
    expect((await call({ url })).texts).toEqual({ a: 'At last.' });
    expect(seen).toHaveLength(6);
  });

  it('is not tried for ever', async () => {
    const { url, seen } = await serve(({ send }) => send('', 429, NOW));
    expect((await call({ url })).texts.a).toContain('returned HTTP 429 Too Many Requests.');
    expect(seen).toHaveLength(10);
  });

  it('says why it could not be reached', async () => {
    const { url, seen } = await serve(({ response }) => response.socket.resetAndDestroy());
    expect((await call({ url })).texts.a).toMatch(/could not be reached \((ECONNRESET|other side closed)\)/);
    expect(seen).toHaveLength(5);
  });

  it('times out in the middle of a body too', async () => {
    const { url } = await serve(({ response }) => response.write('{"answer": "'));
    expect((await call({ url, timeout: 0.2 })).texts.a).toBe(
      `The pipeline "app" at ${url} timed out after 0.2 s. Raise "timeout", or lower "concurrency".`,
    );
  });

  it('is given up on after 20 cases in a row get no response', async () => {
    const { url } = await serve(() => {});
    const { texts, warnings } = await call({ url, timeout: 0.01 }, many(100), { concurrency: 1 });
    expect(texts.c99).toBe(texts.c0);
    expect(warnings).toEqual([
      'The pipeline "app" did not respond to 20 cases in a row, so it was not sent the remaining 80 cases.',
    ]);
  });

  it('is cut off when its body has no end', async () => {
    const chunk = Buffer.alloc(1 << 20, 'x');
    const flood = (response) => response.write(chunk, (error) => error || flood(response));
    const { url } = await serve(({ response }) => flood(response));
    expect((await call({ url })).texts.a).toContain('returned more than 32 MB for one case.');
  });

  it('keeps its answers and gets no more requests when the run is stopped', async () => {
    const controller = new AbortController();
    const { url, seen } = await serve(({ id, send }) => (id === 'a' ? send({ answer: 'A' }) : controller.abort()));
    const { texts } = await call({ url }, requestsFor('a', 'b', 'c'), { concurrency: 1, signal: controller.signal });
    const stopped = 'The pipeline "app" had not replied when the run was stopped.';
    expect(texts).toEqual({ a: 'A', b: stopped, c: stopped });
    expect(seen).toHaveLength(2);
  });
});

describe('a redirect', () => {
  it('is followed when it keeps the POST and the origin', async () => {
    const { url } = await serve(({ path, query, send }) =>
      path === '/ask' ? send('', 307, { location: '/ask/' }) : send({ answer: query }),
    );
    expect((await call({ url })).texts).toEqual({ a: 'about a' });
  });

  it('never carries the headers to another origin', async () => {
    const other = await serve(({ send }) => send({ answer: 'A' }));
    const { url } = await serve(({ send }) => send('', 307, { location: `${other.url}?ticket=1` }));
    expect((await call({ url, headers: { Key: 'mine' } })).texts.a).toBe(
      `The pipeline "app" at ${url} redirects to ${other.url} (HTTP 307 Temporary Redirect). Set "url" to the final address.`,
    );
    expect(other.seen).toEqual([]);
  });

  it('does not loop', async () => {
    const { url, seen } = await serve(({ send }) => send('', 308, { location: '/ask' }));
    expect((await call({ url })).texts.a).toContain('HTTP 308');
    expect(seen).toHaveLength(4);
  });
});
