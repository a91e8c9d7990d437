import { readFileSync, realpathSync, statSync } from 'node:fs';
import { decodeText, encodingNotice } from '../../io/decode.js';
import { messageOf } from '../../text/input-error.js';
import { count } from '../../text/wording.js';
import { InputFault } from '../fault.js';
import type { FileLog } from '../file-log.js';
import { lineCounter } from '../value.js';

/** The path with its symlinks resolved, or undefined if nothing is there. */
export function realPath(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

export function readBytes(path: string, mostBytes: number): Uint8Array {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new InputFault('not a regular file. Name a text file.');
    if (stats.size > mostBytes)
      throw new InputFault(`larger than the limit of ${count(mostBytes / 1e6, 'MB', 'MB')}. Split it.`);
    const bytes = readFileSync(path);
    if (bytes.toString('latin1', 0, 60).startsWith('version https://git-lfs.github.com/spec/')) {
      throw new InputFault(
        'a Git LFS pointer, not the file itself. Run "git lfs pull", or check out with "lfs: true".',
      );
    }
    return bytes;
  } catch (error) {
    throw error instanceof InputFault
      ? error
      : new InputFault(`cannot be read (${messageOf(error)}). Check its permissions.`);
  }
}

/** `label` says which file this is, when it is not the one that `log` is about. */
export function readTextFile(path: string, mostBytes: number, log: FileLog, label = ''): string {
  const bytes = readBytes(path, mostBytes);
  const text = decodeText(bytes);
  if (text.startsWith('%PDF-') || text.startsWith('PK\x03\x04')) {
    throw new InputFault('a PDF, Office or zip file, not text. Export it as text.');
  }
  const nul = text.indexOf('\0');
  if (nul !== -1) {
    throw new InputFault(
      'holds a NUL character, so it is not plain text. Save it as UTF-8 text.',
      lineCounter(text)(nul),
    );
  }
  const notice = encodingNotice(bytes);
  if (notice?.isDamaged) log.warn(label + notice.text);
  else if (notice) log.notes.push(label + notice.text);
  return text;
}
