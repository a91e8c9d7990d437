import type { Calibration, Disagreement } from '../gate/calibration.js';
import { describeJudge } from '../model/report.js';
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

export function renderCalibration(calibration: Calibration): string {
  if (calibration.estimate) return `${costLine(calibration)}\n`;
  const { confusion, balanced_accuracy_interval: interval, disagreements, errors, unlabelled, stopped } = calibration;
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
    columns([
      [
        'Balanced accuracy',
        `${figure(calibration.balanced_accuracy)}${interval ? ` (95% interval ${interval.map(figure).join('–')})` : ''}`,
      ],
      ['Precision', figure(calibration.precision)],
      ['Recall', figure(calibration.recall)],
      ['AUROC', figure(calibration.auroc)],
      ["Cohen's kappa", figure(calibration.kappa)],
    ]),
    [
      advice(calibration),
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
