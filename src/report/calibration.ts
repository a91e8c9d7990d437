import type { Calibration, Disagreement } from '../gate/calibration.js';
import type { Agreement } from '../gate/statistics/agreement.js';
import { describeJudge, JUDGES } from '../model/judges.js';
import { logSafe } from '../text/log.js';
import { count, excerpt, formatScore } from '../text/wording.js';
import { costLine } from './headline.js';
import { columns } from './terminal.js';

const MOST_OF_A_KIND = 5;
const MOST_ERRORS = 3;

const figure = (value: number | null): string => (value === null ? 'undefined' : value.toFixed(3));

function examples(title: string, all: readonly Disagreement[]): string[] {
  if (all.length === 0) return [];
  const shown = all
    .slice(0, MOST_OF_A_KIND)
    .flatMap(({ id, file, line, score, answer, unsupported_claims: [claim] }) => [
      `  ${file}:${line} · ${excerpt(id, 80)} · ${formatScore(score)}`,
      `    ${claim === undefined ? 'Answer' : 'Flagged'}: ${excerpt(claim ?? answer, 200)}`,
    ]);
  return [`${title} (${Math.min(MOST_OF_A_KIND, all.length)} of ${all.length}; --json lists all)`, ...shown];
}

function advice({ suggested_min_case_score: score, suggested_balanced_accuracy: accuracy }: Calibration): string {
  if (!score)
    return 'No min-case-score can be suggested. It takes both faithful and unfaithful labels, and scores that tell them apart.';
  return `Suggested min-case-score: ${score} (balanced accuracy ${figure(accuracy)} on these same cases).`;
}

const FIGURES: Readonly<Record<string, (of: Agreement) => string>> = {
  'Balanced accuracy': ({ balanced_accuracy: value, balanced_accuracy_interval: interval }) =>
    `${figure(value)}${interval ? ` (95% interval ${interval.map(figure).join('–')})` : ''}`,
  Precision: ({ precision }) => figure(precision),
  Recall: ({ recall }) => figure(recall),
  'False alarms': ({ confusion: { false_positive: wrong, true_negative: right } }) =>
    figure(wrong + right > 0 ? wrong / (wrong + right) : null),
  AUROC: ({ auroc }) => figure(auroc),
  "Cohen's kappa": ({ kappa }) => figure(kappa),
};

function figures(calibration: Calibration): string[] {
  const readings = calibration.serious ? [calibration, calibration.serious] : [calibration];
  return columns([
    ...(calibration.serious ? [['', 'Any flaw (strict)', 'Serious flaws']] : []),
    ...Object.entries(FIGURES).map(([name, of]) => [name, ...readings.map(of)]),
  ]);
}

export function renderCalibration(calibration: Calibration): string {
  if (calibration.estimate) return `${costLine(calibration)}\n`;
  const { confusion, disagreements, errors, unlabelled, stopped } = calibration;
  const sections = [
    examples(
      'Labelled faithful, but flagged',
      disagreements.filter(({ label }) => label === 'faithful'),
    ),
    examples(
      'Labelled unfaithful, but not flagged',
      disagreements.filter(({ label }) => label === 'unfaithful'),
    ),
    columns([
      ['', 'Flagged', 'Not flagged'],
      ['Labelled unfaithful', String(confusion.true_positive), String(confusion.false_negative)],
      ['Labelled faithful', String(confusion.false_positive), String(confusion.true_negative)],
    ]),
    figures(calibration),
    [
      advice(calibration),
      ...(calibration.serious || !JUDGES[calibration.judge.kind].usesClaude
        ? []
        : ['Add --measures severity for the figures with only serious flaws flagged.']),
      `Judged by ${describeJudge(calibration.judge)} · ${count(calibration.cases, 'labelled case')} · ${costLine(calibration)}`,
      ...(unlabelled > 0 ? [`Left out: ${count(unlabelled, 'case')} without a label.`] : []),
      ...(errors.length > 0 ? [`Left out: ${count(errors.length, 'case')} without a verdict.`] : []),
      ...(stopped ? [stopped] : errors.slice(0, MOST_ERRORS).map(({ id, error }) => `  ${id}: ${error}`)),
    ],
  ];
  return logSafe(
    `${sections
      .filter((lines) => lines.length > 0)
      .map((lines) => lines.join('\n'))
      .join('\n\n')}\n`,
  );
}
