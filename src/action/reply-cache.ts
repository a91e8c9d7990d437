import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { STORE_FOLDER, Store } from '../claude/store.js';
import { isWithin } from '../io/paths.js';
import type { Settings } from '../settings/resolve.js';
import { type CachePath, keyPart, restore, whyUnreadable } from './actions-cache.js';
import { listEntries, restoreEntry } from './branch-entries.js';
import { type Step, temporaryFolder } from './step.js';
import type { CachedState } from './with-cache.js';

function realPath(path: string): string {
  return existsSync(path) || dirname(path) === path
    ? realpathSync(path)
    : join(realPath(dirname(path)), basename(path));
}

/**
 * A pull request could commit verdicts of its own, and point the config at them. So the cache folder is the one that
 * the workflow names outside the checkout, or else the job's temporary folder.
 */
export function trustedCacheDir({ workspace, runner }: Step, settings: Settings): string {
  const asked = resolve(settings.cwd, settings['cache-dir']);
  const isOutside = !isWithin(workspace, asked) && !isWithin(realPath(workspace), realPath(asked));
  if (settings.given.has('cache-dir') && isOutside) return asked;
  if (settings.given.has('cache-dir'))
    runner.warn('cache-dir is inside the checkout, where a pull request could plant verdicts, so it is not used.');
  return join(temporaryFolder(), 'cache');
}

/** For `cache-from: base`. Where the token cannot show who saved an entry, none is used. */
async function restoreOnlyFrom(step: Step, path: CachePath, ref: string, prefix: string): Promise<void> {
  const listing = whyUnreadable() ? [] : await listEntries(step, ref, prefix);
  if (listing === 'forbidden') {
    step.runner.warn(
      'cache-from is base, but the token cannot list caches, so no verdict is reused. Add "actions: read" to the permissions.',
    );
  } else if (listing !== 'failed' && listing[0]) await restoreEntry(step, path, ref, listing[0]);
}

/** Claude's replies, kept in the Actions cache. An audit's are sealed, since any workflow can read that cache. */
export function cachedReplies(step: Step, settings: Settings, gateKey: string): CachedState | undefined {
  if (!settings.cache) return undefined;
  const { event, runner: log } = step;
  const path = { folder: settings['cache-dir'], name: STORE_FOLDER };
  const anyGate = 'faithgate-replies-';
  const thisShard = `${anyGate}${keyPart([gateKey, settings.shard])}-`;
  const on = (ref: string) => `${thisShard}${keyPart(ref)}-`;
  const baseRefs = event.baseBranch === undefined ? [] : [`refs/heads/${event.baseBranch}`];
  const baseRef = baseRefs.find((ref) => ref !== event.ref);
  return {
    path,
    // A branch always saves, to record which entries are still in use.
    fingerprint: event.branch === undefined ? () => new Store(path.folder, log).names().join() : undefined,
    async restore() {
      if (baseRef && settings['cache-from'] === 'base') {
        await restoreOnlyFrom(step, path, baseRef, on(baseRef));
        return undefined;
      }
      // Entries are named by their content, so the base branch's and this ref's can be laid over each other, and any
      // other gate's are a safe start.
      const base = await restore(path, baseRef ? [on(baseRef)] : [], log);
      const own = base === 'hit' ? [on(event.ref)] : [on(event.ref), thisShard, anyGate];
      if (base !== 'failed') await restore(path, own, log);
      // `post` runs on the default branch, whose cache is no place for what a fork sent.
      return settings.post === undefined ? on(event.ref) : undefined;
    },
  };
}
