import { randomUUID } from 'node:crypto';
import { closeSync, fchmodSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';

const WRITE_SIZE = 65_536;

function writeAll(path: string, pieces: Iterable<string>, mode: number | undefined): void {
  const file = openSync(path, 'wx');
  try {
    if (mode !== undefined) fchmodSync(file, mode);
    let pending = '';
    for (const piece of pieces) {
      pending += piece;
      if (pending.length < WRITE_SIZE) continue;
      writeFileSync(file, pending);
      pending = '';
    }
    writeFileSync(file, pending);
  } finally {
    closeSync(file);
  }
}

/** Replaces a file by a rename: it is never half written, and never written through a link that came with a checkout. */
export function writePieces(path: string, pieces: Iterable<string>, mode?: number): void {
  const temporary = `${path}.${randomUUID()}.tmp`;
  try {
    writeAll(temporary, pieces, mode);
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** Whether a file's name is that of a copy which `writePieces` makes of the file called `original`. */
export const isTemporaryCopy = (name: string, original: string): boolean =>
  name.startsWith(original) && /^\.[\da-f-]{36}\.tmp$/.test(name.slice(original.length));
