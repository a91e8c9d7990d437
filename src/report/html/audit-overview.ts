// An audit's first screen: the estimate and its trend, and then where the flaws are.
import { NO_VALUE } from '../../gate/audit.js';
import { CITATIONS, RELEVANCE, SCORE } from '../../gate/metrics.js';
import type { Audit } from '../../model/audit.js';
import type { Report } from '../../model/report.js';
import { count, excerpt, formatShare } from '../../text/wording.js';
import { auditEstimate, auditTables, flawName } from '../audit.js';
import { variantTable } from '../tables.js';
import { groupTag, linkTo } from './address.js';
import { html, type Markup } from './markup.js';
import { breakdowns, remarks } from './overview.js';
import { axisEnd, percent, shareRange } from './plot.js';
import { trendOf } from './trend-plot.js';

const MOST_GROUPS = 7;
const MOST_PASSAGES = 3;

type Breakdown = Audit['breakdowns'][number];

/** Only a run that gave a verdict has an estimate, since a part of the sample may be a biased one. */
function estimate(report: Report, { estimate: found, judged, traces }: Audit): Markup {
  const [variant] = report.variants;
  const figures = [SCORE, RELEVANCE, CITATIONS].flatMap(({ title, format, overall }) => {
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

/** Days come oldest first, and every other breakdown worst first. */
const leading = ({ by, groups }: Breakdown) =>
  by === 'day' ? groups.slice(-MOST_GROUPS) : groups.slice(0, MOST_GROUPS);

function groupPlot(each: Breakdown, end: number, overall: number): Markup {
  const x = (share: number) => percent(share / end);
  const rows = leading(each).map(({ value, rate, interval, answers }) => {
    const name = html`<bdi>${excerpt(value, 60)}</bdi>`;
    return html`<tr class="${interval[0] > overall ? 'failed' : ''}">
<th scope="row" title="${excerpt(value, 200)}">${value === NO_VALUE ? name : html`<a href="${linkTo({ tag: groupTag(each.by, value) })}">${name}</a>`}</th>
<td class="plot"><svg aria-hidden="true"><line class="threshold" x1="${x(overall)}" x2="${x(overall)}" y2="100%"/>
<line class="interval" x1="${x(interval[0])}" x2="${x(interval[1])}" y1="50%" y2="50%"/><circle cx="${x(rate)}" cy="50%" r="4.5"/></svg></td>
<td>${formatShare(rate)} <small>(${shareRange(interval)}) of ${answers.toLocaleString('en')}</small></td></tr>`;
  });
  const more = each.groups.length - rows.length;
  return html`<table class="groups"><caption>By <bdi>${each.by}</bdi>${more > 0 && html` <small>${more} more under “Breakdowns and limits”</small>`}</caption><tbody>${rows}</tbody></table>`;
}

/** A passage's id may be only its place in a list, so the link searches for its first words. */
function passageList({ passages }: Audit): Markup | false {
  const items = passages.slice(0, MOST_PASSAGES).map(({ id, excerpt: text, flawed, answers }) => {
    const opening = text
      .replace(/…$/, '')
      .slice(0, 80)
      .split(/["“”„]/)
      .filter((part) => part.trim() !== '');
    const link = linkTo({ show: 'flawed', search: opening.map((part) => `"${part}"`).join(' ') });
    return html`<li><a href="${link}"><bdi>${excerpt(id, 60)}</bdi></a> <small>${flawed} of ${count(answers, 'answer')} flawed</small><p dir="auto">${text}</p></li>`;
  });
  return items.length > 0 && html`<div class="suspects"><h3>Passages behind flawed answers</h3><ol>${items}</ol></div>`;
}

export function auditOverview(report: Report, audit: Audit): Markup {
  const trend = trendOf(report.trend);
  const telling = audit.breakdowns.filter(({ groups }) => groups.length > 1);
  const end = axisEnd(Math.max(0, ...telling.flatMap(leading).map(({ interval }) => interval[1])));
  const plots = telling.map((each) => groupPlot(each, end, audit.estimate?.rate ?? 0));
  const passages = passageList(audit);
  return html`<section class="card overview" aria-label="Audit"><div class="summary">${estimate(report, audit)}${trend?.plot ?? false}</div>
${(plots.length > 0 || passages !== false) && html`<div class="where">${plots}${passages}</div>`}
${remarks(report)}${breakdowns(report, [...(trend ? [trend.table] : []), ...auditTables(report), variantTable(report)])}</section>`;
}
