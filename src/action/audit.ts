import { cpSync, mkdirSync, mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { NOTE_PREFIX } from '../claude/batch/ledger.js';
import { STORE_FOLDER, Store } from '../claude/store.js';
import type { runAndWrite } from '../commands/publish.js';
import type { Report } from '../model/report.js';
import type { Settings } from '../settings/resolve.js';
import { InputError } from '../text/input-error.js';
import type { Log } from '../text/log.js';
import { keyPart, restore, save } from './actions-cache.js';
import { withoutQuotes, withoutText } from './audit-privacy.js';
import { type Place, withTrendCache } from './trend-cache.js';

/**
 * An audit's stand-in for the reply cache. Replies retell users' words, and any workflow can read the Actions cache, so
 * it gets only the notes of pending batches. They hold ids and hashes, and let a later run collect what was paid for.
 */
async function withAuditCache<T>(
  given: Settings,
  { event, gateKey, temporary, log }: Place,
  work: (settings: Settings) => Promise<T>,
): Promise<T> {
  if (given.audit.length === 0) return work(given);
  // In the usual folder, a gate later in the same job would save the audit's replies along with its own.
  const settings = { ...given, 'cache-dir': join(given['cache-dir'], 'audit') };
  if (!settings.batch || !settings.cache) return work(settings);

  const store = join(settings['cache-dir'], STORE_FOLDER);
  const notes = () => new Store(settings['cache-dir'], log).names().filter((name) => name.startsWith(NOTE_PREFIX));
  const newParcel = () => {
    const parcel = { folder: mkdtempSync(join(temporary, 'batches-')), name: 'batches' };
    mkdirSync(join(parcel.folder, parcel.name));
    return { parcel, path: join(parcel.folder, parcel.name) };
  };
  const copy = (from: string, to: string, files: readonly string[]) => {
    for (const file of files) cpSync(join(from, file), join(to, file), { preserveTimestamps: true });
  };
  const prefix = `faithgate-batches-${keyPart([gateKey, settings.shard, event.ref])}-`;

  const restored = newParcel();
  await restore(restored.parcel, [prefix], log);
  copy(restored.path, store, readdirSync(restored.path));
  const before = notes().join();
  try {
    return await work(settings);
  } finally {
    const { parcel, path } = newParcel();
    copy(
      store,
      path,
      notes().map((name) => `${name}.json`),
    );
    if (notes().join() !== before) await save(parcel, prefix, log);
  }
}

/** An error that nobody foresaw can quote anything, so only its kind and its place in the code are told. */
function withoutMessage(error: unknown): unknown {
  if (error instanceof InputError || (error instanceof Error && 'syscall' in error)) return error;
  const { name, message, stack = '' } = error instanceof Error ? error : new Error();
  const bare = new Error(`${name}, whose message may quote a user. Set show-text to see it.`);
  const frames = stack.includes(message) ? stack.slice(stack.indexOf(message) + message.length) : '';
  return Object.assign(bare, { stack: [bare.message, ...(frames.match(/^ +at .*/gm) ?? [])].join('\n') });
}

/**
 * Runs `work`, which writes the whole reports. If it is an audit, then unless `show-text` is set, no production text
 * comes out of here: not in the log, not in an error, and not in the report that is returned to be shown.
 */
export async function privately<Written extends { report: Report }>(
  settings: Settings,
  log: Log,
  work: (log: Log) => Promise<Written>,
): Promise<Written> {
  if (settings['show-text']) return work(log);
  if (settings.audit.length === 0) {
    // A merge may turn out to be of an audit's shards.
    const written = await work(log);
    return { ...written, report: withoutText(written.report) };
  }

  if (settings.verbose) log.info("An audit's requests are logged only with show-text, since they can quote users.");
  const warnings: string[] = [];
  try {
    const written = await work({ debug() {}, info: log.info, warn: (message) => warnings.push(message) });
    for (const warning of withoutQuotes(warnings, written.report)) log.warn(warning);
    return { ...written, report: withoutText(written.report) };
  } catch (error) {
    throw withoutMessage(error);
  }
}

/** `command` as the action runs it: with the trend from the Actions cache, and with an audit's text kept private. */
export function withTrendAndPrivacy(command: typeof runAndWrite, place: Place): typeof runAndWrite {
  return (given, context) =>
    withTrendCache(given, place, (trended) =>
      withAuditCache(trended, place, (settings) =>
        privately(settings, context.log, (log) => command(settings, { ...context, log })),
      ),
    );
}
