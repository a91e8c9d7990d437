import { assemble, type ComparableBase, isComparable, type RunData } from '../gate/assemble.js';
import { canBeBase, decide, type Gate } from '../gate/decide.js';
import { followRenames } from '../gate/renames.js';
import type { Report } from '../model/report.js';
import type { RunContext } from '../run/context.js';
import type { Stages } from '../run/stages.js';
import { type BaseFinder, HOW_TO_GET_A_BASE } from './base.js';
import type { TrendKeeper } from './trend.js';

export interface Deciding {
  gate: Gate;
  findBase: BaseFinder;
  /** Judges the base again, where it was judged differently. */
  stages: Stages;
  trend?: TrendKeeper;
}

/** Adds what the program around the run has to say. */
export const inContext = (data: RunData, { name, notices = [] }: RunContext): RunData => ({
  ...data,
  name,
  notices: [...notices, ...data.notices],
});

function whyNoBase(report: Report): string | undefined {
  if (report.audit) return `The base report is an audit's. ${HOW_TO_GET_A_BASE}`;
  const what = report.shard ? "one shard's" : report.status;
  return canBeBase(report) ? undefined : `The base report is ${what}, not a complete run. Run the base branch again.`;
}

/** The base under today's names, judged as this run was. */
async function comparableBase(data: RunData, { findBase, stages }: Deciding): Promise<ComparableBase | null> {
  const found = isComparable(data) ? await findBase.find(data, stages) : null;
  if (!found || 'missing' in found) return found;
  const missing = whyNoBase(found.report);
  if (missing) return { missing };
  const { report, renamed } = followRenames(found.report, data);
  const { alignBase } = await import('./align-base.js');
  return { ...(await alignBase(report, data, stages)), report, renamed, loosened: found.loosened };
}

/** The last steps of every golden set's run: finds the base, compares with it, and decides. */
export async function compareAndDecide(judged: RunData, deciding: Deciding, context: RunContext): Promise<Report> {
  const { gate, stages, findBase, trend } = deciding;
  const data = inContext({ ...judged, notices: [...judged.notices, ...findBase.notices] }, context);
  const base = await comparableBase(data, deciding);
  const { usage } = stages.account();
  const stopped = data.stopped ?? (base && 'stops' in base ? base.missing : null);
  const undecided = assemble({ ...data, usage, stopped }, base);
  return trend ? trend.decide(undecided, gate) : decide(undecided, gate);
}
