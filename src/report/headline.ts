import { baseComparisonOf } from '../gate/compare.js';
import { describeChange, slipsIn } from '../gate/worsening.js';
import { describeJudge, JUDGES } from '../model/judges.js';
import type { Report, Status } from '../model/report.js';
import { count, formatCost, formatScore, formatScoreLimit } from '../text/wording.js';
import { auditEstimate, leadsWithChange } from './audit.js';
import type { Tone } from './blocks.js';
import { countState, isComparedByCase } from './tally.js';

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

/** A pass that is known to be worse, or to be easier to get, never wears a green tick. */
export const verdictTone = (status: Status, { cautions }: Report): Tone =>
  status === 'passed' && cautions?.length ? 'cautioned' : status;

/** What a passing run did to the cases, and any figure that fell a long way without being significant. */
function describeChanges(report: Report): string[] {
  const compared = report.variants.flatMap(
    ({ name, gated }) => (gated && baseComparisonOf(report.comparisons, name)) || [],
  );
  if (compared.length === 0) return [];
  const [broken, fixed] = [countState(report, 'broken'), countState(report, 'fixed')];
  const isByCase = compared.every(({ variant }) => isComparedByCase(variant, report));
  const intact = isByCase ? 'Nothing broke' : 'No sum is significantly worse than on the base';
  const broke = broken > 0 ? `${count(broken, 'case')} broke` : intact;
  const slips = compared.flatMap(slipsIn).map(({ measure, change }) => describeChange(measure, change));
  const though = slips.length > 0 ? `, though ${slips.slice(0, 2).join(', and ')}` : '';
  return [`${broke}${fixed > 0 ? `, and ${count(fixed, 'case is', 'cases are')} fixed` : ''}${though}.`];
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
  const changes = describeChanges(report);
  const unsupported = `${flawed} of ${count(answers, 'answer')} ${flawed === 1 || answers === 1 ? 'has' : 'have'} unsupported claims${report.repeats > 1 && flawed > 0 ? ' in at least one repeat' : ''}.`;
  return [
    ...changes,
    `${subject} scores ${formatScore(score, threshold)}, meeting the threshold of ${formatScoreLimit(threshold)}.`,
    ...(changes.length > 0 ? [] : [unsupported]),
    ...(vouched > 0 ? [`${count(vouched, 'answer rests', 'answers rest')} on an acceptance.`] : []),
    ...(errors > 0 ? [`${count(errors, 'other')} could not be judged.`] : []),
  ].join(' ');
}

/** The decision in one line, and any further reasons. A pass with cautions leads with the first of them. */
export function headline(report: Report): { title: string; why: string; more: string[] } {
  const { status, reasons, cautions = [], limits, judge, overridden } = report;
  const estimate = auditEstimate(report) ?? [];
  const ordered =
    status === 'failed' || leadsWithChange(report) ? [reasons, cautions, estimate] : [estimate, reasons, cautions];
  const [why = whyPassed(report), ...more] = ordered.flat();
  const { label } = JUDGES[judge.kind];
  const remarks = [
    ...(overridden === undefined ? [] : ['overridden']),
    ...(status === 'failed' && limits['warn-only'] ? ['warn-only'] : []),
    ...(label !== undefined && status !== 'skipped' ? [label] : []),
  ];
  const title = `${TITLES[status]}${cautions.length > 0 ? ' with a warning' : ''}`;
  return { title: `${title}${remarks.length > 0 ? ` (${remarks.join(', ')})` : ''}`, why, more };
}

export function costLine({ usage, estimate }: Pick<Report, 'usage' | 'estimate'>): string {
  if (estimate) {
    const cost =
      estimate.cost_usd === null ? 'at an unknown cost (set "prices")' : `for about ${formatCost(estimate.cost_usd)}`;
    const calls = estimate.answers ? ` It would ask your system for up to ${count(estimate.answers, 'answer')}.` : '';
    return `A real run would send ${count(estimate.requests, 'request')} ${cost}, and find ${estimate.cached} in the cache.${calls}`;
  }
  const spent =
    usage.requests > 0 ? `${formatCost(usage.cost_usd)} for ${count(usage.requests, 'request')}` : 'no requests';
  const saving = usage.saved_usd === null ? '' : `, saving ${formatCost(usage.saved_usd)}`;
  return usage.cached > 0 ? `${spent} (${count(usage.cached, 'reply', 'replies')} reused${saving})` : spent;
}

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
