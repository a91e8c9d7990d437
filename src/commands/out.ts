import { accessSync, constants, mkdirSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { jsonPieces } from '../io/json-pieces.js';
import { writePieces } from '../io/write-file.js';
import type { Report } from '../model/report.js';
import { renderHtml } from '../report/html/render.js';
import { renderJunit } from '../report/junit.js';
import { renderMarkdown } from '../report/markdown/render.js';
import { OTLP_FILE, renderOtlp } from '../report/otlp.js';
import { InputError, messageOf } from '../text/input-error.js';
import type { Environment } from '../text/secrets.js';

/** Beyond this nobody reads the JSON, and indented as one string it would take more memory than the run. */
const MOST_INDENTED = { answers: 1000, characters: 10_000_000 };

function isSmall({ cases, variants }: Report): boolean {
  const passages = [cases, ...variants.map((variant) => variant.cases)].flat().flatMap((each) => each.passages ?? []);
  const characters = passages.reduce((sum, { text }) => sum + text.length, 0);
  return cases.length * variants.length <= MOST_INDENTED.answers && characters <= MOST_INDENTED.characters;
}

/** report.json comes last: it is what a merge or a later run trusts, and it may be this run's base until then. */
const RENDERINGS: Readonly<Record<string, (report: Report, env: Environment) => Iterable<string> | undefined>> = {
  'report.md': (report) => [renderMarkdown(report)],
  'junit.xml': (report, env) => [renderJunit(report, env.GITLAB_CI === 'true' ? 'gitlab' : 'any')],
  'report.html': (report) => renderHtml(report),
  [OTLP_FILE]: (report) => report.audit && renderOtlp(report),
  'report.json': (report) => (isSmall(report) ? [JSON.stringify(report, null, 2), '\n'] : jsonPieces(report)),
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

function realPath(path: string): string | undefined {
  try {
    return realpathSync(path);
  } catch {
    return undefined;
  }
}

/** Removes an earlier run's reports, so that none can pass for this run's. `keep` are the reports that this run was told to read, or their folders. */
export function clearReports(out: string, cwd: string, keep: readonly string[]): void {
  const kept = keep.flatMap((path) => [path, join(path, 'report.json')]).map((path) => realPath(resolve(cwd, path)));
  for (const name of Object.keys(RENDERINGS)) {
    const path = resolve(cwd, out, name);
    try {
      if (!kept.includes(realPath(path) ?? path)) rmSync(path, { force: true });
    } catch {
      // Then it cannot be replaced either, and writing it says so.
    }
  }
}

export function writeReports(report: Report, folder: string, env: Environment): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, render] of Object.entries(RENDERINGS)) {
    const pieces = render(report, env);
    if (pieces) writePieces(join(folder, name), pieces);
  }
}
