import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { STORE_FOLDER } from '../claude/store.js';
import type { Log } from '../messages/log.js';
import type { Settings } from '../settings/resolve.js';
import { keyPart, restore, save } from './actions-cache.js';

function realPath(path: string): string {
  return existsSync(path) || dirname(path) === path
    ? realpathSync(path)
    : join(realPath(dirname(path)), basename(path));
}

function isInside(path: string, folder: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}

/**
 * A pull request could commit verdicts of its own, and point the config at them. So the cache folder is the one that
 * the workflow names outside the checkout, or else the job's temporary folder.
 */
export function trustedCacheDir(settings: Settings, workspace: string, temporary: string, log: Log): string {
  const asked = resolve(settings.cwd, settings['cache-dir']);
  const isOutside = !isInside(asked, workspace) && !isInside(realPath(asked), realPath(workspace));
  if (settings.given.has('cache-dir') && isOutside) return asked;
  if (settings.given.has('cache-dir'))
    log.warn('cache-dir is inside the checkout, where a pull request could plant verdicts, so it is not used.');
  return join(temporary, 'cache');
}

/** Keeps the cache folder in the Actions cache: restores it, runs `work`, and saves it whatever the outcome. */
export async function withReplyCache<T>(
  settings: Settings,
  gateKey: string,
  log: Log,
  work: () => Promise<T>,
): Promise<T> {
  if (!settings.cache || settings.merge.length > 0) return work();
  const parcel = { folder: settings['cache-dir'], name: STORE_FOLDER };
  // Entries are keyed by their content, so another shard's or gate's are safe to start from.
  const anyGate = 'faithgate-replies-';
  const thisGate = `${anyGate}${keyPart(gateKey)}-`;
  const thisShard = `${thisGate}${keyPart(settings.shard ?? '')}-`;
  await restore(parcel, [thisShard, thisGate, anyGate], log);
  try {
    return await work();
  } finally {
    if (!settings['dry-run']) await save(parcel, thisShard, log);
  }
}
