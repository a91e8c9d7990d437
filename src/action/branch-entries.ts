import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../text/input-error.js';
import { type CachePath, type Restored, restoreKey } from './actions-cache.js';
import { describeFailure, isForbidden } from './github.js';
import type { Step } from './step.js';

// GitHub searches a pull request's own cache before its base's, and never says where an entry came from. So a commit
// that was pushed and then forced out of sight could leave entries under the base branch's keys. The API's list of
// caches tells the two apart.

const LISTING_MS = 15_000;

export interface BranchEntry {
  key: string;
}

/** `forbidden` when the token may not list caches. */
export type Listing = BranchEntry[] | 'forbidden' | 'failed';

/** The newest entries that `ref` saved under `prefix`, newest first. */
export async function listEntries({ github, runner }: Step, ref: string, prefix: string): Promise<Listing> {
  if (!github) return 'forbidden';
  try {
    const query = { ref, key: prefix, sort: 'created_at', direction: 'desc', per_page: 100 } as const;
    const { data } = await github.ask(
      ({ octokit, repo }) => octokit.rest.actions.getActionsCacheList({ ...repo, ...query }),
      LISTING_MS,
    );
    return data.actions_caches.flatMap(({ key, ref: savedBy }) =>
      savedBy === ref && key?.startsWith(prefix) ? { key } : [],
    );
  } catch (error) {
    if (isForbidden(error)) return 'forbidden';
    runner.warn(`Could not list the Actions cache (${describeFailure(error)}).`);
    return 'failed';
  }
}

/** Whether the list shows that no entry of this run's own ref stands in front of the one that `ref` saved. */
async function isUnshadowed(step: Step, ref: string, key: string): Promise<boolean> {
  const own = step.event.ref;
  const inFront = own === ref ? [] : await listEntries(step, own, key);
  if (typeof inFront === 'string') return false;
  if (inFront.length === 0) return true;
  throw new InputError(
    `The Actions cache of ${own} has an entry under the key of one that ${ref} saved (${key}). faithgate never saves that, so a run of this pull request planted it. Look at its earlier commits, delete the entry with "gh cache delete", and re-run this job.`,
  );
}

/** Restores an entry that `ref` saved. It looks again afterwards, since an earlier commit's run may still be going. */
export async function restoreEntry(step: Step, path: CachePath, ref: string, { key }: BranchEntry): Promise<Restored> {
  if (!(await isUnshadowed(step, ref, key))) return 'failed';
  const restored = await restoreKey(path, key);
  if (await isUnshadowed(step, ref, key)) return restored;
  rmSync(join(path.folder, path.name), { recursive: true, force: true });
  return 'failed';
}
