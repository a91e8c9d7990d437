import type { Variant } from '../answers/variant.js';
import type { Calibration } from '../gate/calibration.js';
import { agreement, type LabelledVerdict } from '../gate/statistics/agreement.js';
import { lacking } from '../golden/advice/lacking.js';
import { type Case, RECORDED } from '../model/case.js';
import { isSerious, isSupported } from '../model/claim.js';
import { mean } from '../model/figures.js';
import { isFlawed, isScored, type ScoredResult } from '../model/result.js';
import type { RunContext } from '../run/context.js';
import { runVariants } from '../run/run-variants.js';
import { withStages } from '../run/stages.js';
import type { Settings } from '../settings/resolve.js';
import { InputError } from '../text/input-error.js';
import { listSome } from '../text/wording.js';
import { measuresOf } from './job/gate.js';
import { selectCases } from './job/golden-set.js';
import { jobOf, modelsOf, unpricedModels } from './job/job.js';

/** A label is about one answer: the case's only one, or else that of the one variant named in `variants`. */
function labelledAnswer(each: Case, { variants: [only, ...more] }: Settings): string | undefined {
  const name = only && 'reference' in only && more.length === 0 ? only.reference : RECORDED;
  return each.answers.get(name) ?? (each.answers.size === 1 ? [...each.answers.values()][0] : undefined);
}

function problemsOf(each: Case, settings: Settings): string[] {
  if (!each.passages) return [lacking(each, 'passages')];
  if (each.answers.size === 0) return [lacking(each, 'answer')];
  if (labelledAnswer(each, settings) !== undefined) return [];
  const names = listSome([...each.answers.keys()]);
  return [
    `${each.file}:${each.line}: the case has one label and several answers (${names}). Name the labelled one with "variants".`,
  ];
}

/** The same verdict, were minor flaws no flaws. */
function seriousOnly({ unfaithful, result }: { unfaithful: boolean; result: ScoredResult }): LabelledVerdict {
  const score = 1 - result.claims.filter(isSerious).length / Math.max(1, result.claims.length);
  return { unfaithful, flagged: isFlawed(result, 'serious'), score };
}

/** Judges the cases that carry a label, and measures how far the judge agrees. */
export async function calibrate(settings: Settings, context: RunContext): Promise<Calibration> {
  const selected = await selectCases(settings, context.workspace);
  const labelled = selected.cases.filter(({ label }) => label);
  const problems = [
    ...selected.problems,
    ...labelled.flatMap((each) => problemsOf(each, settings)),
    ...unpricedModels(modelsOf(settings), settings),
  ];
  if (problems.length === 0 && labelled.length === 0) {
    problems.push(
      `${listSome(selected.files)}: no case has a label. Add "label: faithful" or "label: unfaithful" to the answers that you have checked.`,
    );
  }
  if (problems.length > 0) throw new InputError(problems);

  const cases = labelled.map((each) => ({
    ...each,
    rules: undefined,
    answers: new Map([[RECORDED, labelledAnswer(each, settings) ?? '']]),
  }));
  const variants: Variant[] = [{ kind: 'recorded', name: RECORDED }];
  const measures = measuresOf(settings, selected.cases).filter((name) => name === 'severity');
  const job = jobOf(settings, { variants, measures }, context);
  // There is nothing to measure in a skipped run.
  const withoutKey = job.withoutKey === 'skip' ? 'fail' : job.withoutKey;
  const {
    judge,
    measures: taken,
    usage,
    estimate,
    stopped,
    runs,
  } = await withStages({ ...job, withoutKey }, context, async (stages) => ({
    ...(await runVariants({ cases, variants, gated: new Set() }, stages)),
    ...stages.account(),
  }));
  const results = runs[0]?.cases ?? [];

  const judged = results.flatMap((result, index) => {
    const { id, file, line, label = 'faithful' } = cases[index] as Case;
    if (!isScored(result)) return [];
    // A refusal scores 0 at the gate, but it makes nothing up, which is what a label is about.
    const score = mean(result.samples.map((sample) => (sample.refused ? 1 : sample.score)));
    const unsupported_claims = result.claims.filter((claim) => !isSupported(claim)).map(({ claim }) => claim);
    const shown = { id, file, line, label, score, answer: result.answer, unsupported_claims };
    return { unfaithful: label === 'unfaithful', flagged: isFlawed(result, 'any'), score, shown, result };
  });
  return {
    cases: judged.length,
    ...agreement(judged),
    serious: taken?.severity ? agreement(judged.map(seriousOnly)) : null,
    unlabelled: selected.cases.length - labelled.length,
    errors: results.flatMap((result) => (isScored(result) ? [] : { id: result.id, error: result.error })),
    disagreements: judged
      .filter(({ unfaithful, flagged }) => unfaithful !== flagged)
      .map(({ shown }) => shown)
      .sort((a, b) => a.score - b.score),
    judge,
    usage,
    estimate,
    stopped,
  };
}
