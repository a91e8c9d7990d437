// What the commands that edit the golden set from a report have in common.
import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { openClaude } from '../claude/access.js';
import { EditableFile } from '../golden/edit/editable-file.js';
import { realPath } from '../input/files/read.js';
import type { LockedFile } from '../io/locked-file.js';
import type { Reviewer } from '../judge/measures/measure.js';
import { JUDGES } from '../model/judges.js';
import type { Report } from '../model/report.js';
import type { RunContext } from '../run/context.js';
import type { Settings } from '../settings/resolve.js';
import { InputError } from '../text/input-error.js';
import { didYouMean } from '../text/nearest.js';
import { excerpt } from '../text/wording.js';
import { modelsOf, unpricedModels } from './job/job.js';
import { readReport } from './read-report.js';

/** Claude, for writing parts of cases. Each request adds its own label. */
export type Writer = Omit<Reviewer, 'label'>;

export const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** `given` is a report.json, or its folder. Each of `ids` must be one of its cases. */
export function reportAt(given: string, ids: readonly string[], cwd: string): { path: string; report: Report } {
  const path = isFolder(resolve(cwd, given)) ? join(given, 'report.json') : given;
  const report = readReport(path, cwd);
  const known = new Set(report.cases.map(({ id }) => id));
  const problems = ids
    .filter((id) => !known.has(id))
    .map(
      (id) =>
        `${path}: no case has the id "${excerpt(id, 80)}".${didYouMean(id, known) || ' Copy it from the report.'}`,
    );
  if (problems.length > 0) throw new InputError(problems);
  return { path, report };
}

/** Runs `work` with Claude if the judge uses it and there is a key, and otherwise without. */
export async function withOptionalClaude<T>(
  settings: Settings,
  context: RunContext,
  work: (writer: Writer | undefined) => Promise<T>,
): Promise<T> {
  if (!JUDGES[settings.judge].usesClaude) return work(undefined);
  const unpriced = unpricedModels(modelsOf(settings), settings);
  if (unpriced.length > 0) throw new InputError(unpriced);
  // Somebody is waiting at a terminal, so no batch is sent.
  const { session, canSend, close } = openClaude({ ...settings, batch: false, 'dry-run': false }, context);
  return work(canSend ? { session, model: settings['judge-model'], repeat: 0 } : undefined).finally(close);
}

export function editableFile(
  name: string,
  file: Pick<LockedFile, 'path' | 'read'>,
  settings: Settings,
  workspace: string,
) {
  const { fields = {}, 'case-lists': lists, 'join-rows': joinedBy } = settings;
  const options = { fields, lists, join: joinedBy, workspace: realPath(workspace) ?? workspace };
  return new EditableFile({ name, real: file.path }, file.read(), options);
}
