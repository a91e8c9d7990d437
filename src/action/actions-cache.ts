import { hash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../text/input-error.js';
import type { Log } from '../text/log.js';

/** A file or folder to keep in the Actions cache: `name`, inside `folder`. */
export interface Parcel {
  folder: string;
  name: string;
}

/** Any value as a part of a cache key, which may hold no commas and must not be the start of another part. */
export const keyPart = (value: unknown): string => hash('sha256', JSON.stringify(value)).slice(0, 16);

export const hasActionsCache = (): boolean => Boolean(process.env.ACTIONS_CACHE_URL || process.env.ACTIONS_RESULTS_URL);

/**
 * The toolkit does not throw when the service fails: it prints an error or a warning, and reports a miss. This turns
 * the former into the latter, since the job is none the worse, and tells `onTrouble`. Returns how to undo it.
 */
function watchToolkit(onTrouble: () => void): () => void {
  const { write } = process.stdout;
  process.stdout.write = (chunk: string | Uint8Array, ...rest: unknown[]) => {
    const isTrouble = typeof chunk === 'string' && /^::(error|warning)::/.test(chunk);
    if (isTrouble) onTrouble();
    return Reflect.apply(write, process.stdout, [isTrouble ? chunk.replace(/^::error/, '::warning') : chunk, ...rest]);
  };
  return () => {
    process.stdout.write = write;
  };
}

/**
 * The toolkit matches entries by the literal path and unpacks them relative to the workspace. Posing as the workspace
 * keeps the path the same on every runner, and keeps the checkout, whose files a pull request controls, out of it.
 * Resolves to whether all went well.
 */
async function withToolkit(
  folder: string,
  log: Log,
  use: (cache: typeof import('@actions/cache')) => Promise<unknown>,
): Promise<boolean> {
  const cwd = process.cwd();
  const workspace = process.env.GITHUB_WORKSPACE ?? cwd;
  let isWell = true;
  const unwatch = watchToolkit(() => {
    isWell = false;
  });
  try {
    const cache = await import('@actions/cache');
    mkdirSync(folder, { recursive: true });
    process.chdir(folder);
    process.env.GITHUB_WORKSPACE = process.cwd();
    await use(cache);
    return isWell;
  } catch (error) {
    log.warn(`The Actions cache could not be used: ${messageOf(error)}`);
    return false;
  } finally {
    unwatch();
    process.chdir(cwd);
    process.env.GITHUB_WORKSPACE = workspace;
  }
}

/**
 * Restores the newest entry under the first of the key prefixes that has one. They are asked for one by one: given all
 * at once, GitHub prefers a poor match on this ref to a good one on the base.
 */
export async function restore(
  { folder, name }: Parcel,
  prefixes: readonly string[],
  log: Log,
): Promise<'hit' | 'miss' | 'failed'> {
  for (const prefix of hasActionsCache() ? prefixes : []) {
    let key: string | undefined;
    const isWell = await withToolkit(folder, log, async (cache) => {
      key = await cache.restoreCache([name], `${prefix}newest`, [prefix]);
    });
    if (key !== undefined && existsSync(join(folder, name))) return 'hit';
    // The toolkit has spent half a minute on retries by now.
    if (!isWell) return 'failed';
  }
  return 'miss';
}

/** Entries cannot be changed, so each save has a key of its own. */
export async function save({ folder, name }: Parcel, prefix: string, log: Log): Promise<void> {
  if (!hasActionsCache() || !existsSync(join(folder, name))) return;
  await withToolkit(folder, log, (cache) => cache.saveCache([name], prefix + randomUUID()));
}
