import { randomUUID } from 'node:crypto';
import { closeSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';

const WRITE_SIZE = 65_536;

function writeAll(path: string, pieces: Iterable<string>): void {
  const file = openSync(path, 'wx');
  try {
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
export function writePieces(path: string, pieces: Iterable<string>): void {
  const temporary = `${path}.${randomUUID()}.tmp`;
  try {
    writeAll(temporary, pieces);
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}
