import { hash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../messages/input-error.js';
import type { Log } from '../messages/log.js';

/** A file or folder to keep in the Actions cache: `name`, inside `folder`. */
export interface Parcel {
  folder: string;
  name: string;
}

/** Any value as a part of a cache key, which may hold no commas and must not be the start of another part. */
export const keyPart = (value: unknown): string => hash('sha256', JSON.stringify(value)).slice(0, 16);

export const hasActionsCache = (): boolean => Boolean(process.env.ACTIONS_CACHE_URL || process.env.ACTIONS_RESULTS_URL);

/**
 * The toolkit matches entries by the literal path and unpacks them relative to the workspace. Posing as the workspace
 * keeps the path the same on every runner, and keeps the checkout, whose files a pull request controls, out of it.
 */
async function withToolkit<T>(
  folder: string,
  log: Log,
  use: (cache: typeof import('@actions/cache')) => Promise<T>,
): Promise<T | undefined> {
  if (!hasActionsCache()) return undefined;
  const cwd = process.cwd();
  const workspace = process.env.GITHUB_WORKSPACE ?? cwd;
  try {
    const cache = await import('@actions/cache');
    mkdirSync(folder, { recursive: true });
    process.chdir(folder);
    process.env.GITHUB_WORKSPACE = process.cwd();
    return await use(cache);
  } catch (error) {
    log.warn(`The Actions cache could not be used: ${messageOf(error)}`);
    return undefined;
  } finally {
    process.chdir(cwd);
    process.env.GITHUB_WORKSPACE = workspace;
  }
}

/**
 * Restores the newest entry under the first of the key prefixes that has one, and resolves to whether there was one.
 * They are asked for one by one: given all at once, GitHub prefers a poor match on this ref to a good one on the base.
 */
export async function restore({ folder, name }: Parcel, prefixes: readonly string[], log: Log): Promise<boolean> {
  for (const prefix of prefixes) {
    const key = await withToolkit(folder, log, (cache) => cache.restoreCache([name], `${prefix}newest`, [prefix]));
    if (key !== undefined && existsSync(join(folder, name))) return true;
  }
  return false;
}

/** Entries cannot be changed, so each save has a key of its own. */
export async function save({ folder, name }: Parcel, prefix: string, log: Log): Promise<void> {
  if (existsSync(join(folder, name)))
    await withToolkit(folder, log, (cache) => cache.saveCache([name], prefix + randomUUID()));
}
