import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { assembleReport, isComparable, type RunData } from '../gate/assemble.js';
import { canBeBase } from '../gate/decide.js';
import { needsBase } from '../gate/limits.js';
import { followRenames } from '../gate/renames.js';
import type { Report } from '../model/report.js';
import type { Base, RunContext } from '../run/context.js';
import type { Settings } from '../settings/resolve.js';

type BaseFinder = (run: RunData) => Promise<Base | null>;

const HOW = 'Run faithgate on the base branch, and set base-report to the report.json that it writes.';

/** Reads a named base at once, so that a bad file is found before anything is paid for, and before `out` is rewritten. */
export async function baseFinder(settings: Settings, { findBase }: RunContext): Promise<BaseFinder> {
  const setting = settings['base-report'] ?? (findBase ? 'auto' : 'off');
  if (setting === 'auto' && findBase) return findBase;
  if (setting === 'auto' || setting === 'off') {
    return async ({ limits }) => (needsBase(limits) ? { missing: `There is no base report. ${HOW}` } : null);
  }
  const base = existsSync(resolve(settings.cwd, setting))
    ? { report: (await import('./read-report.js')).readReport(setting, settings.cwd) }
    : { missing: `There is no base report at ${setting}. ${HOW}` };
  return async () => base;
}

/** In the action, a base that the config names is one that the pull request could have chosen. */
function baseNotes({ 'base-report': path = 'auto', given }: Settings, { findBase }: RunContext): string[] {
  const isChosenByConfig = findBase && !given.has('base-report') && path !== 'auto' && path !== 'off';
  return isChosenByConfig
    ? [
        `The base is ${path}, as the config says, which a pull request can edit. Set base-report in the workflow instead.`,
      ]
    : [];
}

/** Adds what the program around the run has to say. */
export function inContext(facts: RunData, { name, override, cautions, notes = [] }: RunContext): RunData {
  return { ...facts, name, override, cautions, notes: [...new Set([...notes, ...facts.notes])] };
}

/** From a run's facts to its report: finds the base, judges it again if need be, and decides. */
export async function conclude(
  run: RunData,
  findBase: BaseFinder,
  settings: Settings,
  context: RunContext,
): Promise<Report> {
  const facts = inContext({ ...run, notes: [...run.notes, ...baseNotes(settings, context)] }, context);
  const base = isComparable(facts) ? await findBase(facts) : null;
  if (!base || 'missing' in base) return assembleReport(facts, base);
  if (base.report.audit) return assembleReport(facts, { missing: `The base report is an audit's. ${HOW}` });
  if (!canBeBase(base.report)) {
    const what = base.report.shard ? "one shard's" : base.report.status;
    return assembleReport(facts, {
      missing: `The base report is ${what}, not a complete run. Run the base branch again.`,
    });
  }
  // Under policy: threshold, following a rename must not change the exit code that a limit against the base gives.
  const keepsNames = facts.limits.policy === 'threshold' && needsBase(facts.limits);
  const { report, renamed } = keepsNames ? { ...base, renamed: [] } : followRenames(base.report, facts);
  const aligned = await (await import('./align-base.js')).alignBase(report, facts, settings, context);
  return assembleReport(aligned.facts, { ...aligned.base, report, renamed });
}
