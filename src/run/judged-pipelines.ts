// A note beside the cache of which cases each pipeline has been judged on. With it, a run that has no key knows that
// the cache cannot cover a new pipeline or a new case, and stops before it starts the user's system.
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Variant } from '../answers/variant.js';
import { STORE_FOLDER } from '../claude/store.js';
import { writePieces } from '../io/write-file.js';
import type { Case } from '../model/case.js';
import type { Settings } from '../settings/resolve.js';

const pathOf = (settings: Settings): string => resolve(settings.cwd, settings['cache-dir'], STORE_FOLDER, '.pipelines');

const linesOf = (variants: readonly Variant[], cases: readonly Case[]): string[] =>
  variants.flatMap(({ name }) => cases.map(({ query }) => hash('sha256', JSON.stringify([name, query])).slice(0, 12)));

function readNote(settings: Settings): Set<string> | undefined {
  try {
    return new Set(readFileSync(pathOf(settings), 'utf8').split('\n'));
  } catch {
    return undefined;
  }
}

/** A cache with no note may hold anything, so there the answer is yes. */
export function wasJudgedBefore(variants: readonly Variant[], cases: readonly Case[], settings: Settings): boolean {
  const note = readNote(settings);
  return !note || linesOf(variants, cases).every((line) => note.has(line));
}

export function noteAsJudged(variants: readonly Variant[], cases: readonly Case[], settings: Settings): void {
  const note = readNote(settings);
  const added = linesOf(variants, cases).filter((line) => !note?.has(line));
  if (note && added.length === 0) return;
  try {
    writePieces(pathOf(settings), [[...(note ?? []), ...added].join('\n')]);
  } catch {
    // The cache has warned of a folder that cannot be written to.
  }
}
