import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { renderHtml } from '../../src/report/html/render.js';
import { folder } from '../support/folder.js';

/** The program at `path` if one is given, or else the first of these names on PATH. */
export function findProgram(path, names) {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((each) => names.map((name) => join(each, name)));
  return (path ? [path] : onPath).find((each) => existsSync(each));
}

/** Writes a report's page to disk, and returns its address. */
export async function pageFile(report) {
  return pathToFileURL(join(folder({ 'report.html': [...renderHtml(await report)].join('') }), 'report.html')).href;
}
