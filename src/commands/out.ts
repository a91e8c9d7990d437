import { accessSync, constants, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { jsonPieces } from '../io/json-pieces.js';
import { writePieces } from '../io/write-file.js';
import type { Report } from '../model/report.js';
import { renderHtml } from '../report/html/render.js';
import { renderJunit } from '../report/junit.js';
import { renderMarkdown } from '../report/markdown/render.js';
import { InputError, messageOf } from '../text/input-error.js';

/** Beyond this many answers nobody reads the JSON, and indentation would double its size. */
const MOST_ANSWERS_INDENTED = 1000;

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

export function writeReports(report: Report, folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, render] of Object.entries(RENDERINGS)) writePieces(join(folder, name), render(report));
}
