import { resolve } from 'node:path';
import { localContext } from '../commands/local-context.js';
import { runAndWrite } from '../commands/publish.js';
import type { Report } from '../model/report.js';
import { resolveSettings, type Settings } from '../settings/resolve.js';
import { InputError } from '../text/input-error.js';
import { type EvaluateOptions, type EvaluateSettings, readArguments, readOwnParts } from './evaluate-input.js';
import { refuseBrowserSandbox } from './sandbox.js';

/** The cases take the place of the config's golden set, as `golden` does. A `golden` given with them is run too. */
function withCases(settings: Settings, cases: readonly unknown[] | undefined): Settings {
  if (!cases) return settings;
  const other = (['audit', 'merge'] as const).find((name) => settings[name].length > 0);
  if (other) throw new InputError(`cases and ${other} cannot both be set: ${other} reads files. Remove one.`);
  if (settings.given.has('golden')) return { ...settings, cases };
  return { ...settings, cases, golden: [], 'case-lists': [], given: new Set(settings.given).add('golden') };
}

/** Runs the gate and writes its reports to `out`. Rejects with an `InputError` for bad settings or input. */
export async function evaluate(settings: EvaluateSettings = {}, options: EvaluateOptions = {}): Promise<Report> {
  const { values, signal, log, ...given } = readArguments(settings, options);
  const cwd = resolve(given.cwd);
  const layer = { source: 'library', values, where: (name: string) => name } as const;
  refuseBrowserSandbox();
  const { cases, client } = readOwnParts(settings, options);
  const resolved = withCases(await resolveSettings(layer, cwd, process.env), cases);
  const { report } = await runAndWrite(resolved, { ...localContext(cwd, process.env, log, signal), client });
  return report;
}
