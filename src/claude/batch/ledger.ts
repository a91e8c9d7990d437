import { hash } from 'node:crypto';
import * as z from 'zod';
import type { Store } from '../store.js';

const noteSchema = z.object({ id: z.string(), requests: z.array(z.object({ key: z.string(), ask: z.number() })) });
const nameOf = (id: string): string => `batch-${hash('sha256', id)}`;

type Note = z.infer<typeof noteSchema>;

/** Notes in the cache which requests each batch holds, so that a later run collects them and does not pay again. */
export class Ledger {
  readonly #store: Store | undefined;
  readonly #pending = new Map<string, { id: string; ask: number }>();

  constructor(store: Store | undefined) {
    this.#store = store;
    const names = store?.names().filter((name) => name.startsWith('batch-')) ?? [];
    for (const { id, requests } of names.flatMap((name) => this.#read(name) ?? [])) {
      for (const { key, ask } of requests) this.#pending.set(key, { id, ask });
    }
  }

  /** The earlier run's batch that holds this request. Told once: asking again means that its result would not do. */
  claim(key: string): { id: string; ask: number } | undefined {
    const pending = this.#pending.get(key);
    this.#pending.delete(key);
    return pending;
  }

  record(id: string, requests: Note['requests']): void {
    this.#store?.write(nameOf(id), { id, requests: requests.map(({ key, ask }) => ({ key, ask })) });
  }

  /** Strikes collected requests. The others stay, since another gate that shares the folder may want them. */
  strike(id: string, collected: ReadonlySet<string>): void {
    const left = this.#read(nameOf(id))?.requests.filter(({ key }) => !collected.has(key)) ?? [];
    if (left.length > 0) this.record(id, left);
    else this.#store?.remove(nameOf(id));
  }

  /** Reading is no use of a note, so one that nobody collects is pruned in time. */
  #read(name: string): Note | undefined {
    return this.#store?.read(name, noteSchema, { countsAsUse: false });
  }
}
