import { closeSync, lstatSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { jsonPieces } from '../io/json-pieces.js';
import type { Report } from '../model/report.js';
import { withSharedHistories } from '../model/shared-history.js';
import { renderHtml } from '../report/html/render.js';
import { renderJunit } from '../report/junit.js';
import { renderMarkdown } from '../report/markdown/render.js';
import { OTLP_FILE, renderOtlp } from '../report/otlp.js';
import type { Environment } from '../text/secrets.js';

export interface ReportFile {
  name: string;
  isOnlyForAudits?: true;
  render(report: Report, env: Environment): Iterable<string>;
  /** How the file begins, in this release and in every earlier one. */
  signature: RegExp;
}

/** Beyond this nobody reads the JSON, and indented as one string it would take more memory than the run. */
const MOST_INDENTED = { answers: 1000, characters: 10_000_000 };
const SIGNATURE_BYTES = 8192;

function isSmall({ cases, variants }: Report): boolean {
  const passages = [cases, ...variants.map((variant) => variant.cases)].flat().flatMap((each) => each.passages ?? []);
  const characters = passages.reduce((sum, { text }) => sum + text.length, 0);
  return cases.length * variants.length <= MOST_INDENTED.answers && characters <= MOST_INDENTED.characters;
}

function renderJson({ version, name, status, reasons, ...rest }: Report): Iterable<string> {
  // The signature depends on these four keys coming first.
  const report = { version, name, status, reasons, ...rest, cases: withSharedHistories(rest.cases) };
  return isSmall(report) ? [JSON.stringify(report, null, 2), '\n'] : jsonPieces(report);
}

/** In the order of writing. report.json comes last, because it is the one that a merge or a later run trusts. */
export const REPORT_FILES: readonly ReportFile[] = [
  {
    name: 'report.md',
    render: (report) => [renderMarkdown(report)],
    signature: /^### \S+ faithgate (passed|failed|incomplete|skipped)\b/,
  },
  {
    name: 'junit.xml',
    render: (report, env) => [renderJunit(report, env.GITLAB_CI === 'true' ? 'gitlab' : 'any')],
    signature: /^<\?xml [^>]*>\s*<testsuites name="faithgate" /,
  },
  {
    name: 'report.html',
    render: (report) => renderHtml(report),
    signature: /^<!doctype html>.*"Content-Security-Policy".*<title>faithgate(:| \()/s,
  },
  {
    name: OTLP_FILE,
    isOnlyForAudits: true,
    render: (report) => renderOtlp(report),
    signature: /^\{"resourceLogs":.*?"scope":\{"name":"faithgate"/,
  },
  {
    name: 'report.json',
    render: renderJson,
    signature:
      /^\{\s*"version":\s*\d+,\s*("name":\s*"(\\.|[^"\\])*",\s*)?"status":\s*"(passed|failed|incomplete|skipped)",\s*"reasons":/,
  },
];

function readStart(path: string): string {
  const file = openSync(path, 'r');
  try {
    const start = Buffer.alloc(SIGNATURE_BYTES);
    return start.toString('utf8', 0, readSync(file, start));
  } finally {
    closeSync(file);
  }
}

/** Who wrote the file of this name in `folder`, by its content. An empty file holds nothing to lose. */
export function whoWrote(folder: string, { name, signature }: ReportFile): 'nobody' | 'faithgate' | 'somebody else' {
  const path = join(folder, name);
  try {
    const entry = lstatSync(path);
    return entry.isFile() && (entry.size === 0 || signature.test(readStart(path))) ? 'faithgate' : 'somebody else';
  } catch (error) {
    return ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '') ? 'nobody' : 'somebody else';
  }
}
