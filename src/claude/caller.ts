import { clearTimeout, now, setTimeout } from '../io/clock.js';
import type { Log } from '../text/log.js';
import type { Connection } from './connection.js';
import { type Attempt, type Failure, failureOf } from './failure.js';
import { backoffMs, Limiter } from './limiter.js';
import type { Client, RequestOptions } from './providers/provider.js';
import { rejectsOnAbort, type Stop } from './stop.js';

const MOST_TRIES = 4;
const MOST_TIMEOUTS = 2;

/** Beyond these, the API is down or the key is unusable, and going through the other cases would only take long. */
const LONGEST_THROTTLING = { pauses: 8, ms: 45_000 };
const MOST_FAILURES_IN_A_ROW = 32;
const LONGEST_WAIT_MS = 300_000;

export type Called<T> = { ok: true; value: T } | { ok: false; error: string; maybeDone?: true; isTooLarge?: boolean };

export interface Call<T> {
  label: string;
  /** Left out for a call that creates or polls a batch. */
  model?: string;
  send(client: Client, options: RequestOptions): Promise<T>;
  /** Told of a try that may have been billed although it brought no reply. Returns whether to try again. */
  onLost?(): boolean;
  /** For a call that must not take effect twice: when it fails without a clear no, it ends as `maybeDone`. */
  once?: boolean;
  /** How long a cancelled run still waits for this call. */
  graceMs?: number;
}

export interface CallerOptions {
  connection: Connection;
  /** The setting that chose a model, for messages. */
  settingOf(model: string): string;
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

  attemptWith(model: string | undefined): Attempt {
    const { connection, settingOf } = this.#options;
    return { connection, model: model === undefined ? undefined : { name: model, setting: settingOf(model) } };
  }

  /** A stop lets the requests in flight finish, since they are paid for. This drops them. */
  abort(): void {
    for (const [controller, graceMs] of this.#inFlight) setTimeout(() => controller.abort(), graceMs).unref();
  }

  async call<T>(call: Call<T>): Promise<Called<T>> {
    const { stop, log } = this.#options;
    const tries = { transient: 0, timedOut: 0, renewed: 0 };
    for (;;) {
      const tried = await this.#limiter.run(() => this.#try(call, tries.renewed === 0));
      if ('value' in tried) return { ok: true, value: tried.value };
      const { failure, timedOut } = tried;
      if (call.once && failure.kind === 'transient' && !failure.unsent) {
        return { ok: false, error: failure.message, maybeDone: true };
      }
      if (stop.reason !== undefined) return { ok: false, error: stop.reason };
      log.debug(`${call.label}: ${failure.message}`);

      if (failure.mayRenew && tries.renewed++ === 0) continue;
      // Throttling is retried without a count, because `#react` stops the run when no request gets through.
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
      return { ok: false, error: failure.message, ...(failure.isTooLarge && { isTooLarge: true }) };
    }
  }

  async #try<T>(call: Call<T>, mayRenew: boolean): Promise<{ value: T } | { failure: Failure; timedOut?: boolean }> {
    const { connection, stop, timeoutMs } = this.#options;
    const client = stop.reason === undefined ? await connection.client() : undefined;
    if (!client || stop.reason !== undefined) return { failure: { kind: 'fatal', message: stop.reason ?? '' } };

    // The SDK's own timeout does not cover a body that stalls halfway.
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), timeoutMs);
    const startedAt = now();
    this.#inFlight.set(controller, call.graceMs ?? 0);
    try {
      const options = { signal: controller.signal, timeout: Math.ceil(timeoutMs) + 1000, maxRetries: 0 } as const;
      const value = await Promise.race([call.send(client, options), rejectsOnAbort(controller.signal)]);
      this.#limiter.succeeded();
      this.#failuresInARow = 0;
      return { value };
    } catch (error) {
      if (controller.signal.aborted) {
        const message = `The request to ${connection.provider.api} timed out after ${timeoutMs / 1000} s. Raise "timeout" if replies take longer.`;
        return { failure: { kind: 'transient', message, maybeBilled: true }, timedOut: true };
      }
      const failure = failureOf(error, this.attemptWith(call.model));
      if (!(failure.mayRenew && mayRenew)) this.#react(failure, startedAt);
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
