import { join } from 'node:path';
import type { Report } from '../model/report.js';
import type { RunContext } from '../run/context.js';
import type { Settings } from '../settings/resolve.js';
import { OutFolder, type RunInput } from './out.js';
import { run } from './run.js';

/** A report, and the folder that it was written to. A dry run has no folder. */
export interface Published {
  report: Report;
  folder?: string;
}

export type MakeReport = (settings: Settings, context: RunContext) => Promise<Report>;

const INPUT_SETTINGS = ['golden', 'audit', 'merge', 'post', 'base-report', 'trend', 'config'] as const;

async function runAuditOrMerge(settings: Settings, context: RunContext): Promise<Report> {
  if (settings.audit.length > 0) return (await import('./audit.js')).audit(settings, context);
  if (settings.merge.length > 0) return (await import('./merge.js')).merge(settings, context);
  return run(settings, context);
}

/** The shard in `out`, if one of the merge's globs or parent folders finds it. */
async function shardInOut({ merge, out, cwd }: Settings): Promise<RunInput[]> {
  if (merge.length === 0) return [];
  const [{ findReports }, { readReport }] = await Promise.all([import('./merge.js'), import('./read-report.js')]);
  try {
    if (readReport(join(out, 'report.json'), cwd).shard === null) return [];
  } catch {
    return [];
  }
  const found = await Promise.all(merge.map((pattern) => findReports(pattern, cwd)));
  return found.flat().map((path) => ({ setting: 'merge', path }));
}

async function listInputs(settings: Settings): Promise<RunInput[]> {
  const named = INPUT_SETTINGS.flatMap((setting) =>
    [settings[setting] ?? []].flat().map((path) => ({ setting, path })),
  );
  const inFolders = settings.merge.map((folder) => ({ setting: 'merge', path: join(folder, 'report.json') }));
  return [...named, ...inFolders, ...(await shardInOut(settings))];
}

/**
 * Runs, and writes the reports. The earlier ones go as soon as the work starts, since a run that is killed cannot remove
 * them later. A dry run touches nothing, and nor does one whose settings or input are refused.
 */
export async function runAndWrite(
  settings: Settings,
  context: RunContext,
  makeReport: MakeReport = runAuditOrMerge,
): Promise<Published> {
  if (settings['dry-run']) return { report: await makeReport(settings, context) };
  // A base run may carry on from its own earlier report. Any other run would become its own base that way.
  const carriedOver = settings['as-base'] && settings.shard === undefined ? settings['base-report'] : undefined;
  const out = new OutFolder(settings.out, settings.cwd, { carriedOver, isAudit: settings.audit.length > 0 });
  const inputs = await listInputs(settings);
  out.check(inputs.filter(({ setting }) => setting !== 'base-report' || carriedOver === undefined));
  const report = await makeReport(settings, { ...context, onStart: () => out.prepare() });
  out.write(report, context.env);
  return { report, folder: out.path };
}
