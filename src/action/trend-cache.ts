import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { TrendFile } from '../commands/trend-file.js';
import type { Settings } from '../settings/resolve.js';
import { hasActionsCache, keyPart, restore } from './actions-cache.js';
import type { GateIdentity } from './gate-identity.js';
import { type Step, temporaryFolder } from './step.js';
import type { CachedState } from './with-cache.js';

export interface CachedTrend extends CachedState {
  /** The `trend` setting for the run. It is known once `restore` has finished. */
  setting: string;
}

/** An audit keeps a trend wherever it runs, and the golden set only on a branch's own runs. */
function keepsTrend({ event }: Step, settings: Settings): boolean {
  // Shards are not known to be an audit's until they are read. On a pull request they are taken for the golden set's.
  const mayBeAudit = settings.audit.length > 0 || (settings.merge.length > 0 && event.baseBranch === undefined);
  const isWholeRun = settings.shard === undefined && !settings['dry-run'];
  return (settings.trend ?? 'auto') === 'auto' && isWholeRun && (event.branch !== undefined || mayBeAudit);
}

/** `trend: auto`: the trend file, kept in the Actions cache. */
export function cachedTrend(step: Step, settings: Settings, gate: GateIdentity): CachedTrend | undefined {
  if (!keepsTrend(step, settings) || !hasActionsCache()) return undefined;
  const { event, runner: log } = step;
  const path = { folder: mkdtempSync(join(temporaryFolder(), 'trend-')), name: 'trend.jsonl' };
  const file = join(path.folder, path.name);
  const on = (ref: string, key = gate.commentKey) => `faithgate-trend-${keyPart([key, ref])}-`;
  const refs = [event.ref, ...(event.baseBranch === undefined ? [] : [`refs/heads/${event.baseBranch}`])];
  // Earlier releases kept the trend of a matrix leg with a `comment-key` under that alone.
  const prefixes = new Set(refs.flatMap((ref) => [on(ref), on(ref, gate.key)]));
  return {
    path,
    setting: 'off',
    fingerprint: () => (existsSync(file) ? readFileSync(file, 'utf8') : ''),
    async restore() {
      if ((await restore(path, [...prefixes], log)) === 'failed') {
        // A trend begun afresh would be the newest entry, and hide the real one from every later run.
        log.warn(
          'The Actions cache failed to supply the trend, so this run is neither compared with it nor added to it.',
        );
        return undefined;
      }
      try {
        new TrendFile(file, path.folder);
      } catch {
        log.warn('The trend in the Actions cache cannot be read by this faithgate, so a new one begins.');
        rmSync(file, { force: true, recursive: true });
      }
      this.setting = file;
      return on(event.ref);
    },
  };
}
