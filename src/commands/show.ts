// The first few cases as the judge would get them. Users' own systems are called, and Claude is not.
import { isPrompt } from '../answers/variant.js';
import { type Case, RECORDED } from '../model/case.js';
import { evidenceOf } from '../model/evidence.js';
import type { CasePreview } from '../report/previews.js';
import type { Answered } from '../run/answer.js';
import type { RunContext } from '../run/context.js';
import { UserPipelines } from '../run/pipelines.js';
import { withStages } from '../run/stages.js';
import type { Settings } from '../settings/resolve.js';
import { readTraces } from './audit.js';
import type { AuditSource } from './audit-source.js';
import { auditSettings, windowOf } from './job/audit-settings.js';
import { withCaseSettings } from './job/case-settings.js';
import type { GoldenSet } from './job/golden-set.js';
import { jobOf } from './job/job.js';

function preview(goldenCase: Case, variant: string, answered: Answered): CasePreview {
  return answered.ok
    ? { goldenCase, variant, answer: answered.answer, passages: evidenceOf(goldenCase, answered.retrieved) }
    : { goldenCase, variant, error: answered.error };
}

/** One preview for each of the first `amount` cases and each variant. A prompt's has no answer, which would cost money. */
export async function previewGoldenSet(
  { variants, cases: all }: GoldenSet,
  amount: number,
  settings: Settings,
  context: RunContext,
): Promise<CasePreview[]> {
  const cases = withCaseSettings(all, settings).slice(0, amount);
  const job = jobOf({ ...settings, 'dry-run': false }, { variants, measures: [] }, context);
  const [prompts, others] = [variants.filter(isPrompt), variants.filter((variant) => !isPrompt(variant))];
  const answered = await withStages(job, context, async (stages) => {
    const answers = (await Promise.all(stages.ask(cases, others, [0]))).flat();
    for (const warning of await stages.pipelineWarnings()) context.log.warn(warning);
    return answers.map(({ goldenCase, variant, answered }) => preview(goldenCase, variant, answered));
  });

  const retriever = new UserPipelines(job, context);
  const retrievals = prompts.length > 0 ? await Promise.all(retriever.retrieve(cases) ?? []) : [];
  for (const warning of await retriever.warnings()) context.log.warn(warning);
  const variant = prompts.map(({ name }) => name).join(', ');
  const unanswered = (prompts.length > 0 ? cases : []).map((goldenCase, at): CasePreview => {
    const retrieval = retrievals[at];
    if (retrieval?.ok === false) return { goldenCase, variant, error: retrieval.error };
    return { goldenCase, variant, passages: evidenceOf(goldenCase, retrieval?.passages) };
  });
  return [...answered, ...unanswered]
    .map((each) => ('error' in each ? { ...each, error: job.redact(each.error) } : each))
    .sort((a, b) => cases.indexOf(a.goldenCase) - cases.indexOf(b.goldenCase));
}

/** The first `amount` traces of the sample that an audit would judge. */
export async function previewAudit(
  given: Settings,
  amount: number,
  context: RunContext,
): Promise<{ previews: CasePreview[]; source: AuditSource }> {
  const settings = auditSettings(given, context.log);
  const source = await readTraces({ ...settings, sample: amount }, windowOf(settings, Date.now()), context);
  const previews = source.cases.map((each) =>
    each.error === undefined
      ? preview(each, RECORDED, { ok: true, answer: each.answers.get(RECORDED) ?? '', ms: null })
      : { goldenCase: each, variant: RECORDED, error: each.error },
  );
  return { previews, source };
}
