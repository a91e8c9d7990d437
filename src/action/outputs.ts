import type { Report } from '../model/report.js';
import { lowestGated } from '../report/headline.js';

/** `action.yml` and the settings reference are made from this. */
export const OUTPUTS = {
  status: 'passed, failed, incomplete or skipped. Empty when bad settings or input kept the run from starting.',
  passed: 'true only when the status is passed. It stays false when a label overrides a failure.',
  score: "The lowest gated variant's score, from 0 to 1. Empty when nothing was scored.",
  'best-variant': 'The variant that is significantly ahead of every other one. Empty when there is none.',
  'cost-usd': 'What this run spent, in US dollars. Empty when a model has no known price.',
  'report-path': 'The path of report.json. The other reports are beside it.',
  'comment-url': "The comment's URL. Empty when none was posted.",
} as const;

export type Outputs = Partial<Record<keyof typeof OUTPUTS, string>>;

/** Without floating-point noise, so that a workflow's `score >= 0.85` agrees with the gate. */
const decimal = (value: number | null | undefined): string => value?.toFixed(9).replace(/\.?0+$/, '') ?? '';

export function toOutputs(report: Report): Outputs {
  return {
    status: report.status,
    passed: String(report.status === 'passed'),
    score: decimal(lowestGated(report)?.score),
    'best-variant': report.best_variant ?? '',
    'cost-usd': decimal(report.usage.cost_usd),
  };
}
