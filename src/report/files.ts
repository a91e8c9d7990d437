import { randomUUID } from 'node:crypto';
import { accessSync, closeSync, constants, mkdirSync, openSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError, messageOf } from '../messages/input-error.js';
import type { Report } from '../run/report-schema.js';
import { renderHtml } from './html/render.js';
import { jsonPieces } from './json-pieces.js';
import { renderJunit } from './junit.js';
import { renderMarkdown } from './markdown/render.js';

/** Beyond this many answers nobody reads the JSON, and indentation would double its size. */
const MOST_ANSWERS_INDENTED = 1000;
const WRITE_SIZE = 65_536;

const RENDERINGS: Readonly<Record<string, (report: Report) => Iterable<string>>> = {
  'report.json': (report) =>
    report.cases.length * report.variants.length > MOST_ANSWERS_INDENTED
      ? jsonPieces(report)
      : [JSON.stringify(report, null, 2), '\n'],
  'report.md': (report) => [renderMarkdown(report)],
  'junit.xml': (report) => [renderJunit(report)],
  'report.html': renderHtml,
};

/** Makes the `out` folder before the run, so that a bad path is found before anything is paid for. */
export function prepareOut(out: string, cwd: string): string {
  const folder = resolve(cwd, out);
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    // A folder with the user's own files in it must not vanish from git.
    if (readdirSync(folder).every((name) => name === 'cache' || Object.hasOwn(RENDERINGS, name))) {
      writeFileSync(join(folder, '.gitignore'), '*\n', { flag: 'a' });
    }
  } catch (error) {
    throw new InputError(`out: cannot write to ${out} (${messageOf(error)}). Name a folder that can be written to.`);
  }
  return folder;
}

/** Replaces a file by a rename: it is never half written, and never written through a link that came with a checkout. */
export function writePieces(path: string, pieces: Iterable<string>): void {
  const temporary = `${path}.${randomUUID()}.tmp`;
  const file = openSync(temporary, 'wx');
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
  renameSync(temporary, path);
}

export function writeReports(report: Report, folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, render] of Object.entries(RENDERINGS)) writePieces(join(folder, name), render(report));
}
