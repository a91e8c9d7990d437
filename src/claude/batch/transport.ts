import { nextTurn, now } from '../../io/clock.js';
import { messageOf } from '../../text/input-error.js';
import type { Log } from '../../text/log.js';
import { count } from '../../text/wording.js';
import type { Caller } from '../caller.js';
import type { Stop } from '../stop.js';
import type { Store } from '../store.js';
import type { Delivery, Envelope, Transport } from '../transport.js';
import { type BatchResult, createBatch, pollBatch, splitIntoBatches } from './api.js';
import { Ledger } from './ledger.js';
import { leftOpen, type OpenBatch, type Waiter } from './open-batch.js';

const MOST_SUBMISSIONS = 2;
/** A paid batch is not given up on one 404, or on one download that came back short. */
const MOST_MISSES = 5;
/** Within the 7.5 seconds that the runner allows a cancelled step. */
const CREATE_GRACE_MS = 4000;
const FIRST_POLL_MS = 250;
const LONGEST_POLL_MS = 30_000;

export interface BatchOptions {
  caller: Caller;
  store: Store | undefined;
  stop: Stop;
  waitMs: number;
  log: Log;
}

/**
 * Sends requests through the Message Batches API, in waves: whatever has been asked when every worker is waiting goes
 * out together. The replies set off the next wave, such as judging the answers that have just come back.
 */
export class BatchTransport implements Transport {
  readonly #options: BatchOptions;
  readonly #ledger: Ledger;
  readonly #deadline: number;
  readonly #open = new Map<string, OpenBatch>();
  #queue: Waiter[] = [];
  #isWorking = false;

  constructor(options: BatchOptions) {
    this.#options = options;
    this.#ledger = new Ledger(options.store);
    this.#deadline = now() + options.waitMs;
  }

