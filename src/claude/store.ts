import { hash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type * as z from 'zod';
import { writePieces } from '../io/write-file.js';
import { messageOf } from '../text/input-error.js';
import type { Log } from '../text/log.js';
import { seal, unseal } from './seal.js';

/** The folder, inside `cache-dir`, of this format's entries. */
export const STORE_FOLDER = 'v1';

const DAY_MS = 86_400_000;
/** The API keeps a batch's results for 29 days, and the note of a pending batch must outlive them. */
const IDLE_DAYS_KEPT = 30;
const OWN_FILE = /^(batch-)?[0-9a-f]{64}\.(json|(json\.)?[0-9a-f-]{36}\.tmp)$/;

interface CacheEntry {
  sum?: unknown;
  value?: unknown;
}

const checksum = (name: string, value: unknown): string => hash('sha256', name + JSON.stringify(value));

/**
 * The cache folder: one small file an entry, written whole by a rename, so that a killed run leaves no half entry and
 * two runs need no lock. A damaged entry is a miss, and trouble with the disk is one warning.
 */
export class Store {
  readonly #folder: string;
  readonly #log: Log;
  readonly #used = new Set<string>();
  #isOpen = false;
  #hasFailed = false;

  constructor(cacheDir: string, log: Log) {
    this.#folder = join(cacheDir, STORE_FOLDER);
    this.#log = log;
  }

  /** Whether any change to the folder has failed. */
  get hasFailed(): boolean {
    return this.#hasFailed;
  }

  read<T>(name: string, schema: z.ZodType<T>, { countsAsUse = true, secret = '' } = {}): T | undefined {
    const path = this.#path(name);
    try {
      if (!statSync(path, { throwIfNoEntry: false })) return undefined;
      const entry = JSON.parse(readFileSync(path, 'utf8')) as CacheEntry | { sealed: string };
      const { sum, value } = 'sealed' in entry ? (JSON.parse(unseal(entry.sealed, secret)) as CacheEntry) : entry;
      if (sum !== checksum(name, value)) return undefined;
      if (countsAsUse) this.#used.add(`${name}.json`);
      return schema.safeParse(value).data;
    } catch {
      return undefined;
    }
  }

  /**
   * Returns whether the entry was written. With a `secret` it can be read only with that secret: a reply can retell what
   * users wrote, and CI services share their caches widely.
   */
  write(name: string, value: unknown, secret?: string): boolean {
    return this.#attempt(() => {
      if (!this.#isOpen) {
        const isNew = mkdirSync(this.#folder, { recursive: true }) !== undefined;
        // A folder that was there may be the user's own, and must not vanish from git.
        if (isNew) writeFileSync(join(this.#folder, '.gitignore'), '*\n');
        this.#isOpen = true;
      }
      const entry = JSON.stringify({ sum: checksum(name, value), value });
      writePieces(this.#path(name), [secret ? JSON.stringify({ sealed: seal(entry, secret) }) : entry]);
    });
  }

  remove(name: string): void {
    this.#attempt(() => rmSync(this.#path(name), { force: true }));
  }

  names(): string[] {
    return this.#files().flatMap((file) => (file.endsWith('.json') ? [file.slice(0, -'.json'.length)] : []));
  }

  /** Marks this run's entries as used today, and deletes those that no run has used for a month. */
  prune(): void {
    const now = new Date();
    for (const file of this.#files()) {
      const path = join(this.#folder, file);
      this.#attempt(() => {
        const idleDays =
          (now.getTime() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? now.getTime())) / DAY_MS;
        if (this.#used.has(file)) {
          if (idleDays > 1) utimesSync(path, now, now);
        } else if (idleDays > (file.endsWith('.tmp') ? 1 : IDLE_DAYS_KEPT)) {
          rmSync(path, { force: true });
        }
      });
    }
  }

  #path(name: string): string {
    return join(this.#folder, `${name}.json`);
  }

  #files(): string[] {
    try {
      return readdirSync(this.#folder).filter((file) => OWN_FILE.test(file));
    } catch {
      return [];
    }
  }

  #attempt(change: () => void): boolean {
    try {
      change();
      return true;
    } catch (error) {
      if (!this.#hasFailed) this.#log.warn(`Cannot write to the cache (${messageOf(error)}). Check "cache-dir".`);
      this.#hasFailed = true;
      return false;
    }
  }
}
