import { retrieves, sourceOf, type Variant } from '../answers/variant.js';
import { openClaude } from '../claude/access.js';
import type { MeasureName } from '../model/marks.js';
import type { Report } from '../model/report.js';
import type { CaseResult, VariantRun } from '../model/result.js';
import type { Settings } from '../settings/resolve.js';
import { type Answerer, answererFor } from './answerer.js';
import type { RunContext } from './context.js';
import { standInAnswerer } from './dry-run.js';
import { type Judge, openJudge, withStandInReadings } from './judge.js';
import { noteAsJudged } from './judged-pipelines.js';
import { type Judging, underKeyPolicy } from './missing-key.js';
import { runPipelines } from './pipelines.js';
import type { Plan } from './plan.js';
import { redactorsFor } from './redactors.js';
import { refuseHugeReport } from './report-size.js';
import { type Pass, runCases } from './run-cases.js';

export interface Job extends Pick<Plan, 'cases' | 'variants' | 'gated'>, Pick<Pass, 'known'> {
  measures: readonly MeasureName[];
  /** Supplies answers that exist already, in place of the variants' own sources. */
  answerer?: Answerer;
}

export type Judgements = Pick<
  Report,
  'judge' | 'measures' | 'stand_in' | 'usage' | 'estimate' | 'stopped' | 'notes'
> & {
  runs: VariantRun[];
};

async function collect({ cases }: Job, pass: Pass, { onProgress }: RunContext): Promise<Judging> {
  const { variants, repeats, judge } = pass;
  const results = new Map(variants.map(({ name }) => [name, new Array<CaseResult>(cases.length)]));
  let done = 0;
  for await (const outcome of runCases(variants.length > 0 ? cases : [], pass)) {
    for (const name of outcome.needKey) results.delete(name);
    for (const [place, { name }] of variants.entries()) {
      const list = results.get(name);
      if (list) list[outcome.index] = outcome.results[place] as CaseResult;
    }
    onProgress?.('Judging', ++done * variants.length * repeats, cases.length * variants.length * repeats);
  }
  return { judge, results };
}

function untaken(wanted: readonly MeasureName[], { measures }: Judge): string[] {
  const names = wanted.filter((name) => !measures[name]);
  return names.length > 0 ? [`The offline judge cannot measure ${names.join(' or ')}: only Claude can.`] : [];
}

/** Gets every answer, verdict and measure of a job, as far as the key, the budget and the API allow. */
export async function judgePlan(job: Job, settings: Settings, outer: RunContext): Promise<Judgements> {
  const { cases, variants, gated, measures, known } = job;
  const redactors = redactorsFor(job, settings, outer);
  const { redact } = redactors;
  const context = { ...outer, log: { ...outer.log, debug: (message: string) => outer.log.debug(redact(message)) } };
  const hasRetriever = settings.retriever !== undefined;
  const notes: string[] = [];
  refuseHugeReport(cases);

  const claude = openClaude(settings, context);
  const { session, stop, store } = claude;
  const judgeOf = (judge: Settings['judge']) => openJudge({ ...settings, judge }, measures, session);
  const judgeAll = (some: readonly Variant[], answerer: Answerer, judge: Judge) => {
    // The key policy may try the cases more than once. Only the last pass counts towards the usage.
    session.forgetUsage();
    return collect(
      job,
      { ...settings, variants: some, answerer, judge, known, redact, signal: context.signal },
      context,
    );
  };

  let answerer = job.answerer;
  async function perform(judge: Settings['judge']): Promise<Judging> {
    if (!answerer) {
      const pipelines = await runPipelines(job, settings, context, redactors);
      refuseHugeReport(cases, { variants, pipelines });
      notes.push(...pipelines.notes);
      answerer = answererFor(session, pipelines);
    }
    return judgeAll(variants, answerer, await judgeOf(judge));
  }
  const rehearse = async (some: readonly Variant[]) =>
    judgeAll(
      some,
      answererFor(session, { answer: () => undefined, retrieved: () => undefined }),
      await judgeOf(settings.judge),
    );
  async function estimate(): Promise<Judging> {
    const judge = withStandInReadings(await judgeOf(settings.judge));
    await judgeAll(variants, answerer ?? standInAnswerer(session, settings.k, hasRetriever), judge);
    return { judge, results: new Map() };
  }

  const isDryRun = settings['dry-run'];
  const { judge, results } = await (isDryRun
    ? estimate()
    : underKeyPolicy({ cases, variants, perform, rehearse }, settings, claude)
  ).finally(claude.close);

  if (stop.reason === undefined && !isDryRun && results.size > 0) store?.prune();
  if (store && claude.canSend && session.usage.requests + session.usage.cached > 0) {
    noteAsJudged(
      variants.filter((variant) => retrieves(variant, hasRetriever)),
      cases,
      settings,
    );
  }
  const isStandIn = judge.identity.kind !== settings.judge;
  return {
    judge: judge.identity,
    ...(Object.keys(judge.measures).length > 0 && { measures: judge.measures }),
    ...(isStandIn && { stand_in: true }),
    usage: session.usage,
    estimate: isDryRun ? { ...session.unsent, cached: session.usage.cached } : null,
    stopped: stop.reason === undefined ? null : redact(stop.reason),
    notes: [
      ...(isStandIn ? [`${claude.missing.what}, so the offline judge stood in for Claude.`] : []),
      ...untaken(measures, judge),
      ...notes,
    ],
    runs: variants.map((variant) => ({
      name: variant.name,
      gated: gated.has(variant.name),
      source: sourceOf(variant, hasRetriever),
      ran: results.has(variant.name),
      cases: results.get(variant.name) ?? [],
    })),
  };
}
