import { hash } from 'node:crypto';
import * as z from 'zod';
import type { Store } from '../store.js';

const noteSchema = z.object({ id: z.string(), requests: z.array(z.object({ key: z.string(), ask: z.number() })) });

/** A note holds ids and hashes, and none of a case's words. */
const NOTE_PREFIX = 'batch-';
const nameOf = (id: string): string => `${NOTE_PREFIX}${hash('sha256', id)}`;

type Note = z.infer<typeof noteSchema>;

/** Notes in the cache which requests each batch holds, so that a later run collects them and does not pay again. */
export class Ledger {
  readonly #store: Store | undefined;
  readonly #pending = new Map<string, { id: string; ask: number }>();
  /** The keys, by batch, whose replies this run has collected but not yet struck. */
  readonly #collected = new Map<string, Set<string>>();

  constructor(store: Store | undefined) {
    this.#store = store;
    const names = store?.names().filter((name) => name.startsWith(NOTE_PREFIX)) ?? [];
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

  /** Returns whether the note was written. A request that is asked again leaves the note of its earlier batch. */
  record(id: string, requests: Note['requests']): boolean {
    for (const [earlier, keys] of this.#collected) {
      this.strike(
        earlier,
        requests.map(({ key }) => key).filter((key) => keys.delete(key)),
      );
    }
    return this.#write(id, requests);
  }

  /** Collected replies stay noted until `settle`, so that a run which does not get to keep them can collect them again. */
  collect(id: string, keys: readonly string[]): void {
    this.#collected.set(id, new Set([...(this.#collected.get(id) ?? []), ...keys]));
  }

  settle(): void {
    if (this.#store?.hasFailed) return;
    for (const [id, keys] of this.#collected) this.strike(id, [...keys]);
    this.#collected.clear();
  }

  /** The batch's other requests stay, since another gate that shares the folder may want them. */
  strike(id: string, keys: readonly string[]): void {
    if (keys.length === 0) return;
    const struck = new Set(keys);
    const left = this.#read(nameOf(id))?.requests.filter(({ key }) => !struck.has(key)) ?? [];
    if (left.length > 0) this.#write(id, left);
    else this.#store?.remove(nameOf(id));
  }

  #write(id: string, requests: Note['requests']): boolean {
    return this.#store?.write(nameOf(id), { id, requests: requests.map(({ key, ask }) => ({ key, ask })) }) ?? false;
  }

  /** Reading a note does not count as using it, so that one that nobody collects is pruned in time. */
  #read(name: string): Note | undefined {
    return this.#store?.read(name, noteSchema, { countsAsUse: false });
  }
}
