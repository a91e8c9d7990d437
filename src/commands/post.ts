// Gives a fork's run a verdict. Its report says what was answered; all else is decided again, on the default branch.
import { hasCredential } from '../claude/access.js';
import type { RunData } from '../gate/assemble.js';
import { exitCodeOf } from '../gate/decide.js';
import { editsOf } from '../gate/edits.js';
import type { ReportCase } from '../model/case.js';
import { JUDGES } from '../model/judges.js';
import type { MeasureName } from '../model/marks.js';
import { type Notice, notes, notice } from '../model/notice.js';
import type { Report } from '../model/report.js';
import type { RunContext } from '../run/context.js';
import type { Job } from '../run/job.js';
import { runVariants } from '../run/run-variants.js';
import { withStages } from '../run/stages.js';
import { storedArrivals, toCase } from '../run/stored-answers.js';
import type { Settings } from '../settings/resolve.js';
import { InputError } from '../text/input-error.js';
import { count, listSome } from '../text/wording.js';
import { baseFinder } from './base.js';
import { compareAndDecide } from './compare-and-decide.js';
import { listUnusedSettings, withCaseSettings } from './job/case-settings.js';
import { gateOf, limitsOf, measuresOf } from './job/gate.js';
import { selectionOf } from './job/golden-set.js';
import { jobOf, modelsOf, unpricedModels } from './job/job.js';
import { forkAnswers } from './post-answers.js';

const NO_BUDGET = "Claude judges a fork's answers only when max-cost is set, since anyone can open a pull request.";
const NO_GOLDEN_SET = "The default branch has no golden set, so the cases and their passages are the fork's own.";
const NO_COMMIT = "The fork's report names no commit, so it may not come from a run of this one.";

/** Chooses the judge for a fork's answers. Anyone can open a pull request, so Claude judges only within a budget. */
function forkJob(settings: Settings, measures: readonly MeasureName[], context: RunContext): Job {
  const problems = unpricedModels(modelsOf(settings), settings);
  if (problems.length > 0) throw new InputError(problems);
  const usual = jobOf(settings, { variants: [], measures }, context);
  // Nothing of this run is saved, so a batch that is still pending would be paid for again.
  const job = { ...usual, claude: { ...usual.claude, batch: false } };
  const isUnbounded = JUDGES[settings.judge].usesClaude && settings['max-cost'] === null;
  if (!isUnbounded || !hasCredential(settings, context)) return job;
  if (typeof job.withoutKey === 'string')
    throw new InputError(`post: ${NO_BUDGET} Set it, or set on-missing-key to offline.`);
  return { ...job, judge: job.withoutKey.standIn };
}

/** What a reviewer should know before trusting a pass. */
function doubtsAbout(claimed: Report, data: RunData, hasOwnCases: boolean): string[] {
  const ours = { ...data, variants: data.runs };
  // A fork has no key, so its judge says nothing of its settings.
  const { loosened, changes } = editsOf({ ...claimed, stand_in: true }, ours);
  const edits = [...loosened, ...changes].join('; ');
  // max-error-rate is there for accidents, and a fork can choose which answers to leave out.
  const unanswered = data.runs.flatMap(({ gated, cases }) =>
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

function restrictedTo(cases: ReportCase[], data: RunData): RunData {
  return { ...data, cases, runs: data.runs.map((run) => ({ ...run, cases: run.cases.slice(0, cases.length) })) };
}

export async function judgeFork(claimed: Report, settings: Settings, context: RunContext): Promise<Report> {
  const { own, added, runs } = await forkAnswers(claimed, settings, context.workspace);
  const cases = withCaseSettings([...(own ?? []), ...added], settings);
  const job = forkJob(settings, measuresOf(settings, own ?? cases), context);
  const isWithheld = job.judge.kind !== settings.judge;
  const findBase = await baseFinder(settings, context);
  const limits = limitsOf(settings);
  const gate = gateOf('golden', limits, settings, context);

  return withStages(job, context, async (stages) => {
    const ran = runs.filter((run) => run.ran);
    const asked = cases.map(toCase);
    const variants = ran.map(({ name }) => ({ kind: 'recorded' as const, name }));
    const stored = storedArrivals(asked, ran, job.repeats);
    const judged = await runVariants({ cases: asked, variants, gated: new Set(), stored }, stages);
    const again = new Map(judged.runs.map((run) => [run.name, run]));
    const data: RunData = {
      ...judged,
      ...stages.account(),
      ...(isWithheld && { stand_in: true }),
      runs: runs.map(({ name, gated, source }) => ({ ran: false, cases: [], ...again.get(name), name, gated, source })),
      limits,
      selection: selectionOf(settings),
      origin: context.origin,
      shard: null,
      cases,
    };
    const remarks: Notice[] = [
      ...doubtsAbout(claimed, data, own !== undefined).map((doubt) => notice('caution', 'fork', doubt)),
      ...(isWithheld ? [notice('caution', 'stand-in', `${NO_BUDGET} The offline judge stood in.`)] : []),
      ...listUnusedSettings(cases, settings),
    ];
    const decideOn = (some: RunData, first: readonly Notice[] = []) =>
      compareAndDecide(
        { ...some, notices: [...remarks, ...first, ...judged.notices] },
        { gate, findBase, stages },
        context,
      );

    const report = await decideOn(data);
    if (!own || added.length === 0 || exitCodeOf(report) !== 0) return report;

    // Added cases can fail the gate, but a heap of easy ones must not lift a mean over its limit.
    const leftOut = `The fork adds ${count(added.length, 'case')}, left out here because the gate must pass without them too.`;
    const strict = await decideOn(restrictedTo(cases.slice(0, own.length), data), notes('added-left-out', [leftOut]));
    return strict.status === 'passed' ? { ...report, usage: strict.usage } : strict;
  });
}
