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
  // An audit's replies retell what users wrote, and CI services share their caches widely.
  if (settings.audit.length > 0) return (await import('./audit.js')).audit(settings, { ...context, sealsCache: true });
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

async function inputsOf(settings: Settings): Promise<RunInput[]> {
  const named = INPUT_SETTINGS.flatMap((setting) =>
    [settings[setting] ?? []].flat().map((path) => ({ setting, path })),
  );
  const inFolders = settings.merge.map((folder) => ({ setting: 'merge', path: join(folder, 'report.json') }));
  return [...named, ...inFolders, ...(await shardInOut(settings))];
}

/** Runs, and writes the reports. A run that fails leaves none. A dry run touches nothing. */
export async function runAndWrite(
  settings: Settings,
  context: RunContext,
  makeReport: MakeReport = runAuditOrMerge,
): Promise<Published> {
  if (settings['dry-run']) return { report: await makeReport(settings, context) };
  const out = new OutFolder(settings.out, settings.cwd);
  // A base run may carry on from its own earlier report. Any other run would become its own base that way.
  const carriedOver = settings['as-base'] ? settings['base-report'] : undefined;
  const inputs = await inputsOf(settings);
  out.prepare(
    inputs.filter(({ setting }) => setting !== 'base-report' || carriedOver === undefined),
    carriedOver,
  );
  const report = await makeReport(settings, context);
  out.write(report, context.env, carriedOver);
  return { report, folder: out.path };
}
