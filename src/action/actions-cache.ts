import { hash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Log } from '../text/log.js';
import { askCache, type CacheOutcome, type CachePath } from './cache-process.js';

export type { CachePath };
export type Restored = 'hit' | 'miss' | 'failed';

const PREFIXES_A_REQUEST = 9;

/** Any value as a part of a cache key, which may hold no commas and must not be the start of another part. */
export const keyPart = (value: unknown): string => hash('sha256', JSON.stringify(value)).slice(0, 16);

export const hasActionsCache = (): boolean => Boolean(process.env.ACTIONS_CACHE_URL || process.env.ACTIONS_RESULTS_URL);

function whyNot(verb: string, modesWithout: readonly string[]): string | undefined {
  if (!hasActionsCache()) return 'This runner has no Actions cache.';
  const mode = process.env.ACTIONS_CACHE_MODE?.trim().toLowerCase() ?? '';
  return modesWithout.includes(mode)
    ? `This job cannot ${verb} the Actions cache, because its cache-mode is ${mode}.`
    : undefined;
}

/** Why this job cannot use the cache at all, where that is known without asking. */
export const whyUnreadable = (): string | undefined => whyNot('read', ['none', 'write-only']);
export const whyUnwritable = (): string | undefined => whyNot('write to', ['none', 'read']);

function restored({ folder, name }: CachePath, { matched, hadTrouble }: CacheOutcome): Restored {
  if (matched !== undefined && existsSync(join(folder, name))) return 'hit';
  return hadTrouble ? 'failed' : 'miss';
}

/**
 * Restores the newest entry under the first of the key prefixes that has one. They are asked for one by one: given all
 * at once, GitHub prefers a poor match on this ref to a good one on the base.
 */
export async function restore(path: CachePath, prefixes: readonly string[], log: Log): Promise<Restored> {
  for (const prefix of whyUnreadable() ? [] : prefixes) {
    log.debug(`Looking in the Actions cache for ${prefix}*`);
    const outcome = await askCache({ ...path, verb: 'restore', key: `${prefix}newest`, prefixes: [prefix] });
    // After a failure, the toolkit has spent half a minute on retries, and the next prefix would fare no better.
    if (restored(path, outcome) !== 'miss') return restored(path, outcome);
  }
  return 'miss';
}

/** Like `restore`, in fewer requests, for prefixes that only one ref has entries under. */
export async function restoreFirst(path: CachePath, prefixes: readonly string[]): Promise<Restored> {
  for (let start = 0; start < prefixes.length; start += PREFIXES_A_REQUEST) {
    const some = prefixes.slice(start, start + PREFIXES_A_REQUEST);
    const outcome = await askCache({ ...path, verb: 'restore', key: `${some[0]}newest`, prefixes: some });
    if (restored(path, outcome) !== 'miss') return restored(path, outcome);
  }
  return 'miss';
}

/** Restores the entry with exactly this key. GitHub takes any key for a prefix too, so another match is a failure. */
export async function restoreKey(path: CachePath, key: string): Promise<Restored> {
  const outcome = await askCache({ ...path, verb: 'restore', key });
  return (outcome.matched ?? key) === key ? restored(path, outcome) : 'failed';
}

/** Resolves to whether the entry was saved. Entries cannot be changed, so each save has a key of its own. */
export async function save(path: CachePath, prefix: string, log: Log): Promise<boolean> {
  if (!hasActionsCache() || !existsSync(join(path.folder, path.name))) return false;
  log.debug(`Saving to the Actions cache as ${prefix}*`);
  return (await askCache({ ...path, verb: 'save', key: prefix + randomUUID() })).matched !== undefined;
}
