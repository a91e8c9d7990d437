import { baseComparisonOf } from '../gate/compare.js';
import { describeChange, slipsIn } from '../gate/worsening.js';
import { describeJudge } from '../model/judges.js';
import type { Report, Status } from '../model/report.js';
import { count, formatCost, formatScore, formatScoreLimit } from '../text/wording.js';
import { auditEstimate } from './audit.js';

const TITLES: Readonly<Record<Status, string>> = {
  passed: 'Passed',
  failed: 'Failed',
  incomplete: 'Incomplete',
  skipped: 'Skipped',
};

/** The gated variant with the lowest score: the one that the `score` output and a green headline are about. */
export function lowestGated({ variants }: Report): { name: string; score: number } | undefined {
  return variants
    .flatMap(({ name, gated, score }) => (gated && score !== null ? { name, score } : []))
    .sort((a, b) => a.score - b.score)[0];
}

/** "No worse" is a claim about significance, so what did get worse is told beside it. */
function noWorse({ checks, comparisons }: Report): string[] {
  const held = checks
    .filter(({ limit }) => limit === 'policy')
    .flatMap(({ variant }) => baseComparisonOf(comparisons, variant) ?? []);
  if (held.length === 0) return [];
  const total = (kind: 'newly_flawed' | 'newly_refused' | 'fixed') =>
    held.reduce((sum, each) => sum + each[kind].length, 0);
  const [worse, fixed] = [total('newly_flawed') + total('newly_refused'), total('fixed')];
  const losses = [
    ...(worse > fixed ? [`${count(worse, 'answer is', 'answers are')} newly flawed or refused`] : []),
    ...held.flatMap(slipsIn).map(({ measure, change }) => describeChange(measure, change)),
  ];
  const though = losses.length > 0 ? `, though ${losses.slice(0, 2).join(', and ')}` : '';
  return [`No measure is significantly worse than on the base${though}.`];
}

function whyPassed(report: Report): string {
  const gated = report.variants.filter((variant) => variant.gated);
  const { threshold } = report.limits;
  const { name = '', score = 0 } = lowestGated(report) ?? {};
  const subject = gated.length > 1 ? `The lowest of ${gated.length} gated variants, ${name},` : name;
  const sum = (of: (variant: (typeof gated)[number]) => number) =>
    gated.reduce((total, variant) => total + of(variant), 0);
  const [flawed, errors] = [sum((variant) => variant.flawed), sum((variant) => variant.errors)];
  const answers = sum((variant) => variant.cases.length) - errors;
  const vouched = sum(
    ({ cases }) => cases.filter(({ claims }) => claims.some(({ accepted }) => accepted !== undefined)).length,
  );
  return [
    ...noWorse(report),
    `${subject} scores ${formatScore(score, threshold)}, meeting the threshold of ${formatScoreLimit(threshold)}.`,
    `${flawed} of ${count(answers, 'answer')} ${flawed === 1 || answers === 1 ? 'has' : 'have'} unsupported claims${report.repeats > 1 && flawed > 0 ? ' in at least one repeat' : ''}.`,
    ...(vouched > 0 ? [`${count(vouched, 'answer rests', 'answers rest')} on an acceptance.`] : []),
    ...(errors > 0 ? [`${count(errors, 'other')} could not be judged.`] : []),
  ].join(' ');
}

/** The decision in one line, and any further reasons. A pass with cautions leads with the first of them. */
export function headline(report: Report): { title: string; why: string; more: string[] } {
  const { status, reasons, cautions = [], limits, judge, overridden } = report;
  const [why = whyPassed(report), ...more] = [auditEstimate(report) ?? [], reasons, cautions].flat();
  const remarks = [
    ...(overridden === undefined ? [] : ['overridden']),
    ...(status === 'failed' && limits['warn-only'] ? ['warn-only'] : []),
    ...(judge.kind === 'offline' && status !== 'skipped' ? ['offline judge'] : []),
  ];
  const title = `${TITLES[status]}${cautions.length > 0 ? ' with a warning' : ''}`;
  return { title: `${title}${remarks.length > 0 ? ` (${remarks.join(', ')})` : ''}`, why, more };
}

export function costLine({ usage, estimate }: Pick<Report, 'usage' | 'estimate'>): string {
  if (estimate) {
    const cost =
      estimate.cost_usd === null ? 'at an unknown cost (set "prices")' : `for about ${formatCost(estimate.cost_usd)}`;
    return `A real run would send ${count(estimate.requests, 'request')} ${cost}, and find ${estimate.cached} in the cache.`;
  }
  const spent =
    usage.requests > 0 ? `${formatCost(usage.cost_usd)} for ${count(usage.requests, 'request')}` : 'no requests';
  const saving = usage.saved_usd === null ? '' : `, saving ${formatCost(usage.saved_usd)}`;
  return usage.cached > 0 ? `${spent} (${count(usage.cached, 'reply', 'replies')} reused${saving})` : spent;
}

export const shortCommit = (commit: string): string => commit.slice(0, 7);

/** The judge, the cases and the cost, as short phrases. */
export function footerFacts(report: Report): string[] {
  const repeats = report.repeats > 1 ? ` × ${report.repeats} repeats` : '';
  const isJudged = report.variants.some(({ cases, errors }) => cases.length > errors);
  const reviewer = Object.values(report.measures ?? {})[0]?.model ?? report.judge.model;
  return [
    `${isJudged ? 'Judged by' : 'Judge:'} ${describeJudge(report.judge)}`,
    ...(reviewer === report.judge.model ? [] : [`measured by ${reviewer}`]),
    `${count(report.cases.length, 'case')}${repeats}`,
    ...(report.estimate ? [] : [costLine(report)]),
  ];
}

export const OFFLINE_CAVEAT =
  'The offline judge compares words: it flags some sound paraphrases and misses subtle contradictions.';
