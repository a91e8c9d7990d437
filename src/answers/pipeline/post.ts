import { setTimeout as sleep } from 'node:timers/promises';
import { retryAfterMs } from '../../io/retry-after.js';
import { messageOf } from '../../text/input-error.js';
import { OUTPUT_LIMIT } from './protocol.js';

export interface Target {
  fetch: typeof fetch;
  url: URL;
  headers: Record<string, string>;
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

export type Exchange =
  | Received
  | { kind: 'unreachable'; cause: string; isTransient: boolean }
  | { kind: 'timed-out' | 'too-large' | 'cancelled' };

const MOST_REDIRECTS = 3;
const MOST_TRIES = 5;
/** A server that says when to come back is alive, and gets more patience. */
const MOST_INVITED_TRIES = 10;
const FIRST_BACKOFF_MS = 250;
const TRANSIENT_STATUSES = new Set([429, 502, 503, 504]);
const TRANSIENT_CODE =
  /^(ECONN\w+|EPIPE|ETIMEDOUT|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_(SOCKET|CONNECT_TIMEOUT|PRX_CONN|RES_CONTENT_\w+))$/;

export function redirectTarget(headers: Headers, from: URL): URL | undefined {
  const location = headers.get('location');
  return location !== null && URL.canParse(location, from.href) ? new URL(location, from) : undefined;
}

/** Follows only the redirects that keep the POST and stay on the origin that the headers were meant for. */
async function send({ fetch, url, headers }: Target, body: string, signal: AbortSignal): Promise<Response> {
  let address = url;
  for (let redirects = 0; ; redirects++) {
    const response = await fetch(address.href, { method: 'POST', headers, body, signal, redirect: 'manual' });
    const next = [307, 308].includes(response.status) ? redirectTarget(response.headers, address) : undefined;
    if (next?.origin !== url.origin || redirects === MOST_REDIRECTS) return response;
    await response.body?.cancel();
    address = next;
  }
}

async function readBody(response: Response): Promise<string | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > OUTPUT_LIMIT.size) return undefined;
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** Fetch says only "fetch failed"; the reason lies at the end of the chain of causes. */
function connectionFailure(error: unknown): Exchange {
  if (error instanceof Error && error.cause instanceof Error) return connectionFailure(error.cause);
  const code = error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : '';
  if (/^UND_ERR_(HEADERS|BODY)_TIMEOUT$/.test(code)) return { kind: 'timed-out' };
  // A system error's message names an address, which can differ from case to case.
  const cause = /^E[A-Z]+$/.test(code) ? code : messageOf(error) || code;
  return { kind: 'unreachable', cause, isTransient: TRANSIENT_CODE.test(code) };
}

async function postOnce(target: Target, request: string): Promise<Exchange> {
  if (target.signal.aborted) return { kind: 'cancelled' };
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, target.timeoutMs);
  target.signal.addEventListener('abort', abort);
  const startedAt = performance.now();
  try {
    const response = await send(target, request, controller.signal);
    const body = await readBody(response);
    if (body === undefined) return { kind: 'too-large' };
    const { status, headers } = response;
    return { kind: 'received', status, headers, body, ms: performance.now() - startedAt };
  } catch (error) {
    if (target.signal.aborted) return { kind: 'cancelled' };
    return controller.signal.aborted ? { kind: 'timed-out' } : connectionFailure(error);
  } finally {
    clearTimeout(timer);
    target.signal.removeEventListener('abort', abort);
  }
}

/** How long to wait before trying again, or undefined to give up. */
export function retryDelay(exchange: Exchange, tries: number, timeoutMs: number): number | undefined {
  if (exchange.kind === 'received') {
    if (!TRANSIENT_STATUSES.has(exchange.status)) return undefined;
    const asked = retryAfterMs(exchange.headers);
    if (asked !== undefined) return tries < MOST_INVITED_TRIES && asked <= timeoutMs ? asked : undefined;
  } else if (exchange.kind !== 'unreachable' || !exchange.isTransient) return undefined;
  // The jitter keeps requests that failed together from coming back together.
  return tries < MOST_TRIES ? FIRST_BACKOFF_MS * 2 ** (tries - 1) * (1 - Math.random() / 4) : undefined;
}

/** Posts one request, again if it fails for a passing reason, and resolves to the last try. */
export async function post(target: Target, request: string): Promise<Exchange> {
  for (let tries = 1; ; tries++) {
    const exchange = await postOnce(target, request);
    const delay = retryDelay(exchange, tries, target.timeoutMs);
    if (delay === undefined) return exchange;
    // An abort only cuts the wait short: the next try reports it.
    await sleep(delay, undefined, { signal: target.signal }).catch(() => {});
  }
}
