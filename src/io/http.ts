import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import * as z from 'zod';
import { retryAfterMs } from './retry-after.js';

const MOST_TRIES = 5;
/** A server that says when to come back is alive, and gets more patience. */
const MOST_INVITED_TRIES = 10;
const FIRST_BACKOFF_MS = 200;
/** GitHub asks for a minute's pause when it throttles a client without saying for how long. */
const UNSTATED_THROTTLE_MS = 60_000;
const PASSING_STATUSES = [429, 500, 502, 503, 504];
const PASSING_CODE =
  /^(ECONN\w+|EPIPE|ETIMEDOUT|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_(SOCKET|CONNECT_TIMEOUT|PRX_CONN|RES_CONTENT_\w+))$/;

/** What an error says of its response. This is the shape of Octokit's errors, which other callers copy. */
const refusalSchema = z.object({
  status: z.number(),
  response: z.object({ headers: z.record(z.string(), z.coerce.string()) }).optional(),
});

export interface RetryOptions<T> {
  signal?: AbortSignal;
  /** A server that asks for a longer wait is given up on. */
  longestWaitMs: number;
  /**
   * For a request that must not be repeated blindly, because one that seemed to fail may have gone through. It is
   * called before every repeat and resolves to what the request made, if that exists, which then is the result. When
   * it fails too, the request is not sent.
   */
  findEffect?: () => Promise<T | undefined>;
}

/** Fetch says only "fetch failed". The reason lies at the end of the chain of causes. */
export function rootCause(error: unknown): { error: unknown; code: string } {
  if (error instanceof Error && error.cause instanceof Error) return rootCause(error.cause);
  return { error, code: error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : '' };
}

/** How long the server wants to be left alone, if the error says so. */
export function askedWaitMs(error: unknown): number | undefined {
  const { status, response } = refusalSchema.safeParse(error).data ?? {};
  if (!status || !response || ![403, ...PASSING_STATUSES].includes(status)) return undefined;
  const headers = new Headers(response.headers);
  const asked = retryAfterMs(headers);
  if (asked !== undefined || status >= 500) return asked;
  const resetAt = headers.get('x-ratelimit-remaining') === '0' ? Number(headers.get('x-ratelimit-reset')) : 0;
  if (resetAt > 0) return Math.max(0, resetAt * 1000 - Date.now());
  return /rate limit/i.test(String(error)) ? UNSTATED_THROTTLE_MS : undefined;
}

function mayPass(error: unknown): boolean {
  const status = refusalSchema.safeParse(error).data?.status;
  return status === undefined ? PASSING_CODE.test(rootCause(error).code) : PASSING_STATUSES.includes(status);
}

/**
 * Sends a request again while it fails for a passing reason: a broken connection, throttling or a server error.
 * `send` throws to fail. Rejects with the last failure, or with the signal's reason.
 */
export function withRetries<T>(
  send: () => Promise<T>,
  { signal, longestWaitMs, findEffect }: RetryOptions<T>,
): Promise<T> {
  return pRetry(async (tries) => (tries > 1 ? await findEffect?.() : undefined) ?? send(), {
    signal,
    retries: MOST_TRIES - 1,
    minTimeout: FIRST_BACKOFF_MS,
    randomize: true,
    // A wait that the server asked for takes the place of the backoff.
    shouldConsumeRetry: ({ error }) => askedWaitMs(error) === undefined,
    shouldRetry: async ({ error, attemptNumber }) => {
      const asked = askedWaitMs(error);
      if (asked === undefined) return mayPass(error);
      if (asked > longestWaitMs || attemptNumber >= MOST_INVITED_TRIES) return false;
      await sleep(asked, undefined, { signal });
      return true;
    },
  });
}
