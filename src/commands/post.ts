// Gives a fork's run a verdict. Its report says what was answered; all else is decided again, on the default branch.
import { hasCredential } from '../claude/access.js';
import type { RunData } from '../gate/assemble.js';
import { exitCodeOf } from '../gate/decide.js';
import { editsOf } from '../gate/edits.js';
import type { ReportCase } from '../model/case.js';
import type { Report } from '../model/report.js';
import type { RunContext } from '../run/context.js';
import { unpricedModels } from '../run/plan.js';
import { judgeStoredAnswers } from '../run/stored-answers.js';
import type { Settings } from '../settings/resolve.js';
import { InputError } from '../text/input-error.js';
import { count, listSome } from '../text/wording.js';
import { baseFinder, conclude } from './base.js';
import { limitsOf, measuresOf, withAccepted } from './gate-settings.js';
import { forkAnswers } from './post-answers.js';
import { selectionOf } from './run.js';

const NO_BUDGET = "Claude judges a fork's answers only when max-cost is set, since anyone can open a pull request.";
const NO_GOLDEN_SET = "The default branch has no golden set, so the cases and their passages are the fork's own.";
const NO_COMMIT = "The fork's report names no commit, so it may not come from a run of this one.";

/** A stranger never gets to spend without a limit. */
function judgingOf(settings: Settings, context: RunContext): Settings {
  const isWritten = settings.given.has('on-missing-key') || settings.configured.has('on-missing-key');
  const policy = isWritten ? settings['on-missing-key'] : 'offline';
  // Nothing of this run is saved, so a batch that is still pending would be paid for again.
  const judging = { ...settings, 'on-missing-key': policy, batch: false };
  const problems = unpricedModels([], settings);
  if (problems.length > 0) throw new InputError(problems);
  if (settings.judge === 'offline' || settings['max-cost'] !== null || !hasCredential(settings, context))
    return judging;
  if (policy !== 'offline') throw new InputError(`post: ${NO_BUDGET} Set it, or set on-missing-key to offline.`);
  return { ...judging, judge: 'offline' };
}

/** What a reviewer should know before trusting a pass. */
function doubtsAbout(claimed: Report, facts: RunData, hasOwnCases: boolean): string[] {
  const ours = { ...facts, variants: facts.runs };
  // A fork has no key, so its judge says nothing of its settings.
  const { loosened, changes } = editsOf({ ...claimed, stand_in: true }, ours);
  const edits = [...loosened, ...changes].join('; ');
  // max-error-rate is there for accidents, and a fork can choose which answers to leave out.
  const unanswered = facts.runs.flatMap(({ gated, cases }) =>
    gated ? cases.filter(({ answer }) => answer === null) : [],
  );
  const ids = [...new Set(unanswered.map(({ id }) => id))];
  return [
    ...(ids.length > 0 ? [`The fork's report has no usable answer for ${listSome(ids)}.`] : []),
    ...(edits ? [`This verdict uses the default branch's gate. The fork's run differed from it: ${edits}.`] : []),
    ...(hasOwnCases ? [] : [NO_GOLDEN_SET]),
    ...(claimed.origin.commit ? [] : [NO_COMMIT]),
  ];
}

function restrictedTo(cases: ReportCase[], facts: RunData): RunData {
  return { ...facts, cases, runs: facts.runs.map((run) => ({ ...run, cases: run.cases.slice(0, cases.length) })) };
}

export async function judgeFork(claimed: Report, trusted: Settings, outer: RunContext): Promise<Report> {
  const settings = judgingOf(trusted, outer);
  const { own, added, runs } = await forkAnswers(claimed, settings, outer.workspace);
  const { cases, notes } = withAccepted([...(own ?? []), ...added], settings);
  const findBase = await baseFinder(settings, outer);
  const judged = await judgeStoredAnswers(
    { cases, runs, measures: measuresOf(settings, own ?? cases) },
    settings,
    outer,
  );
  const isWithheld = settings.judge !== trusted.judge;
  const facts = {
    ...judged,
    ...(isWithheld && { stand_in: true }),
    limits: limitsOf(settings),
    selection: selectionOf(settings),
    repeats: settings.repeats,
    k: settings.k,
    origin: outer.origin,
    shard: null,
    cases,
  };

  const doubts = doubtsAbout(claimed, facts, own !== undefined);
  // Cautions are shown only on a pass, and these can explain a failure too.
  const remarks = [...doubts, ...(isWithheld ? [NO_BUDGET] : []), ...notes];
  const context = {
    ...outer,
    cautions: [...(outer.cautions ?? []), ...doubts],
    notes: [...(outer.notes ?? []), ...remarks],
  };
  const report = await conclude(facts, findBase, settings, context);
  if (!own || added.length === 0 || exitCodeOf(report) !== 0) return report;

  // Added cases can fail the gate, but a heap of easy ones must not lift a mean over its limit.
  const leftOut = `The fork adds ${count(added.length, 'case')}, left out here because the gate must pass without them too.`;
  const alone = { ...restrictedTo(cases.slice(0, own.length), facts), usage: report.usage };
  const strict = await conclude({ ...alone, notes: [leftOut, ...facts.notes] }, findBase, settings, context);
  return strict.status === 'passed' ? { ...report, usage: strict.usage } : strict;
}
