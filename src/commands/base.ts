import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { isComplete, needsBase } from '../gate/decide.js';
import type { Limits } from '../model/limits.js';
import type { Report } from '../model/report.js';
import { describeJudge } from '../model/report.js';
import type { Base, RunContext } from '../run/context.js';
import type { Settings } from '../settings/resolve.js';

export type BaseFinder = (run: Pick<Report, 'judge' | 'selection' | 'limits'>) => Promise<Base | null>;

const HOW = 'Run faithgate on the base branch, and set base-report to the report.json that it writes.';

/** Reads a named base at once, so that a bad file is found before anything is paid for, and before `out` is rewritten. */
export async function baseFinder(settings: Settings, { findBase }: RunContext): Promise<BaseFinder> {
  const setting = settings['base-report'] ?? (findBase ? 'auto' : 'off');
  if (setting === 'auto' && findBase) return findBase;
  if (setting === 'auto' || setting === 'off') {
    const none = (limits: Limits) => (needsBase(limits) ? { missing: `There is no base report. ${HOW}` } : null);
    return async ({ limits }) => none(limits);
  }
  const base = existsSync(resolve(settings.cwd, setting))
    ? { report: (await import('./read-report.js')).readReport(setting, settings.cwd) }
    : { missing: `There is no base report at ${setting}. ${HOW}` };
  return async () => base;
}

/** In the action, a base that the config names is one that the pull request could have chosen. */
export function baseNotes({ 'base-report': path = 'auto', given }: Settings, { findBase }: RunContext): string[] {
  const isChosenByConfig = findBase && !given.has('base-report') && path !== 'auto' && path !== 'off';
  return isChosenByConfig
    ? [
        `The base is ${path}, as the config says, which a pull request can edit. Set base-report in the workflow instead.`,
      ]
    : [];
}

/** Why a report cannot be this judge's base, if it cannot. */
export function unfitAsBase(base: Report, judge: Report['judge']): string | undefined {
  if (!isComplete(base)) {
    return `The base report is ${base.shard ? "one shard's" : base.status}, not a complete run. Run the base branch again.`;
  }
  const [theirs, ours] = [describeJudge(base.judge), describeJudge(judge)];
  if (theirs !== ours) {
    return `The base was judged by ${theirs} and this run by ${ours}, so their scores cannot be compared. Run the base branch with the same judge.`;
  }
  if (base.judge.rubric !== judge.rubric) {
    return 'The base was judged under another rubric, so the scores cannot be compared. Run the base branch with this version of faithgate.';
  }
  return undefined;
}
