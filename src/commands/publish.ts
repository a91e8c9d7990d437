import type { Report } from '../model/report.js';
import type { RunContext } from '../run/context.js';
import type { Settings } from '../settings/resolve.js';
import { prepareOut, writeReports } from './out.js';
import { run } from './run.js';

/** Runs, and writes the reports. A dry run writes nothing, which leaves the last real report in place. */
export async function runAndWrite(
  settings: Settings,
  context: RunContext,
): Promise<{ report: Report; folder?: string }> {
  const folder = settings['dry-run'] ? undefined : prepareOut(settings.out, settings.cwd);
  const report = await run(settings, context);
  if (folder) writeReports(report, folder);
  return { report, folder };
}
