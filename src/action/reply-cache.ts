import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { STORE_FOLDER, Store } from '../claude/store.js';
import { isWithin } from '../io/paths.js';
import type { Settings } from '../settings/resolve.js';
import type { Log } from '../text/log.js';
import { keyPart, type Parcel, restore, save, whyUnreadable } from './actions-cache.js';
import { listEntries, restoreEntry } from './branch-entries.js';
import type { Step } from './step.js';

function realPath(path: string): string {
  return existsSync(path) || dirname(path) === path
    ? realpathSync(path)
    : join(realPath(dirname(path)), basename(path));
}

/**
 * A pull request could commit verdicts of its own, and point the config at them. So the cache folder is the one that
 * the workflow names outside the checkout, or else the job's temporary folder.
 */
export function trustedCacheDir(settings: Settings, workspace: string, temporary: string, log: Log): string {
  const asked = resolve(settings.cwd, settings['cache-dir']);
  const isOutside = !isWithin(workspace, asked) && !isWithin(realPath(workspace), realPath(asked));
  if (settings.given.has('cache-dir') && isOutside) return asked;
  if (settings.given.has('cache-dir'))
    log.warn('cache-dir is inside the checkout, where a pull request could plant verdicts, so it is not used.');
  return join(temporary, 'cache');
}

/** For `cache-from: base`. Where the token cannot show who saved an entry, none is used. */
async function restoreOnlyFrom(step: Step, parcel: Parcel, ref: string, prefix: string): Promise<void> {
  const listing = whyUnreadable() ? [] : await listEntries(step, ref, prefix);
  if (listing === 'forbidden') {
    step.runner.warn(
      'cache-from is base, but the token cannot list caches, so no verdict is reused. Add "actions: read" to the permissions.',
    );
  } else if (listing !== 'failed' && listing[0]) await restoreEntry(step, parcel, ref, listing[0]);
}

/** Keeps the cache folder in the Actions cache: restores it, runs `work`, and saves it whatever the outcome. */
export async function withReplyCache<T>(
  step: Step,
  settings: Settings,
  gateKey: string,
  work: () => Promise<T>,
): Promise<T> {
  // An audit's replies retell what users wrote, and any workflow can read the Actions cache.
  if (!settings.cache || settings.merge.length > 0 || settings.audit.length > 0) return work();
  const { event, runner: log } = step;
  const parcel = { folder: settings['cache-dir'], name: STORE_FOLDER };
  const anyGate = 'faithgate-replies-';
  const thisShard = `${anyGate}${keyPart([gateKey, settings.shard])}-`;
  const on = (ref: string) => `${thisShard}${keyPart(ref)}-`;
  const baseRef = event.baseBranch && `refs/heads/${event.baseBranch}`;
  if (baseRef && baseRef !== event.ref && settings['cache-from'] === 'base') {
    await restoreOnlyFrom(step, parcel, baseRef, on(baseRef));
    return work();
  }

  // Entries are named by their content, so the base branch's and this ref's can be laid over each other, and any
  // other gate's are a safe start.
  const base = await restore(parcel, baseRef && baseRef !== event.ref ? [on(baseRef)] : [], log);
  if (base !== 'failed')
    await restore(parcel, base === 'hit' ? [on(event.ref)] : [on(event.ref), thisShard, anyGate], log);
  // `post` runs on the default branch, whose cache is no place for what a fork sent.
  if (settings.post !== undefined) return work();
  const entries = () => new Store(parcel.folder, log).names().join();
  const before = entries();
  try {
    return await work();
  } finally {
    // A branch always saves, to record which entries are still in use.
    if (event.branch !== undefined || entries() !== before) await save(parcel, on(event.ref), log);
  }
}
