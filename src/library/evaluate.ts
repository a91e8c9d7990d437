import { resolve } from 'node:path';
import type * as z from 'zod';
import { localContext } from '../commands/local-context.js';
import { runAndWrite, settingsForRun } from '../commands/publish.js';
import type { Report } from '../model/report.js';
import type { settingsSchema } from '../settings/schema.js';
import { type Log, silentLog } from '../text/log.js';

type Written = Omit<z.input<typeof settingsSchema>, 'comment' | 'comment-key' | 'annotations' | 'github-token'>;

/** The settings, by the names that the config file uses. A list may also be one string. */
export type EvaluateSettings = {
  [Name in keyof Written]: NonNullable<Written[Name]> extends unknown[] ? Written[Name] | string : Written[Name];
};

export interface EvaluateOptions {
  /** The folder that paths and the config file are found from. */
  cwd?: string;
  /** Cancels the run, which then resolves to an `incomplete` report. */
  signal?: AbortSignal;
  /** Receives the run's messages; nothing is printed without it. */
  log?: Log;
}

/** Runs the gate and writes its reports to `out`. Rejects with an `InputError` for bad settings or input. */
export async function evaluate(settings: EvaluateSettings = {}, options: EvaluateOptions = {}): Promise<Report> {
  const { signal = new AbortController().signal, log = silentLog } = options;
  const cwd = resolve(options.cwd ?? '');
  const resolved = await settingsForRun(
    { source: 'library', values: settings, where: (name) => name },
    cwd,
    process.env,
  );
  const { report } = await runAndWrite(resolved, localContext(cwd, process.env, log, signal));
  return report;
}
