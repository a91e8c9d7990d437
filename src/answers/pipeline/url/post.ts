import { rootCause, withRetries } from '../../../io/http.js';
import { messageOf } from '../../../text/input-error.js';
import { OUTPUT_LIMIT } from '../protocol.js';

export interface Target {
  fetch: typeof fetch;
  url: URL;
  headers: Record<string, string>;
  /** Without one, the request is a GET. */
  body: string | undefined;
  /** For each try. */
  timeoutMs: number;
  signal: AbortSignal;
}

export interface Received {
  kind: 'received';
  status: number;
  headers: Headers;
  body: string;
  ms: number;
}

export type HttpOutcome =
  Received | { kind: 'unreachable'; cause: string } | { kind: 'timed-out' | 'too-large' | 'cancelled' };

const MOST_REDIRECTS = 3;
const LAST_EVENT = /\ndata: ?\[DONE\]\r?\n\s*$/;
const END_KEPT = 32;

export function redirectTarget(headers: Headers, from: URL): URL | undefined {
  const location = headers.get('location');
  return location !== null && URL.canParse(location, from.href) ? new URL(location, from) : undefined;
}

/** Follows only the redirects that keep the method and stay on the origin that the headers were meant for. */
async function send({ fetch, url, headers, body }: Target, signal: AbortSignal): Promise<Response> {
  const method = body === undefined ? 'GET' : 'POST';
  let address = url;
  for (let redirects = 0; ; redirects++) {
    const response = await fetch(address.href, { method, headers, body, signal, redirect: 'manual' });
    const next = [307, 308].includes(response.status) ? redirectTarget(response.headers, address) : undefined;
    if (next?.origin !== url.origin || redirects === MOST_REDIRECTS) return response;
    await response.body?.cancel();
    address = next;
  }
}

async function readBody(response: Response): Promise<string | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  let end = '';
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > OUTPUT_LIMIT.size) return undefined;
    chunks.push(chunk);
    // Some servers hold the connection open after their last event.
    end = (end + Buffer.from(chunk.subarray(-END_KEPT)).toString('latin1')).slice(-END_KEPT);
    if (LAST_EVENT.test(end)) break;
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** A response that is worth another try, in the shape that the retry policy reads. */
class RetryableResponse extends Error {
  readonly status: number;
  readonly response: { headers: Record<string, string> };

  constructor(readonly received: Received) {
    super(`HTTP ${received.status}`);
    this.status = received.status;
    this.response = { headers: Object.fromEntries(received.headers) };
  }
}

async function postOnce(target: Target): Promise<HttpOutcome> {
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, target.timeoutMs);
  target.signal.addEventListener('abort', abort);
  const startedAt = performance.now();
  try {
    const response = await send(target, controller.signal);
    const body = await readBody(response);
    if (body === undefined) return { kind: 'too-large' };
    const { status, headers } = response;
    const received: Received = { kind: 'received', status, headers, body, ms: performance.now() - startedAt };
    // A 500 is the application's own exception, which the same case would raise again.
    if (status === 429 || status > 500) throw new RetryableResponse(received);
    return received;
  } catch (error) {
    if (controller.signal.aborted) return { kind: 'timed-out' };
    throw error;
  } finally {
    clearTimeout(timer);
    target.signal.removeEventListener('abort', abort);
  }
}

/** Posts one request, again if it fails for a passing reason, and resolves to the last try. */
export async function post(target: Target): Promise<HttpOutcome> {
  const { signal, timeoutMs } = target;
  try {
    return await withRetries(() => postOnce(target), { signal, longestWaitMs: timeoutMs });
  } catch (failure) {
    if (signal.aborted) return { kind: 'cancelled' };
    if (failure instanceof RetryableResponse) return failure.received;
    const { error, code } = rootCause(failure);
    if (/^UND_ERR_(HEADERS|BODY)_TIMEOUT$/.test(code)) return { kind: 'timed-out' };
    // A system error's message names an address, which can differ from case to case.
    return { kind: 'unreachable', cause: /^E[A-Z]+$/.test(code) ? code : messageOf(error) || code };
  }
}
