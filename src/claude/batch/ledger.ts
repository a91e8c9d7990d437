import { hash } from 'node:crypto';
import * as z from 'zod';
import type { Store } from '../store.js';

const noteSchema = z.object({ id: z.string(), keys: z.array(z.string()) });
const nameOf = (id: string): string => `batch-${hash('sha256', id)}`;

/** Notes in the cache which requests each batch holds, so that a later run collects them and does not pay again. */
export class Ledger {
  readonly #store: Store | undefined;
  readonly #batchOfKey = new Map<string, string>();

  constructor(store: Store | undefined) {
    this.#store = store;
    for (const name of store?.names().filter((each) => each.startsWith('batch-')) ?? []) {
      const note = store?.read(name, noteSchema, { countsAsUse: false });
      for (const key of note?.keys ?? []) this.#batchOfKey.set(key, note?.id ?? '');
    }
  }

  /** The earlier run's batch that holds this request. Told once: asking again means that its result would not do. */
  claim(key: string): string | undefined {
    const id = this.#batchOfKey.get(key);
    this.#batchOfKey.delete(key);
    return id;
  }

  record(id: string, keys: string[]): void {
    this.#store?.write(nameOf(id), { id, keys });
  }

  /** Strikes collected requests. The others stay, since another gate that shares the folder may want them. */
  strike(id: string, collected: ReadonlySet<string>): void {
    const note = this.#store?.read(nameOf(id), noteSchema, { countsAsUse: false });
    const keys = note?.keys.filter((key) => !collected.has(key)) ?? [];
    if (keys.length > 0) this.record(id, keys);
    else this.#store?.remove(nameOf(id));
  }
}