  send(envelope: Envelope): Promise<Delivery> {
    return new Promise((resolve) => {
      this.#queue.push({ ...envelope, submissions: 0, resolve });
      if (!this.#isWorking) void this.#work();
    });
  }

  async #work(): Promise<void> {
    const { stop } = this.#options;
    this.#isWorking = true;
    try {
      await nextTurn();
      for (let pause = FIRST_POLL_MS; this.#queue.length + this.#open.size > 0 && stop.reason === undefined; ) {
        if (this.#queue.length > 0) pause = FIRST_POLL_MS;
        await this.#submit();
        for (const batch of [...this.#open.values()]) await this.#collect(batch);
        if (this.#queue.length > 0 || this.#open.size === 0) continue;
        await this.#wait(pause);
        pause = Math.min(LONGEST_POLL_MS, pause * 1.5);
      }
      if (stop.reason === undefined) this.#ledger.settle();
    } catch (error) {
      stop.because(`The batch could not be handled: ${messageOf(error)}`);
    }
    for (const waiter of [
      ...this.#queue,
      ...[...this.#open.values()].flatMap(({ waiters }) => [...waiters.values()]),
    ]) {
      waiter.resolve({ ok: false, error: stop.reason ?? '' });
    }
    this.#queue = [];
    this.#open.clear();
    this.#isWorking = false;
  }

  /** Waits for the next poll, or stops the run. A miss is followed up even past the deadline, to learn what it means. */
  async #wait(pause: number): Promise<void> {
    const { stop, store } = this.#options;
    const batches = [...this.#open.values()];
    const misses = Math.max(...batches.map((batch) => batch.misses));
    const left = misses > 0 ? pause : this.#deadline - now();
    if (left <= 0 || misses >= MOST_MISSES) stop.because(leftOpen(batches, store !== undefined));
    else await stop.sleep(Math.min(pause, left));
  }

  async #submit(): Promise<void> {
    const fresh: Waiter[] = [];
    for (const waiter of this.#queue.splice(0)) {
      const noted = this.#ledger.claim(waiter.key);
      if (noted) this.#await({ id: noted.id, isOwn: false, isNoted: true }, { ...waiter, ask: noted.ask });
      else fresh.push(waiter);
    }
    for (const waiters of splitIntoBatches(fresh)) await this.#create(waiters);
  }

  async #create(waiters: Waiter[]): Promise<void> {
    const { caller, stop, log } = this.#options;
    const requests = count(waiters.length, 'request');
    const created = await caller.call({
      label: 'batch',
      send: (client, options) => createBatch(client, waiters, options),
      once: true,
      graceMs: CREATE_GRACE_MS,
    });
    if (created.ok) {
      const batch = { id: created.value, isOwn: true, isNoted: this.#ledger.record(created.value, waiters) };
      for (const waiter of waiters) this.#await(batch, { ...waiter, submissions: waiter.submissions + 1 });
      log.info(`Sent batch ${batch.id} with ${requests}.`);
      return;
    }
    // The API limits the number of JSON values in a body, and does not say to what.
    if (created.isTooLarge && waiters.length > 1) {
      const half = Math.ceil(waiters.length / 2);
      for (const part of [waiters.slice(0, half), waiters.slice(half)]) await this.#create(part);
      return;
    }
    const error = created.maybeDone
      ? `Creating a batch got no clear answer: ${created.error.replace(/\.$/, '')}. A batch of ${requests} may exist, and would be billed. Look for it in the Anthropic Console, and cancel it, before running again.`
      : `Creating a batch failed. ${created.error}`;
    // A run that has already stopped reports its first reason only.
    if (created.maybeDone && stop.reason !== undefined) log.warn(error);
    stop.because(error);
    for (const waiter of waiters) waiter.resolve({ ok: false, error: stop.reason ?? error });
  }

  #await(batch: Pick<OpenBatch, 'id' | 'isOwn' | 'isNoted'>, waiter: Waiter): void {
    const open = this.#open.get(batch.id) ?? { ...batch, waiters: new Map(), misses: 0 };
    open.waiters.set(waiter.key, waiter);
    this.#open.set(batch.id, open);
  }

  async #collect(batch: OpenBatch): Promise<void> {
    const { caller, log } = this.#options;
    const { id, waiters } = batch;
    const attemptOf = (key: string) => {
      const waiter = waiters.get(key);
      return waiter && caller.attemptWith(waiter.request.model);
    };
    const polled = await caller.call({
      label: `batch ${id}`,
      send: (client, options) => pollBatch(client, id, attemptOf, options),
    });
    // A failed poll loses nothing: the batch goes on, and the next poll or the next run finds it.
    batch.trouble = polled.ok ? undefined : polled.error;
    batch.misses = polled.ok && polled.value.state !== 'pending' ? batch.misses + 1 : 0;
    if (!polled.ok || polled.value.state === 'pending') return;

    if (polled.value.state === 'ended') {
      this.#deliver(batch, polled.value.results);
      batch.trouble = `the API gave no result for ${count(waiters.size, 'request')}`;
    } else if (batch.isOwn || batch.misses < MOST_MISSES) {
      batch.trouble = 'the API does not find the batch';
    } else {
      log.warn(`The API no longer has batch ${id}, which an earlier run sent, so its requests are sent again.`);
      this.#ledger.strike(id, [...waiters.keys()]);
      for (const waiter of waiters.values()) this.#queue.push({ ...waiter, ask: 1 });
      waiters.clear();
    }
    if (waiters.size === 0) this.#open.delete(id);
    // By the next turn of the event loop, the replies are in the cache and their follow-ups are in the queue.
    await nextTurn();
  }

  #deliver({ id, waiters }: OpenBatch, results: ReadonlyMap<string, BatchResult>): void {
    const replied: string[] = [];
    const failed: string[] = [];
    for (const [key, waiter] of waiters) {
      const result = results.get(key);
      if (!result) continue;
      waiters.delete(key);
      if ('reply' in result) {
        replied.push(key);
        waiter.resolve({ ok: true, value: result.reply, ask: waiter.ask });
        continue;
      }
      failed.push(key);
      const { kind, message } = result.failure;
      if (kind === 'fatal') this.#options.stop.because(message);
      if (kind !== 'fatal' && kind !== 'rejected' && waiter.submissions < MOST_SUBMISSIONS) this.#queue.push(waiter);
      else waiter.resolve({ ok: false, error: message });
    }
    this.#ledger.collect(id, replied);
    this.#ledger.strike(id, failed);
  }
}
