// Makes a base from another commit's files. Recorded answers and prompts need nothing installed or started, so they
// can be had from the files alone.
import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { isPrompt, retrieves, sourceOf } from '../answers/variant.js';
import { KEPT_ANSWERS } from '../blame/keep-answers.js';
import { assemble, type RunData } from '../gate/assemble.js';
import { decide, isComplete } from '../gate/decide.js';
import { meetsLimits, needsBase } from '../gate/rules/limits.js';
import { isWithin } from '../io/paths.js';
import { toReportCase } from '../model/case.js';
import { describeJudge, JUDGES } from '../model/judges.js';
import type { Base, BaseFiles, RunContext } from '../run/context.js';
import type { Stages } from '../run/stages.js';
import { resolveSettings, type Settings } from '../settings/resolve.js';
import { InputError } from '../text/input-error.js';
import { listSome } from '../text/wording.js';
import { withCaseSettings } from './job/case-settings.js';
import { limitsOf } from './job/gate.js';
import { type GoldenSet, loadGoldenSet, selectionOf } from './job/golden-set.js';

/** The run that needs the base. */
interface NeedingRun {
  run: RunData;
  stages: Stages;
  settings: Settings;
  context: RunContext;
}

const NEW_GATE: Base = { missing: 'This change introduces the gate, so there is no base yet.', code: 'new-gate' };

/** A merge is not told which cases its shards were given, so that is taken from them. */
function settingsAt({ workspace, inputs }: BaseFiles, { run, settings, context }: NeedingRun): Promise<Settings> {
  const { golden, tags } = run.selection;
  const chosen = isDeepStrictEqual(selectionOf(settings), run.selection) ? {} : { golden, tags };
  return resolveSettings({ ...inputs, values: { ...inputs.values, ...chosen } }, workspace, context.env);
}

/** Answers and judges by today's stages, so that one budget covers the run and its base. */
async function runAt(
  files: BaseFiles,
  golden: GoldenSet,
  before: Settings,
  { run, stages, settings }: NeedingRun,
): Promise<Base> {
  const isGatedToday = (name: string) => run.runs.some((each) => each.gated && each.name === name);
  const variants = golden.variants.filter(({ name }) => golden.gated.has(name) || isGatedToday(name));
  // Today's stages would feed the base's prompts from today's retriever.
  const hasRetriever = (before.retriever ?? settings.retriever) !== undefined;
  const live = variants.filter((variant) => retrieves(variant, hasRetriever));
  if (live.length > 0) {
    return {
      missing: `The base of ${listSome(live.map(({ name }) => name))} has to be stored, because it runs your system.`,
    };
  }
  const read = [...golden.files, ...variants.filter(isPrompt).flatMap(({ file }) => file ?? [])];
  const outside = read.find((file) => !isWithin(files.workspace, resolve(files.workspace, file)));
  if (outside !== undefined) {
    return { missing: `The base has to be stored, because ${basename(outside)} is not one of the commit's files.` };
  }
  const ids = new Set(run.cases.map(({ id }) => id));
  const cases = withCaseSettings(golden.cases, before).filter(({ id }) => !run.shard || ids.has(id));
  const repeats = Array.from({ length: run.repeats }, (_, repeat) => repeat);
  const results = await stages.judgeAnswers(stages.ask(cases, variants, repeats));
  const data: RunData = {
    ...run,
    ...stages.account(),
    notices: [],
    shard: null,
    limits: limitsOf(before),
    selection: selectionOf(before),
    origin: { ...run.origin, commit: files.commit, gate: undefined },
    cases: cases.map(toReportCase),
    runs: variants.map((variant) => ({
      name: variant.name,
      gated: golden.gated.has(variant.name),
      source: sourceOf(variant, false),
      ran: true,
      cases: results.get(variant.name) ?? [],
    })),
  };
  const report = decide(assemble(data, null), { rules: [meetsLimits(['max-error-rate'])] });
  const askMore: Base['askMore'] = async (name, id) => {
    const prompt = variants.filter(isPrompt).find((variant) => variant.name === name);
    if (!prompt) return [];
    const asked = cases.filter((each) => each.id === id);
    const further = Array.from({ length: KEPT_ANSWERS }, (_, repeat) => repeat).slice(run.repeats);
    const answers = await Promise.all(further.map((repeat) => stages.askAgain(asked, prompt, repeat)));
    return answers.flat().filter((answered) => answered.ok);
  };
  return isComplete(report)
    ? { report, askMore }
    : { missing: `The base commit could not be judged: ${report.reasons[0]}` };
}

/** What a made base cannot show, since it is judged as today's run is, and what a missing one would have shown. */
function loosenedSince(before: Settings, { run }: NeedingRun, hasReport: boolean): string[] {
  const dropsClaude = JUDGES[before.judge].usesClaude && !JUDGES[run.judge.kind].usesClaude && !run.stand_in;
  const dropsBase = !hasReport && needsBase(limitsOf(before)) && !needsBase(run.limits);
  return [
    ...(dropsClaude ? [`the judge from Claude to ${describeJudge(run.judge)}`] : []),
    ...(dropsBase ? ['it is no longer held against the base'] : []),
  ];
}

async function baseAt(files: BaseFiles, today: NeedingRun): Promise<Base | null> {
  const { run, settings, context } = today;
  const { config } = files.inputs.values;
  if (typeof config === 'string' && !existsSync(resolve(files.workspace, config))) return NEW_GATE;
  const before = await settingsAt(files, today);
  if (!needsBase(run.limits) && !needsBase(limitsOf(before))) return null;

  const golden = await loadGoldenSet(before, { ...context, workspace: files.workspace });
  const [problem] = golden.problems;
  if (problem === undefined) {
    const base = await runAt(files, golden, before, today);
    return { ...base, loosened: loosenedSince(before, today, 'report' in base) };
  }
  const isNewConfig = before.config === undefined && settings.config !== undefined;
  return isNewConfig || golden.files.length === 0
    ? NEW_GATE
    : { missing: `The base commit's golden set cannot be run: ${problem}` };
}

/** Null when neither that commit's gate nor today's compares with a base. */
export async function makeBase(files: BaseFiles, today: NeedingRun): Promise<Base | null> {
  try {
    return await baseAt(files, today);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { missing: `The base commit's settings cannot be used: ${error.problems[0]}` };
  }
}
