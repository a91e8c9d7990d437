import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { TrendFile } from '../commands/trend-file.js';
import type { Settings } from '../settings/resolve.js';
import type { Log } from '../text/log.js';
import { hasActionsCache, keyPart, restore, save } from './actions-cache.js';
import type { Event } from './event.js';

export interface Place {
  event: Event;
  gateKey: string;
  temporary: string;
  log: Log;
}

/**
 * `trend: auto`: restores the trend from the Actions cache, gives `work` the settings that name the file, and saves it
 * if the run added to it. The golden set has a trend only on a branch's own runs.
 */
export async function withTrendCache<T>(
  settings: Settings,
  { event, gateKey, temporary, log }: Place,
  work: (settings: Settings) => Promise<T>,
): Promise<T> {
  // Shards are not known to be an audit's until they are read. On a pull request they are taken for the golden set's.
  const mayBeAudit = settings.audit.length > 0 || (settings.merge.length > 0 && event.baseBranch === undefined);
  const isKept = (settings.trend ?? 'auto') === 'auto' && (event.branch !== undefined || mayBeAudit);
  const isOwnWholeRun = settings.shard === undefined && settings.post === undefined && !settings['dry-run'];
  if (!isKept || !isOwnWholeRun || !hasActionsCache()) return work(settings);

  const parcel = { folder: mkdtempSync(join(temporary, 'trend-')), name: 'trend.jsonl' };
  const path = join(parcel.folder, parcel.name);
  const on = (ref: string) => `faithgate-trend-${keyPart([gateKey, ref])}-`;
  const refs = [event.ref, ...(event.baseBranch === undefined ? [] : [`refs/heads/${event.baseBranch}`])];
  if ((await restore(parcel, refs.map(on), log)) === 'failed') {
    // A trend begun afresh would be the newest entry, and hide the real one from every later run.
    log.warn('The Actions cache failed to supply the trend, so this run is neither compared with it nor added to it.');
    return work(settings);
  }
  try {
    new TrendFile(path, parcel.folder);
  } catch {
    log.warn('The trend in the Actions cache cannot be read by this faithgate, so a new one begins.');
    rmSync(path, { force: true, recursive: true });
  }

  const content = () => (existsSync(path) ? readFileSync(path, 'utf8') : '');
  const before = content();
  const result = await work({ ...settings, trend: path });
  if (content() !== before) await save(parcel, on(event.ref), log);
  return result;
}
