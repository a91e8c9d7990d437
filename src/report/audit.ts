import { NO_VALUE } from '../gate/audit.js';
import type { Audit, Estimate, Trend } from '../model/audit.js';
import type { ReportCase } from '../model/case.js';
import type { Report } from '../model/report.js';
import { isFlawed, isScored, type ScoredResult } from '../model/result.js';
import { count, formatShare } from '../text/wording.js';
import type { Table } from './blocks.js';

const number = (amount: number): string => count(amount, '', '').trim();

/** `4–11%`, rounded as the estimate is, so that it always holds the estimate. */
const range = ({ interval: [low, high] }: Estimate): string => `${formatShare(low).slice(0, -1)}–${formatShare(high)}`;

export const rateWithRange = (estimate: Estimate): string => `${formatShare(estimate.rate)} (${range(estimate)})`;

/** What the report counts, as it follows "answers with". */
export const flawName = ({ measures }: Report): string =>
  measures?.severity ? 'a serious flaw' : 'an unsupported claim';

/** `2026-03-01`, or `2026-03-01 09:30` when that is not midnight. */
export const shortTime = (time: string): string => time.slice(0, 16).replace('T00:00', '').replace('T', ' ');

/** The sentence that an audit leads with. A run that gave no verdict leads with why, since its part may be a biased one. */
export function auditEstimate(report: Report): string | undefined {
  const { audit, status } = report;
  if (!audit?.estimate || (status !== 'passed' && status !== 'failed')) return undefined;
  const { estimate, judged, traces } = audit;
  const share = `${formatShare(estimate.rate)} of answers (${range(estimate)})`;
  return `${share} have ${flawName(report)}; ${number(judged)} of ${count(traces, 'trace')} judged.`;
}

function windowRemark({ since, until }: Audit): string[] {
  const ends = [since && `from ${shortTime(since)}`, until && `until ${shortTime(until)}`].filter(Boolean);
  return ends.length > 0 ? [`Traces ${ends.join(' ')}, UTC.`] : [];
}

function refusalRemark({ refused, judged }: Audit): string[] {
  if (refused === 0) return [];
  const are = refused === 1 ? 'is a refusal' : 'are refusals';
  return [
    `${number(refused)} of ${count(judged, 'answer')} (${formatShare(refused / judged)}) ${are}, which is no fault.`,
  ];
}

function changeRemark(trend: Trend | undefined): string[] {
  const now = trend?.points.at(-1);
  // A change for the worse is among the reasons or the cautions.
  if (!trend?.change || !now || trend.change.verdict === 'worse') return [];
  const { delta, runs, verdict } = trend.change;
  const how = verdict === 'better' ? 'significantly better than' : 'within noise of';
  const recent = runs === 1 ? 'the run before' : count(runs, 'recent run');
  return [`${formatShare(now.rate)} is ${how} the ${formatShare(Math.max(0, now.rate - delta))} of ${recent}.`];
}

function skipRemarks({ skipped, examined }: Audit): string[] {
  return skipped.map(({ reason, count: amount, fix, among }) => {
    const of =
      among === 'examined' && examined !== undefined ? `of the ${count(examined, 'trace')} examined` : 'in the export';
    return `Skipped ${number(amount)} ${of}: ${reason.replace(/\.$/, '')}.${fix ? ` ${fix}` : ''}`;
  });
}

/** What an audit's tables do not say: the window, the change, the refusals and what was skipped. */
export function auditRemarks({ audit, trend }: Report): string[] {
  if (!audit) return [];
  const overall = [...windowRemark(audit), ...changeRemark(trend), ...refusalRemark(audit)].join(' ');
  return [...(overall ? [overall] : []), ...skipRemarks(audit)];
}

/** The breakdowns that say anything, and the passages behind flawed answers. */
export function auditTables(report: Report): Table[] {
  const { breakdowns = [], passages = [] } = report.audit ?? {};
  const tables = breakdowns
    .filter(({ groups }) => groups.some(({ value }) => value !== NO_VALUE))
    .map(({ by, groups }) => ({
      title: `By ${by}`,
      header: [
        by === 'model' ? 'Model' : by === 'day' ? 'Day (UTC)' : by,
        'Answers',
        `With ${flawName(report)}`,
        'Share (95% interval)',
      ],
      rows: groups.map((group) => [group.value, number(group.answers), number(group.flawed), rateWithRange(group)]),
    }));
  const behind = {
    title: 'Passages behind flawed answers',
    header: ['Passage', 'Flawed answers', 'Text'],
    rows: passages.map(({ id, excerpt, flawed, answers }) => [id, `${number(flawed)} of ${number(answers)}`, excerpt]),
  };
  return passages.length > 0 ? [...tables, behind] : tables;
}

/** The answers that the estimate counts, the lowest score first. */
export function flawedTraces({ variants, cases }: Report): { traced: ReportCase; result: ScoredResult }[] {
  return (variants[0]?.cases ?? [])
    .flatMap((result, index) =>
      isScored(result) && isFlawed(result, 'serious') ? { traced: cases[index] as ReportCase, result } : [],
    )
    .sort((a, b) => a.result.score - b.result.score);
}

/** Whether the point at `index` is the first of another judge, or of another way of counting. */
export const judgeChangesAt = ({ points }: Trend, index: number): boolean =>
  index > 0 && points[index]?.judge !== points[index - 1]?.judge;
