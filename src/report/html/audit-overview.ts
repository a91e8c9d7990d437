// An audit's first screen: what got worse, what users did not get, each figure's trend, and where the flaws are.
import { formatFigure } from '../../gate/trend/wording.js';
import type { Audit, AuditFigure, Trend } from '../../model/audit.js';
import type { Report } from '../../model/report.js';
import { count, formatShare } from '../../text/wording.js';
import { auditEstimate, auditTables, figureTable, flawName } from '../audit.js';
import { variantTable } from '../tables.js';
import { changeSection, worseChanges } from './audit-changes.js';
import { gapSection } from './audit-gaps.js';
import { auditGroups } from './audit-groups.js';
import { html, type Markup } from './markup.js';
import { breakdowns, remarks } from './overview.js';
import { shareRange } from './plot.js';
import { figureSeries, trendPlot, trendTable } from './trend-plot.js';

/** Only a run that gave a verdict has an estimate, since a part of the sample may be a biased one. */
function estimate(report: Report, { estimate: found, judged, traces }: Audit): Markup {
  const lead =
    found && auditEstimate(report)
      ? html`<p><strong>${formatShare(found.rate)}</strong> <small>(${shareRange(found.interval)})</small></p>
<h2>of answers have ${flawName(report)}</h2>`
      : html`<h2>No estimate</h2>`;
  return html`<div class="estimate">${lead}<p class="aside">${judged.toLocaleString('en')} of ${count(traces, 'trace')} judged</p></div>`;
}

/** A figure, with its plot once there are earlier runs. */
function figureTile(row: AuditFigure, trend: Trend | undefined): Markup {
  const series = trend && figureSeries(row, trend);
  const isBetter = series?.change?.verdict === 'better';
  return html`<figure><figcaption>${row.title} <b>${formatFigure(row.figure, row.value)}</b>${isBetter && html` <span class="badge good">better</span>`}</figcaption>
${(series && trendPlot(series)) ?? false}</figure>`;
}

export function auditOverview(report: Report, audit: Audit): Markup {
  const { trend } = report;
  const shownAbove = worseChanges(trend).map(({ figure }) => figure);
  const tiles = (audit.figures ?? []).flatMap((row) => (shownAbove.includes(row.figure) ? [] : figureTile(row, trend)));
  const tables = [figureTable(report), trendTable(trend), ...auditTables(report), variantTable(report)];
  return html`${changeSection(audit, trend)}${gapSection(audit)}
<section class="card overview" aria-label="Audit"><div class="summary">${estimate(report, audit)}<div class="figures">${tiles}</div></div>
${auditGroups(audit)}${remarks(report)}${breakdowns(report, tables)}</section>`;
}
