import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { fetchFor } from '../../../src/io/proxy.js';
import { call } from './calls.js';
import { serve } from './server.js';

const answering = (answer) => serve(({ send }) => send({ answer }));
const answerFrom = async (url, env, wait) => (await (await (await fetchFor(env, wait))(url)).json()).answer;

describe('fetchFor', () => {
  it('is the global fetch when no proxy is set', async () => {
    expect(await fetchFor({ NO_PROXY: 'localhost', HTTPS_PROXY: '' })).toBe(fetch);
  });

  it.each(['HTTP_PROXY', 'http_proxy'])('sends plain HTTP through %s, with its credentials', async (name) => {
    const [origin, proxy] = [await answering('direct'), await answering('proxied')];
    expect(await answerFrom(origin.url, { [name]: `http://me:pw@${proxy.host}` })).toBe('proxied');
    expect(proxy.seen).toMatchObject([
      { path: origin.url, headers: { 'proxy-authorization': `Basic ${btoa('me:pw')}` } },
    ]);
  });

  it.each(['HTTPS_PROXY', 'https_proxy'])('tunnels HTTPS, and only HTTPS, through %s', async (name) => {
    const [origin, proxy] = [await answering('direct'), await answering('proxied')];
    const tunnels = [];
    proxy.server.on('connect', (request, socket) => {
      tunnels.push(request.url);
      socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    });
    const env = { [name]: proxy.host };
    await expect(answerFrom(`https://${origin.host}`, env)).rejects.toThrow();
    expect(tunnels).toEqual([origin.host]);
    expect(await answerFrom(origin.url, env)).toBe('direct');
  });

  it.each(['NO_PROXY', 'no_proxy'])('goes straight to a host in %s', async (name) => {
    const [origin, proxy] = [await answering('direct'), await answering('proxied')];
    expect(await answerFrom(origin.url, { HTTP_PROXY: proxy.host, [name]: 'localhost, 127.0.0.1' })).toBe('direct');
  });

  it('reads only the environment that it is given', async () => {
    const [origin, proxy] = [await answering('direct'), await answering('proxied')];
    vi.stubEnv('HTTP_PROXY', `http://${proxy.host}`);
    onTestFinished(() => vi.unstubAllEnvs());
    expect(await answerFrom(origin.url, {}, 900)).toBe('direct');
  });

  it('refuses a malformed proxy without showing it', async () => {
    await expect(fetchFor({ HTTPS_PROXY: 'http://me:pw@' })).rejects.toMatchObject({
      name: 'InputError',
      message: "HTTPS_PROXY is not a proxy's address. Write it as http://host:port, or unset it.",
    });
  });

  it("carries a pipeline's request whole", async () => {
    const [origin, proxy] = [await answering('direct'), await answering('proxied')];
    const { texts } = await call({ url: origin.url, headers: { 'X-Team': 'help' } }, undefined, {
      env: { HTTP_PROXY: proxy.host },
    });
    expect(texts).toEqual({ a: 'proxied' });
    expect(proxy.seen).toMatchObject([{ body: '{"id":"a","query":"about a","k":3}', headers: { 'x-team': 'help' } }]);
  });
});
