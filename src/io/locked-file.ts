import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { rmdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { InputError, messageOf } from '../text/input-error.js';
import type { Log } from '../text/log.js';
import { isTemporaryCopy, writePieces } from './write-file.js';

const POLL_MS = 50;

/** A file that no other faithgate is writing. */
export class LockedFile {
  readonly path: string;
  #seen: Buffer | undefined;

  constructor(path: string) {
    this.path = path;
  }

  /** A file that does not exist is empty. */
  read(): Buffer {
    this.#seen = this.#bytes();
    return this.#seen;
  }

  /** Replaces the file in one step, with the mode that it had. An editor takes no lock, so a save since `read` is refused. */
  replace(text: string): void {
    if (this.#seen?.equals(this.#bytes()) === false) throw new InputError('another program changed it meanwhile');
    writePieces(this.path, [text], statSync(this.path, { throwIfNoEntry: false })?.mode);
    this.#seen = undefined;
  }

  #bytes(): Buffer {
    return existsSync(this.path) ? readFileSync(this.path) : Buffer.alloc(0);
  }
}

export interface LockWait {
  signal?: AbortSignal;
  /** Called once, if another writer has the file. */
  onWait?(): void;
}

/** A wait that the user is told of, and can cancel. */
export const waitingFor = (name: string, { signal, log }: { signal: AbortSignal; log: Log }): LockWait => ({
  signal,
  onWait: () => log.info(`Waiting for another faithgate that is writing ${name}.`),
});

/** Waits for as long as the holder lives. The lock of one that was killed lapses after ten seconds. */
async function acquire(path: string, { signal, onWait }: LockWait): Promise<() => Promise<void>> {
  const { lock } = (await import('proper-lockfile')).default;
  // `replace` notices what another writer did after a lock was lost, so the loss itself needs no action.
  const options = { realpath: false, lockfilePath: join(dirname(path), `.${basename(path)}.lock`), onCompromised() {} };
  for (let tries = 0; ; tries++) {
    if (signal?.aborted) throw new InputError(`${path} was left as it is: the wait for another writer was cancelled.`);
    try {
      mkdirSync(dirname(path), { recursive: true });
      return await lock(path, options);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') {
        throw new InputError(`${path} cannot be written (${messageOf(error)}). Check its folder's permissions.`);
      }
    }
    if (tries === 0) onWait?.();
    await setTimeout(POLL_MS);
  }
}

/** A writer that was killed between writing its copy and renaming it has left the copy. */
function removeLeftovers(path: string): void {
  for (const name of readdirSync(dirname(path))) {
    if (isTemporaryCopy(name, basename(path))) rmSync(join(dirname(path), name), { force: true });
  }
}

/** Runs `work` when it is this process's turn with the file, which need not exist yet. A link to it stays a link. */
export async function withLockedFile<T>(
  path: string,
  work: (file: LockedFile) => T | Promise<T>,
  wait: LockWait = {},
): Promise<T> {
  const real = existsSync(path) ? realpathSync(path) : path;
  const folder = dirname(real);
  const isFolderNew = !existsSync(folder);
  const release = await acquire(real, wait);
  try {
    removeLeftovers(real);
    return await work(new LockedFile(real));
  } finally {
    await release().catch(() => undefined);
    // The folder was made for the lock, and goes again unless something was written to it.
    if (isFolderNew) await rmdir(folder).catch(() => undefined);
  }
}
