import type { Log } from '../text/log.js';
import { type CachePath, save } from './actions-cache.js';

/** Something that a run takes from the Actions cache, and puts back. */
export interface CachedState {
  path: CachePath;
  /** Resolves to the key prefix to save under; undefined when nothing may be saved. */
  restore(): Promise<string | undefined>;
  /** The state is saved only when this has changed. Without it, it is always saved. */
  fingerprint?(): string;
}

/** Restores `state`, runs `work`, and saves it whatever the outcome, since what was paid for must outlast a failure. */
export async function withCache<T>(state: CachedState | undefined, log: Log, work: () => Promise<T>): Promise<T> {
  const prefix = await state?.restore();
  if (!state || prefix === undefined) return work();
  const before = state.fingerprint?.();
  try {
    return await work();
  } finally {
    if (before === undefined || state.fingerprint?.() !== before) await save(state.path, prefix, log);
  }
}
