import { count, listSome } from '../../text/wording.js';
import type { Delivery, Envelope } from '../transport.js';

export interface Waiter extends Envelope {
  submissions: number;
  resolve(called: Delivery): void;
}

/** A batch whose results some requests still wait for. */
export interface OpenBatch {
  id: string;
  waiters: Map<string, Waiter>;
  /** Whether this run created it, and whether the cache has a note of it for a later run. */
  isOwn: boolean;
  isNoted: boolean;
  /** Why the last poll brought nothing, unless the batch was simply pending. */
  trouble?: string;
  /** The polls in a row that did not find the batch, or found it ended and some results lacking. */
  misses: number;
}

/** Why a run ends with batches uncollected, and whether running again will help. */
export function leftOpen(batches: readonly OpenBatch[], hasCache: boolean): string {
  const troubled = batches.find(({ trouble }) => trouble !== undefined);
  const ids = listSome(
    batches.map(({ id }) => id),
    3,
  );
  const state = troubled
    ? `The results of batch ${troubled.id} could not be read: ${troubled.trouble?.replace(/\.$/, '')}.`
    : `Still pending: ${count(batches.length, 'batch', 'batches')} (${ids}).`;
  if (!hasCache)
    return `${state} With the cache off, a later run cannot collect the results: turn it on, or raise batch-wait.`;
  if (batches.some(({ isNoted }) => !isNoted)) {
    return `${state} The cache cannot be written, so a later run would not find the batch and would pay again. Mend "cache-dir" first, or raise batch-wait.`;
  }
  return troubled
    ? `${state} The batch is noted in the cache, and a later run with batch on tries to collect it. With batch off, its requests are paid for again.`
    : `${state} Run again with batch on to collect the results. Only answers that have changed by then are paid for again.`;
}
