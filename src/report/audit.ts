import { describeExplanation, describeGoodRuns, describeTrendChange, formatFigure } from '../gate/trend/wording.js';
import type { Audit, Estimate, TrendChange } from '../model/audit.js';
import type { ReportCase } from '../model/case.js';
import { hasNotice } from '../model/notice.js';
import type { Report } from '../model/report.js';
import { isFlawed, isScored, type ScoredResult } from '../model/result.js';
import { count, formatShare } from '../text/wording.js';
import type { Table } from './blocks.js';

const number = (amount: number): string => count(amount, '', '').trim();

/** `4–11%`, rounded as the estimate is, so that it always holds the estimate. */
const range = ({ interval: [low, high] }: Pick<Estimate, 'interval'>): string =>
  `${formatShare(low).slice(0, -1)}–${formatShare(high)}`;

export const rateWithRange = (estimate: Pick<Estimate, 'rate' | 'interval'>): string =>
  `${formatShare(estimate.rate)} (${range(estimate)})`;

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

/** Each figure that got worse, causes first: a sentence on what and since when, and one for each group that explains it. */
export function changesForTheWorse(report: Report): { change: TrendChange; sentence: string; explanation: string[] }[] {
  return (report.trend?.changes ?? [])
    .filter(({ verdict }) => verdict === 'worse')
    .map((change) => ({
      change,
      sentence: describeTrendChange(change, report),
      explanation: (change.groups ?? []).map((group) => describeExplanation(group, change.figure)),
    }));
}

/** Whether something has gone wrong that the share of flawed answers does not show, and that must be said before it. */
export const leadsWithChange = (report: Report): boolean =>
  changesForTheWorse(report).length > 0 || hasNotice(report, 'outage');

/** The changes themselves are among the reasons or the cautions. */
export function explanationRemarks(report: Report): string[] {
  return changesForTheWorse(report).flatMap(({ change, explanation }) => {
    const title = report.audit?.figures?.find(({ figure }) => figure === change.figure)?.title;
    return explanation.length > 0 ? `${title}: ${explanation.join(' ')}` : [];
  });
}

function comparisonRemark({ trend }: Report): string[] {
  const flawed = trend?.changes?.find(({ figure }) => figure === 'flawed');
  const isWorse = trend?.changes?.some(({ verdict }) => verdict === 'worse');
  return flawed && !isWorse ? [`No figure is significantly worse than in ${describeGoodRuns(flawed)}.`] : [];
}

function skipRemarks({ skipped, examined }: Audit): string[] {
  return skipped.map(({ reason, count: amount, fix, among }) => {
    const of =
      among === 'examined' && examined !== undefined ? `of the ${count(examined, 'trace')} examined` : 'in the export';
    return `Skipped ${number(amount)} ${of}: ${reason.replace(/\.$/, '')}.${fix ? ` ${fix}` : ''}`;
  });
}

/** What an audit's tables do not say: the window, the comparison and what was skipped. */
export function auditRemarks(report: Report): string[] {
  const { audit } = report;
  if (!audit) return [];
  const overall = [...windowRemark(audit), ...comparisonRemark(report)].join(' ');
  return [...(overall ? [overall] : []), ...skipRemarks(audit)];
}

/** Every figure of the audit, beside that of the good runs where there are any. */
export function figureTable({ audit, trend }: Report): Table {
  const changes = trend?.changes ?? [];
  const rows = (audit?.figures ?? []).map(({ figure, title, value, of, interval }) => {
    const ends = interval.map((end) => formatFigure(figure, end));
    const now = [title, `${formatFigure(figure, value)} (${ends.join('–').replace('%', '')})`, number(of)];
    const change = changes.find((each) => each.figure === figure);
    if (!change) return changes.length > 0 ? [...now, '–', '–'] : now;
    const words = { worse: `worse since ${change.since}`, better: 'better', unclear: 'within noise' };
    return [...now, formatFigure(figure, change.before), words[change.verdict]];
  });
  const header = ['Figure', 'Now (95% interval)', 'Of', ...(changes.length > 0 ? ['Good runs', 'Change'] : [])];
  return { title: 'Figures', header, rows };
}

/** The breakdowns that say anything, and the passages behind flawed answers. */
export function auditTables(report: Report): Table[] {
  const { breakdowns = [], passages = [] } = report.audit ?? {};
  const tables = breakdowns
    .filter(({ groups }) => groups.length > 1)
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
    header: ['Flawed answers', 'Passage'],
    rows: passages.map(({ name, excerpt, flawed, answers }) => [
      `${number(flawed)} of ${number(answers)}`,
      name === undefined ? excerpt : `${name}: ${excerpt}`,
    ]),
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
