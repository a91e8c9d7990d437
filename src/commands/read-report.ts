import { resolve } from 'node:path';
import { asUnnamed, numbersByPlace } from '../answers/pipeline/place-ids.js';
import { readJsonFile } from '../io/read-json.js';
import { REPORT_VERSION, type Report, reportSchema } from '../model/report.js';
import { isScored } from '../model/result.js';
import { withWholeHistories } from '../model/shared-history.js';
import { InputError, messageOf } from '../text/input-error.js';

/** The first release did not mark the passages that a pipeline returned without an id. */
function migrated(report: Report): Report {
  for (const { cases } of report.variants) {
    if (!numbersByPlace(cases.map(({ passages }) => passages))) continue;
    for (const each of cases.flatMap((result) => [result, ...(isScored(result) ? result.samples : [])])) {
      each.passages &&= asUnnamed(each.passages);
    }
  }
  return report;
}

/** Opens a stored report.json. `path` is as the user wrote it. */
export function readReport(path: string, cwd: string): Report {
  let json: unknown;
  try {
    json = readJsonFile(resolve(cwd, path));
  } catch (error) {
    const cause = error instanceof SyntaxError ? 'it is not complete JSON' : messageOf(error);
    throw new InputError(`${path}: cannot read the report: ${cause}. Name a report.json that faithgate wrote.`);
  }
  const version = typeof json === 'object' && json !== null && 'version' in json ? json.version : undefined;
  if (typeof version === 'number' && version > REPORT_VERSION) {
    throw new InputError(
      `${path}: the report has format version ${version}, which this faithgate cannot read. Upgrade faithgate.`,
    );
  }
  const parsed = reportSchema.safeParse(json);
  if (parsed.success) return migrated({ ...parsed.data, cases: withWholeHistories(parsed.data.cases) });
  const place = parsed.error.issues[0]?.path.join('.') || 'the top level';
  throw new InputError(
    `${path}: not a faithgate report (wrong or missing: ${place}). Name a report.json that faithgate wrote.`,
  );
}
