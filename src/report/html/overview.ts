import { baseComparisonOf } from '../../gate/compare.js';
import { METRICS, type Metric } from '../../gate/metrics.js';
import { flawedFigure } from '../../gate/trend/figures.js';
import { claimLoss, worsenedIn } from '../../gate/worsening.js';
import type { Report } from '../../model/report.js';
import type { VariantResult } from '../../model/result.js';
import { count } from '../../text/wording.js';
import type { Table } from '../blocks.js';
import { adviseOnErrors } from '../errors.js';
import type { Finding } from '../findings.js';
import { listRemarks } from '../remarks.js';
import { detailTables, variantColumns, variantOutcome } from '../tables.js';
import { describeTally } from '../tally.js';
import { changeSummary } from './changes.js';
import { html, type Markup } from './markup.js';
import { scorePlot } from './plot.js';
import { figureSeries, trendPlot, trendTable } from './trend-plot.js';

/** A golden set can have a tag for every case. */
const MOST_ROWS = 200;
/** With more columns of figures, what follows a figure goes under it. */
const MOST_INLINE = 5;

/** A cell's figure stands out from what follows it: an interval, a count or the base's figure. */
function figure(cell: string): Markup {
  const [, first = cell, rest] = /^([^ a-z]+?),? (.+)/.exec(cell) ?? [];
  const notes = rest?.replace(/^\((\d+)\)/, (_, cases) => count(Number(cases), 'case')).split(', ') ?? [];
  return html`<span>${first}</span>${notes.map((note) => html` <small>${note}</small>`)}`;
}

/** The metrics in which a variant misses its limit, or is significantly worse than the base. */
function faultyMetrics({ name }: VariantResult, report: Report): Metric[] {
  const { checks, comparisons, limits } = report;
  const comparison = baseComparisonOf(comparisons, name);
  const failed = checks.filter(({ variant, outcome }) => variant === name && outcome === 'failed');
  return [
    ...METRICS.filter(({ key, needs, limit }) =>
      failed.some((check) => check.limit === limit?.name && check.measure === (needs && key)),
    ),
    ...[...worsenedIn(comparison), ...claimLoss(comparison, limits)].map(({ measure }) => measure),
  ];
}

/** Among several variants: who leads, who cannot be told from the leader, and who is behind. */
function rankBadge(name: string, { ranking }: Report): Markup | false {
  if (!ranking || ranking.behind.length === 0) return false;
  if (name === ranking.leader) return html` <span class="rank news">leads</span>`;
  if (ranking.level.includes(name)) return html` <span class="rank news">level</span>`;
  return ranking.behind.includes(name) && html` <span class="rank">behind</span>`;
}

function variants(report: Report): Markup {
  const [first, ...columns] = variantColumns(report);
  const plot = scorePlot(report);
  const body = report.variants.map((variant, index) => {
    const outcome = variantOutcome(variant, report);
    const faulty = faultyMetrics(variant, report);
    const { kind, description } = variant.source;
    const cells = columns.map(({ title, cells: all, metric }) => {
      const cell = all[index] ?? '';
      const look = metric && faulty.includes(metric) ? ' fault' : cell === '0' || cell === '–' ? ' nil' : '';
      return html`<td class="figure${look}" data-title="${title.replace(/ \(.*/, '')}">${figure(cell)}</td>`;
    });
    return html`<tr class="${outcome.replace(' ', '-')}">
<th scope="row"><bdi>${variant.name}</bdi>${rankBadge(variant.name, report)}${kind !== 'recorded' && html` <small dir="auto">${description}</small>`}</th>
<td class="variant-outcome"><span class="badge">${outcome}</span></td><td class="plot">${plot.row(variant)}</td>${cells}</tr>`;
  });
  return html`<table class="${columns.length > MOST_INLINE ? 'variants stacked' : 'variants'}"><thead><tr><th scope="col">${first?.title ?? ''}</th><th scope="col">Gate</th>
<th scope="col" class="plot">${plot.axis}</th>${columns.map(({ title }) => html`<th scope="col">${title}</th>`)}</tr></thead>
<tbody>${body}</tbody></table>`;
}

function breakdown({ title, header, rows }: Table): Markup {
  const row = ([first = '', ...others]: string[]) =>
    html`<tr><th scope="row"><bdi>${first}</bdi></th>${others.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  return html`<div class="breakdown" role="group" aria-label="${title}" tabindex="0"><table><caption>${title}</caption>
<thead><tr>${header.map((each) => html`<th scope="col"><bdi>${each}</bdi></th>`)}</tr></thead>
<tbody>${rows.slice(0, MOST_ROWS).map(row)}</tbody></table>
${rows.length > MOST_ROWS && html`<p>… and ${count(rows.length - MOST_ROWS, 'more', 'more')} in report.json.</p>`}</div>`;
}

const checksTable = ({ checks }: Report): Table => ({
  title: 'Limits',
  header: ['Limit', 'Outcome', 'Finding'],
  rows: checks.map(({ limit, outcome, message }) => [limit, outcome, message]),
});

export function remarks(report: Report): Markup | false {
  const all = [...adviseOnErrors(report), ...describeTally(report), ...listRemarks(report)].map(
    (remark) => html`<p>${remark}</p>`,
  );
  return all.length > 0 && html`<div class="remarks">${all}</div>`;
}

/** Every table that the first screen can do without, folded. */
export function breakdowns(report: Report, first: readonly Table[]): Markup | false {
  const tables = [...first, ...detailTables(report), checksTable(report)].filter(({ rows }) => rows.length > 0);
  return tables.length > 0 && html`<details><summary>Breakdowns and limits</summary>${tables.map(breakdown)}</details>`;
}

function flawedTrend(report: Report): Markup | false {
  const plot = report.trend && trendPlot(figureSeries(flawedFigure(report), report.trend));
  return (
    plot !== undefined &&
    html`<figure class="run-trend"><figcaption><b>Flawed answers, run by run</b></figcaption>${plot}</figure>`
  );
}

/** What broke; then the variants as a table with their plot in it, what the table does not say, and the breakdowns. */
export function overview(report: Report, findings: readonly Finding[]): Markup {
  return html`${changeSummary(report, findings)}<section class="card overview" aria-label="Variants">${variants(report)}
${remarks(report)}${flawedTrend(report)}${breakdowns(report, [trendTable(report.trend)])}</section>`;
}
