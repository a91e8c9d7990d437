import { readFileSync } from 'node:fs';
import { call } from './calls.js';
import { serve } from './server.js';

const asText = (data) => (typeof data === 'string' ? data : JSON.stringify(data));

/** Server-sent events. A pair is an event's name and its data. */
export const sse = (...events) =>
  events
    .map((event) =>
      Array.isArray(event) ? `event: ${event[0]}\r\ndata: ${asText(event[1])}` : `data: ${asText(event)}`,
    )
    .map((event) => `${event}\r\n\r\n`)
    .join('');

export const lines = (...events) => events.map(asText).join('\n');

export const sample = (name) => readFileSync(new URL(`../../fixtures/replies/${name}`, import.meta.url), 'utf8');

/** Asks a server that writes `reply` a few bytes at a time. */
export async function read(reply, settings = {}, options = {}) {
  const { url } = await serve(({ response }) => {
    const bytes = Buffer.from(asText(reply));
    for (let at = 0; at < bytes.length; at += 7) response.write(bytes.subarray(at, at + 7));
    response.end();
  });
  return (await call({ url, body: { q: '{{query}}' }, ...settings }, undefined, options)).replies.get('a');
}
