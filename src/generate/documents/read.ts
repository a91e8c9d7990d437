import { hash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { InputError, messageOf } from '../../text/input-error.js';
import type { Log } from '../../text/log.js';
import { count, listSome } from '../../text/wording.js';
import { cutIntoPassages, type SourcePassage } from './cut.js';
import { Unreadable } from './document.js';
import { type DocumentFile, findDocuments } from './find.js';

const MOST_CHARACTERS = 30_000_000;
const MEGABYTE = 1_000_000;

export interface ReadingContext {
  log: Log;
  signal: AbortSignal;
  onProgress?(stage: string, done: number, total: number): void;
}

async function readDocument({ name, format }: DocumentFile, cwd: string, log: Log): Promise<SourcePassage[]> {
  const path = resolve(cwd, name);
  const megabytes = Math.ceil((await stat(path)).size / MEGABYTE);
  if (megabytes > format.mostMegabytes) {
    throw new Unreadable(`it has ${megabytes} MB, over the limit of ${format.mostMegabytes} MB. Split it.`);
  }
  const document = await format.read(await readFile(path), (message) => log.warn(`${name}: ${message}`));
  return cutIntoPassages(document, name);
}

/**
 * The passages of all documents, with a text that stands in several places taken once. A file that cannot be read is an
 * error if it was named, and is otherwise left out with a warning.
 */
export async function readPassages(
  patterns: readonly string[],
  cwd: string,
  { log, signal, onProgress }: ReadingContext,
): Promise<SourcePassage[]> {
  const files = await findDocuments(patterns, cwd, log);
  const passages = new Map<string, SourcePassage>();
  const problems: string[] = [];
  let characters = 0;
  for (const [index, file] of files.entries()) {
    if (signal.aborted) return [];
    onProgress?.('Reading documents', index, files.length);
    const found = await readDocument(file, cwd, log).catch((error) => {
      const why =
        error instanceof Unreadable ? error.message : `it cannot be read (${messageOf(error).split('\n')[0]}).`;
      if (file.isNamed) problems.push(`${file.name}: ${why}`);
      else log.warn(`${file.name} is left out: ${why}`);
      return [];
    });
    for (const passage of found) {
      const key = hash('sha256', passage.text);
      if (!passages.has(key)) passages.set(key, passage);
      characters += passage.text.length;
    }
    if (characters > MOST_CHARACTERS) {
      throw new InputError(
        `${file.name}: with this file the documents have more than ${count(MOST_CHARACTERS, 'character')}. Name a part of them at a time.`,
      );
    }
  }
  if (problems.length > 0) throw new InputError(problems);
  if (passages.size === 0) {
    throw new InputError(
      `${listSome(patterns)}: no text was found in ${count(files.length, 'file')}. Name documents that have some; pages that a script fills in have none.`,
    );
  }
  return [...passages.values()];
}
