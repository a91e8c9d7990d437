import { assemble, type ComparableBase, isComparable, type RunData } from '../gate/assemble.js';
import { canBeBase, decide, type Gate } from '../gate/decide.js';
import { followRenames } from '../gate/renames.js';
import type { Report } from '../model/report.js';
import type { RunContext } from '../run/context.js';
import type { Stages } from '../run/stages.js';
import { type BaseFinder, HOW_TO_GET_A_BASE } from './base.js';
import { type Askable, askedAs, confirmFaults, mayAskAgain } from './confirm.js';
import { addMustPassFaults, confirmMustPass, withProvenBreaches } from './confirm-must-pass.js';
import { estimateKeeping, keepForBase } from './keep-for-base.js';
import type { TrendKeeper } from './trend.js';

export interface Deciding {
  gate: Gate;
  findBase: BaseFinder;
  /** Judges the base again where it was judged differently, and settles suspects. */
  stages: Stages;
  trend?: TrendKeeper;
  askable?: Askable;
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
async function comparableBase(data: RunData, { findBase, stages, askable }: Deciding): Promise<ComparableBase | null> {
  // A shard is not compared as a whole, but only it can ask its cases again.
  const isWanted = isComparable(data) || (data.stopped === null && mayAskAgain(data, askable));
  const found = isWanted ? await findBase.find(data, stages) : null;
  if (!found || 'missing' in found) return found;
  const missing = whyNoBase(found.report);
  if (missing) return { missing };
  const { report, renamed } = followRenames(found.report, data);
  const { alignBase } = await import('./align-base.js');
  return { ...(await alignBase(report, data, stages)), ...found, report, renamed };
}

/** Confirms the faults, with and without the base, and keeps further answers if this run is to be a base itself. */
async function confirmed(data: RunData, base: ComparableBase | null, { stages, askable }: Deciding): Promise<RunData> {
  const mustPass = await confirmMustPass(data, stages, askable);
  const compared = base && !('missing' in base) ? await confirmFaults(data, base, stages, askable) : data;
  const blamed = addMustPassFaults(compared, mustPass);
  const keeps = askable?.keepsAnswers && data.stopped === null;
  const kept = keeps ? await keepForBase(blamed, base?.report, stages, askable) : blamed;
  return withProvenBreaches(kept, (name) => {
    const variant = askedAs(name, askable);
    return (variant && stages.askedAgain.get(variant)) ?? [];
  });
}

async function estimated(data: RunData, { findBase, stages, askable, gate }: Deciding): Promise<Report> {
  if (askable?.keepsAnswers) {
    const earlier = await findBase.find(data, stages);
    await estimateKeeping(data, earlier && 'report' in earlier ? earlier.report : undefined, stages, askable);
  }
  return decide(assemble({ ...data, ...stages.account() }, null), gate);
}

/** The last steps of every golden set's run: finds the base, compares with it, confirms what differs, and decides. */
export async function compareAndDecide(judged: RunData, deciding: Deciding, context: RunContext): Promise<Report> {
  const { gate, stages, findBase, trend } = deciding;
  const data = inContext({ ...judged, notices: [...judged.notices, ...findBase.notices] }, context);
  if (data.estimate) return estimated(data, deciding);
  const base = await comparableBase(data, deciding);
  const settled = await confirmed(data, base, deciding);
  const { usage, stopped: cause } = stages.account();
  // A budget that runs out among the suspects leaves those unsettled, and the rest of the report stands.
  const stopped = data.stopped ?? (base && 'stops' in base ? base.missing : context.signal.aborted ? cause : null);
  const undecided = assemble({ ...settled, usage, stopped }, base);
  return trend ? trend.decide(undecided, gate) : decide(undecided, gate);
}
