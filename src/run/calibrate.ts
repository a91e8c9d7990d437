import type { Variant } from '../answers/variant.js';
import { isMostlyFlawed, isScored } from '../gate/case-score.js';
import { type Agreement, agreement } from '../gate/statistics/agreement.js';
import { mean } from '../gate/statistics/mean.js';
import { type GoldenCase, type Label, RECORDED } from '../golden/case.js';
import { lacking } from '../golden/lacking.js';
import { isSupported } from '../judge/judgement.js';
import { InputError } from '../messages/input-error.js';
import { listSome } from '../messages/wording.js';
import type { Settings } from '../settings/resolve.js';
import type { RunContext } from './context.js';
import { measure } from './measure.js';
import { selectCases, unpricedModels } from './plan.js';
import type { Report } from './report-schema.js';

export interface Disagreement {
  id: string;
  file: string;
  line: number;
  label: Label;
  score: number;
  answer: string;
  unsupported_claims: string[];
}

export interface Calibration extends Agreement, Pick<Report, 'judge' | 'usage' | 'estimate' | 'stopped'> {
  /** Labelled cases with a verdict; every figure is about these. */
  cases: number;
  unlabelled: number;
  errors: { id: string; error: string }[];
  /** The judge's surest false alarms first, then its misses. */
  disagreements: Disagreement[];
}

/** A label is about one answer: the case's only one, or else that of the one variant named in `variants`. */
function labelledAnswer(each: GoldenCase, { variants: [only, ...more] }: Settings): string | undefined {
  const name = only && 'reference' in only && more.length === 0 ? only.reference : RECORDED;
  return each.answers.get(name) ?? (each.answers.size === 1 ? [...each.answers.values()][0] : undefined);
}

function problemsOf(each: GoldenCase, settings: Settings): string[] {
  if (!each.passages) return [lacking(each, 'passages')];
  if (each.answers.size === 0) return [lacking(each, 'answer')];
  if (labelledAnswer(each, settings) !== undefined) return [];
  const names = listSome([...each.answers.keys()]);
  return [
    `${each.file}:${each.line}: the case has one label and several answers (${names}). Name the labelled one with "variants".`,
  ];
}

/** Judges the cases that carry a label, and measures how far the judge agrees. */
export async function calibrate(settings: Settings, context: RunContext): Promise<Calibration> {
  const selected = await selectCases(settings, context.workspace);
  const labelled = selected.cases.filter(({ label }) => label);
  const problems = [
    ...selected.problems,
    ...labelled.flatMap((each) => problemsOf(each, settings)),
    ...unpricedModels([], settings),
  ];
  if (problems.length === 0 && labelled.length === 0) {
    problems.push(
      `${listSome(selected.files)}: no case has a label. Add "label: faithful" or "label: unfaithful" to the answers that you have checked.`,
    );
  }
  if (problems.length > 0) throw new InputError(problems);

  const cases = labelled.map((each) => ({
    ...each,
    answers: new Map([[RECORDED, labelledAnswer(each, settings) ?? '']]),
  }));
  const variants: Variant[] = [{ kind: 'recorded', name: RECORDED }];
  // There is nothing to measure in a skipped run.
  const policy = settings['on-missing-key'] === 'offline' ? 'offline' : 'fail';
  const { judge, usage, estimate, stopped, runs } = await measure(
    { cases, variants, gated: new Set() },
    { ...settings, 'on-missing-key': policy },
    context,
  );
  const results = runs[0]?.cases ?? [];

  const judged = results.flatMap((result, index) => {
    const { id, file, line, label = 'faithful' } = cases[index] as GoldenCase;
    if (!isScored(result)) return [];
    // A refusal scores 0 at the gate, but it makes nothing up, which is what a label is about.
    const score = mean(result.samples.map((sample) => (sample.refused ? 1 : sample.score)));
    const unsupported_claims = result.claims.filter((claim) => !isSupported(claim)).map(({ claim }) => claim);
    const shown = { id, file, line, label, score, answer: result.answer, unsupported_claims };
    return { unfaithful: label === 'unfaithful', flagged: isMostlyFlawed(result), score, shown };
  });
  return {
    cases: judged.length,
    ...agreement(judged),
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
