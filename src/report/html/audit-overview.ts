// An audit's first screen: the estimate and its trend, and then where the flaws are.
import { CITING, MARK_METRICS, SCORE } from '../../gate/metrics.js';
import type { Audit } from '../../model/audit.js';
import type { Report } from '../../model/report.js';
import { count, formatShare } from '../../text/wording.js';
import { auditEstimate, auditTables, flawName } from '../audit.js';
import { variantTable } from '../tables.js';
import { auditGroups } from './audit-groups.js';
import { html, type Markup } from './markup.js';
import { breakdowns, remarks } from './overview.js';
import { shareRange } from './plot.js';
import { trendFigure } from './trend-plot.js';

/** Only a run that gave a verdict has an estimate, since a part of the sample may be a biased one. */
function estimate(report: Report, { estimate: found, judged, traces }: Audit): Markup {
  const [variant] = report.variants;
  const figures = [SCORE, ...Object.values(MARK_METRICS), CITING].flatMap(({ title, format, overall }) => {
    const figure = variant && overall?.(variant);
    return typeof figure === 'number' ? `${title} ${format(figure)}` : [];
  });
  const lead =
    found && auditEstimate(report)
      ? html`<p><strong>${formatShare(found.rate)}</strong> <small>(${shareRange(found.interval)})</small></p>
<h2>of answers have ${flawName(report)}</h2>`
      : html`<h2>No estimate</h2>`;
  return html`<div class="estimate">${lead}<p class="aside">${judged.toLocaleString('en')} of ${count(traces, 'trace')} judged</p>
<p class="aside">${figures.join(' · ')}</p></div>`;
}

export function auditOverview(report: Report, audit: Audit): Markup {
  const trend = trendFigure(report.trend);
  return html`<section class="card overview" aria-label="Audit"><div class="summary">${estimate(report, audit)}${trend?.plot ?? false}</div>
${auditGroups(audit)}
${remarks(report)}${breakdowns(report, [...(trend ? [trend.table] : []), ...auditTables(report), variantTable(report)])}</section>`;
}
