import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Report } from '../model/report.js';
import type { RunContext } from '../run/context.js';
import { type ConfigFile, findConfig, readConfigFile } from '../settings/config-file.js';
import type { RawLayer } from '../settings/layer.js';
import { resolveSettings, type Settings } from '../settings/resolve.js';
import { defaultText } from '../settings/schema.js';
import type { Environment } from '../text/secrets.js';
import { clearReports, prepareOut, writeReports } from './out.js';
import { run } from './run.js';
import { openTrend } from './trend.js';

async function reportOf(settings: Settings, context: RunContext): Promise<Report> {
  if (settings.audit.length > 0) return (await import('./audit.js')).audit(settings, context);
  if (settings.merge.length > 0) return (await import('./merge.js')).merge(settings, context);
  return run(settings, context);
}

async function holdsShard(out: string, cwd: string): Promise<boolean> {
  const { readReport } = await import('./read-report.js');
  try {
    return readReport(join(out, 'report.json'), cwd).shard !== null;
  } catch {
    return false;
  }
}

/** Runs, and writes the reports. A run that fails leaves none. A dry run touches nothing. */
export async function runAndWrite(
  settings: Settings,
  context: RunContext,
): Promise<{ report: Report; folder?: string }> {
  if (settings['dry-run']) return { report: await reportOf(settings, context) };
  const { out, cwd, merge, 'base-report': base } = settings;
  // A merge's glob may find a shard in `out`. A shard is no verdict, so it can stay whether or not it was meant.
  const inputs = [base ?? [], merge, merge.length > 0 && (await holdsShard(out, cwd)) ? out : []].flat();
  // At once, since a run that is killed cannot do it later.
  clearReports(out, cwd, inputs);
  try {
    const folder = prepareOut(out, cwd);
    const addToTrend = openTrend(settings);
    const report = addToTrend(await reportOf(settings, context));
    writeReports(report, folder, context.env);
    return { report, folder };
  } catch (error) {
    clearReports(out, cwd, inputs);
    throw error;
  }
}

/** The config's values. One that cannot be parsed still has the lines that say where the reports and the base are. */
async function salvageConfig(
  named: string | undefined,
  cwd: string,
): Promise<Pick<ConfigFile, 'values' | 'folder'> | undefined> {
  try {
    const found = named ?? findConfig(cwd);
    if (found === undefined) return undefined;
    const path = resolve(cwd, found);
    return await readConfigFile(path, cwd).catch(() => {
      const lines = readFileSync(path, 'utf8').matchAll(/^\s*"?(out|base-report)"?: *["']?([^"'#,\r\n]+)/gm);
      return { folder: dirname(path), values: Object.fromEntries([...lines].map(([, name, value]) => [name, value])) };
    });
  } catch {
    // The caller is about to report this.
    return undefined;
  }
}

/**
 * When the settings are bad: finds `out` in as much of them as can be read, and clears it of all but the base, the
 * shards and any other report among the `named` paths.
 */
export async function clearAfterBadSettings(
  { values }: Pick<RawLayer, 'values'>,
  cwd: string,
  named: readonly string[] = [],
): Promise<void> {
  const text = (value: unknown) => (typeof value === 'string' && value.trim() !== '' ? value.trim() : undefined);
  if (/^true$/i.test(String(values['dry-run']))) return;
  const config = await salvageConfig(text(values.config), cwd);
  const pathOf = (name: string) => {
    const configured = text(config?.values[name]);
    return text(values[name]) ?? (config && configured && resolve(config.folder, configured));
  };
  const shards = [values.merge].flat().flatMap((list) => text(list)?.split(/\s*[,\n]\s*/) ?? []);
  clearReports(pathOf('out') ?? defaultText('out'), cwd, [pathOf('base-report') ?? [], shards, named].flat());
}

/** The settings of a command that writes reports. */
export async function settingsForRun(raw: RawLayer, cwd: string, env: Environment): Promise<Settings> {
  try {
    return await resolveSettings(raw, cwd, env);
  } catch (error) {
    await clearAfterBadSettings(raw, cwd);
    throw error;
  }
}
