import { isPrompt, sourceOf, type Variant } from '../answers/variant.js';
import type { ModelUse } from '../claude/end-of-life.js';
import type { Case } from '../model/case.js';
import { describeJudge, JUDGES } from '../model/judges.js';
import { type Notice, notes, notice } from '../model/notice.js';
import type { Report } from '../model/report.js';
import type { VariantRun } from '../model/result.js';
import { capitalised } from '../text/wording.js';
import type { Arrival } from './answer.js';
import type { Job } from './job.js';
import { judgeWithOrWithoutKey } from './missing-key.js';
import { sizeGuard } from './report-size.js';
import type { ResultsByVariant, Stages } from './stages.js';

export interface Workload {
  cases: readonly Case[];
  variants: readonly Variant[];
  gated: ReadonlySet<string>;
  /** Answers that exist already, in place of asking the variants. */
  stored?: Arrival[];
}

/** The variants' results, and how they were judged. */
export type JudgedRuns = Pick<Report, 'judge' | 'measures' | 'stand_in' | 'notices' | 'repeats' | 'k'> & {
  runs: VariantRun[];
  /** In a dry run: the results as far as the cache has them, for pricing what would follow. */
  foreseen?: ResultsByVariant;
};

const standInNotice = (what: string, untaken: string): Notice =>
  notice('caution', 'stand-in', `${what}${untaken ? `, and could not measure ${untaken}` : ''}.`);

function modelsInUse({ judge, measures, claude }: Job, variants: readonly Variant[]): ModelUse[] {
  const answering = variants
    .filter(isPrompt)
    .map(({ model }) => ({ model, setting: model === claude['answer-model'] ? 'answer-model' : 'model' }));
  if (!JUDGES[judge.kind].usesClaude) return answering;
  const hasOwnReviewer = measures.length > 0 && claude['review-model'] !== undefined;
  const reviewing = hasOwnReviewer ? [{ model: judge.reviewModel, setting: 'review-model' }] : [];
  return [{ model: judge.model, setting: 'judge-model' }, ...reviewing, ...answering];
}

/** Gets every answer, verdict and measure, as far as the key, the budget and the API allow. */
export async function runVariants({ cases, variants, gated, stored }: Workload, stages: Stages): Promise<JudgedRuns> {
  const { job, claude } = stages;
  const withinSize = sizeGuard(cases);
  const repeats = Array.from({ length: job.repeats }, (_, repeat) => repeat);
  const ask = () => stored ?? stages.ask(cases, variants, repeats).map(withinSize);

  const endOfLife = claude.endOfLife(modelsInUse(job, variants));
  const isEstimate = job.claude['dry-run'];
  const foreseen = isEstimate ? await stages.judgeAnswers(ask()) : undefined;
  const isIdle = isEstimate || cases.length === 0;
  const results = isIdle ? undefined : await judgeWithOrWithoutKey(stages, variants, ask);

  const { identity, measures } = await stages.judge;
  const isStandIn = identity.kind !== job.judge.kind;
  const judge = describeJudge(identity);
  const untaken = job.measures.filter((name) => !measures[name]).join(' or ');
  return {
    judge: identity,
    ...(foreseen && { foreseen }),
    ...(Object.keys(measures).length > 0 && { measures }),
    ...(isStandIn && { stand_in: true }),
    repeats: job.repeats,
    k: job.k,
    notices: [
      ...(isStandIn ? [standInNotice(`${claude.missing.what}, so ${judge} stood in for Claude`, untaken)] : []),
      ...notes('end-of-life', await endOfLife),
      ...(untaken && !isStandIn
        ? [notice('remark', 'unmeasured', `${capitalised(judge)} cannot measure ${untaken}: only Claude can.`)]
        : []),
      ...notes('pipeline', await stages.pipelineWarnings()),
    ],
    runs: variants.map((variant) => ({
      name: variant.name,
      gated: gated.has(variant.name),
      source: sourceOf(variant, job.retriever !== undefined),
      ran: results ? results.has(variant.name) : !isEstimate,
      cases: results?.get(variant.name) ?? [],
    })),
  };
}
