import { setImmediate } from 'node:timers/promises';
import { messageOf } from '../../text/input-error.js';
import type { Log } from '../../text/log.js';
import { count, listSome } from '../../text/wording.js';
import type { Caller } from '../caller.js';
import type { Stop } from '../stop.js';
import type { Store } from '../store.js';
import type { Delivery, Envelope, Transport } from '../transport.js';
import { type BatchResult, createBatch, fetchResults, splitIntoBatches } from './api.js';
import { Ledger } from './ledger.js';

const MOST_SUBMISSIONS = 2;
/** Within the 7.5 seconds that the runner allows a cancelled step. */
const CREATE_GRACE_MS = 4000;
const FIRST_POLL_MS = 250;
const LONGEST_POLL_MS = 30_000;

interface Waiter extends Envelope {
  submissions: number;
  resolve(called: Delivery): void;
}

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
  readonly #open = new Map<string, Map<string, Waiter>>();
  #queue: Waiter[] = [];
  #isWorking = false;

  constructor(options: BatchOptions) {
    this.#options = options;
    this.#ledger = new Ledger(options.store);
    this.#deadline = performance.now() + options.waitMs;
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
      await setImmediate();
      for (let pause = FIRST_POLL_MS; this.#queue.length + this.#open.size > 0 && stop.reason === undefined; ) {
        if (this.#queue.length > 0) pause = FIRST_POLL_MS;
        await this.#submit();
        for (const [id, waiters] of [...this.#open]) await this.#collect(id, waiters);
        if (this.#queue.length > 0 || this.#open.size === 0) continue;
        const left = this.#deadline - performance.now();
        if (left <= 0) stop.because(this.#pending());
        await stop.sleep(Math.max(0, Math.min(pause, left)));
        pause = Math.min(LONGEST_POLL_MS, pause * 1.5);
      }
    } catch (error) {
      stop.because(`The batch could not be handled: ${messageOf(error)}`);
    }
    for (const waiter of [...this.#queue, ...[...this.#open.values()].flatMap((waiters) => [...waiters.values()])]) {
      waiter.resolve({ ok: false, error: stop.reason ?? '' });
    }
    this.#queue = [];
    this.#open.clear();
    this.#isWorking = false;
  }

  async #submit(): Promise<void> {
    const { caller, stop, log } = this.#options;
    const fresh: Waiter[] = [];
    for (const waiter of this.#queue.splice(0)) {
      const pending = this.#ledger.claim(waiter.key);
      if (pending) this.#await(pending.id, { ...waiter, ask: pending.ask });
      else fresh.push(waiter);
    }
    for (const waiters of splitIntoBatches(fresh)) {
      const created = await caller.call({
        label: 'batch',
        model: waiters[0]?.request.model ?? '',
        send: (client, options) => createBatch(client, waiters, options),
        // The batch may exist although its id never arrived, and a second one would be paid for as well.
        onLost: () => false,
        graceMs: CREATE_GRACE_MS,
      });
      if (created.ok) {
        this.#ledger.record(created.value, waiters);
        for (const waiter of waiters) this.#await(created.value, { ...waiter, submissions: waiter.submissions + 1 });
        log.info(`Sent batch ${created.value} with ${count(waiters.length, 'request')}.`);
      } else {
        stop.because(`Creating a batch failed. ${created.error}`);
        for (const waiter of waiters) waiter.resolve(created);
      }
    }
  }

  #await(id: string, waiter: Waiter): void {
    const waiters = this.#open.get(id) ?? new Map<string, Waiter>();
    this.#open.set(id, waiters.set(waiter.key, waiter));
  }

  async #collect(id: string, waiters: Map<string, Waiter>): Promise<void> {
    const fetched = await this.#options.caller.call({
      label: `batch ${id}`,
      model: 'the Message Batches API',
      send: (client, options) => fetchResults(client, id, waiters, options),
    });
    // A failed poll loses nothing: the batch goes on, and the next poll or the next run finds it.
    if (!fetched.ok || fetched.value === 'pending') return;
    this.#open.delete(id);
    for (const waiter of waiters.values()) this.#deliver(waiter, fetched.value.get(waiter.key));
    // By the next turn of the event loop, the replies are in the cache and their follow-ups are in the queue.
    await setImmediate();
    this.#ledger.strike(id, new Set(waiters.keys()));
  }

  #deliver(waiter: Waiter, result: BatchResult | undefined): void {
    if (result && 'reply' in result) {
      waiter.resolve({ ok: true, value: result.reply, ask: waiter.ask });
      return;
    }
    const { kind, message } = result?.failure ?? { kind: 'transient', message: 'The batch had no result for it.' };
    if (kind === 'fatal') this.#options.stop.because(message);
    if (kind !== 'fatal' && kind !== 'rejected' && waiter.submissions < MOST_SUBMISSIONS) this.#queue.push(waiter);
    else waiter.resolve({ ok: false, error: message });
  }

  #pending(): string {
    const advice = this.#options.store
      ? 'Run again with batch on to collect the results. Only answers that have changed by then are paid for again.'
      : 'With the cache off, a later run cannot collect the results: turn it on, or raise batch-wait.';
    return `Still pending: ${count(this.#open.size, 'batch', 'batches')} (${listSome([...this.#open.keys()], 3)}). ${advice}`;
  }
}
