import type { Log } from '../text/log.js';
import type { Client } from './client.js';
import type { Connection } from './connection.js';
import { type Failure, failureOf } from './failure.js';
import { backoffMs, Limiter } from './limiter.js';
import type { Stop } from './stop.js';

const MOST_TRIES = 4;
const MOST_TIMEOUTS = 2;

/** Beyond these, the API is down or the key is unusable, and going through the other cases would only take long. */
const LONGEST_THROTTLING = { pauses: 8, ms: 45_000 };
const MOST_FAILURES_IN_A_ROW = 32;
const LONGEST_WAIT_MS = 300_000;

export type Called<T> = { ok: true; value: T } | { ok: false; error: string };

export interface Call<T> {
  label: string;
  model: string;
  send(client: Client, options: { signal: AbortSignal; timeout: number; maxRetries: 0 }): Promise<T>;
  /** Told of a try that may have been billed although it brought no reply. Returns whether to try again. */
  onLost?(): boolean;
  /** How long a cancelled run still waits for this call. */
  graceMs?: number;
}

export interface CallerOptions {
  connection: Connection;
  concurrency: number;
  timeoutMs: number;
  stop: Stop;
  log: Log;
}

/** Makes API calls under one limiter, with timeouts and bounded retries. */
export class Caller {
  readonly #options: CallerOptions;
  readonly #limiter: Limiter;
  readonly #inFlight = new Map<AbortController, number>();
  #failuresInARow = 0;

  constructor(options: CallerOptions) {
    this.#options = options;
    this.#limiter = new Limiter(options.concurrency, options.stop);
  }

  /** A stop lets the requests in flight finish, since they are paid for. This drops them. */
  abort(): void {
    for (const [controller, graceMs] of this.#inFlight) setTimeout(() => controller.abort(), graceMs).unref();
  }

  async call<T>(call: Call<T>): Promise<Called<T>> {
    const { stop, log } = this.#options;
    const tries = { transient: 0, timedOut: 0 };
    for (;;) {
      const tried = await this.#limiter.run(() => this.#try(call));
      if ('value' in tried) return { ok: true, value: tried.value };
      const { failure, timedOut } = tried;
      if (stop.reason !== undefined) return { ok: false, error: stop.reason };
      log.debug(`${call.label}: ${failure.message}`);

      // While others get through, this one's turn will come; when none does, the run is stopped.
      if (failure.kind === 'throttled') continue;
      if (failure.kind === 'transient') {
        const mayRetry = !failure.maybeBilled || (call.onLost?.() ?? true);
        if (mayRetry && ++tries.transient < MOST_TRIES && (!timedOut || ++tries.timedOut < MOST_TIMEOUTS)) {
          await stop.sleep(failure.retryAfterMs ?? backoffMs(tries.transient));
          continue;
        }
      }
      if (++this.#failuresInARow >= MOST_FAILURES_IN_A_ROW) {
        stop.because(`${MOST_FAILURES_IN_A_ROW} requests in a row failed. The last: ${failure.message}`);
      }
      return { ok: false, error: failure.message };
    }
  }

  async #try<T>(call: Call<T>): Promise<{ value: T } | { failure: Failure; timedOut?: boolean }> {
    const { connection, stop, timeoutMs } = this.#options;
    const client = stop.reason === undefined ? await connection() : undefined;
    if (!client || stop.reason !== undefined) return { failure: { kind: 'fatal', message: stop.reason ?? '' } };

    // The SDK's own timeout does not cover a body that stalls halfway.
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), timeoutMs);
    const startedAt = performance.now();
    this.#inFlight.set(controller, call.graceMs ?? 0);
    try {
      const value = await call.send(client, { signal: controller.signal, timeout: timeoutMs + 1000, maxRetries: 0 });
      this.#limiter.succeeded();
      this.#failuresInARow = 0;
      return { value };
    } catch (error) {
      if (controller.signal.aborted) {
        const message = `The request to the Anthropic API timed out after ${timeoutMs / 1000} s. Raise "timeout" if replies take longer.`;
        return { failure: { kind: 'transient', message, maybeBilled: true }, timedOut: true };
      }
      const failure = failureOf(error, call.model);
      this.#react(failure, startedAt);
      return { failure };
    } finally {
      clearTimeout(timer);
      this.#inFlight.delete(controller);
    }
  }

  /** Runs while the slot is still held, so that no other request slips out first. */
  #react({ kind, message, retryAfterMs }: Failure, startedAt: number): void {
    const { stop } = this.#options;
    if (kind === 'fatal') stop.because(message);
    if (kind !== 'rejected' && retryAfterMs !== undefined && retryAfterMs > LONGEST_WAIT_MS) {
      stop.because(`${message}, and asks for a wait of ${Math.ceil(retryAfterMs / 60_000)} minutes. Run again later.`);
    }
    if (kind !== 'throttled') return;
    const { pauses, ms } = this.#limiter.throttled(startedAt, retryAfterMs);
    if (pauses >= LONGEST_THROTTLING.pauses && ms >= Math.min(LONGEST_THROTTLING.ms, this.#options.timeoutMs)) {
      stop.because(`${message}, ${pauses} times in a row. Run again later, or check the key's rate limits.`);
    }
  }
}
