import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { RunData } from '../gate/assemble.js';
import { needsBase } from '../gate/rules/limits.js';
import { type Notice, notes } from '../model/notice.js';
import type { Base, RunContext } from '../run/context.js';
import type { Settings } from '../settings/resolve.js';

export interface BaseFinder {
  /** Null where no comparison is called for. */
  find(run: RunData): Promise<Base | null>;
  notices: Notice[];
}

export const HOW_TO_GET_A_BASE =
  'Run faithgate on the base branch, and set base-report to the report.json that it writes.';

/** Reads a named base at once, so that a bad file is found before anything is paid for, and before `out` is rewritten. */
export async function baseFinder(settings: Settings, { findBase }: RunContext): Promise<BaseFinder> {
  const setting = settings['base-report'] ?? (findBase ? 'auto' : 'off');
  if (setting === 'auto' && findBase) return { find: findBase, notices: [] };
  if (setting === 'auto' || setting === 'off') {
    const missing = `There is no base report. ${HOW_TO_GET_A_BASE}`;
    return { find: async ({ limits }) => (needsBase(limits) ? { missing } : null), notices: [] };
  }
  const base = existsSync(resolve(settings.cwd, setting))
    ? { report: (await import('./read-report.js')).readReport(setting, settings.cwd) }
    : { missing: `There is no base report at ${setting}. ${HOW_TO_GET_A_BASE}` };
  // In the action, a base that the config names is one that the pull request could have chosen.
  const isChosenByConfig = findBase && !settings.given.has('base-report');
  const warning = `The base is ${setting}, as the config says, which a pull request can edit. Set base-report in the workflow instead.`;
  return { find: async () => base, notices: notes('base-from-config', isChosenByConfig ? [warning] : []) };
}
