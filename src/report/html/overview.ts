import type { Report } from '../../model/report.js';
import { count } from '../../text/wording.js';
import { remarksOf } from '../remarks.js';
import { detailTables, standingOf, type Table, variantTable } from '../tables.js';
import { html, type Markup } from './markup.js';
import { plotOf } from './plot.js';

/** A golden set can have a tag for every case. */
const MOST_ROWS = 200;

/** A cell's figure stands out from the interval or count that follows it. */
function figure(cell: string): Markup {
  const at = cell.indexOf(' (');
  return at < 0 ? html`${cell}` : html`${cell.slice(0, at)} <small>${cell.slice(at + 1)}</small>`;
}

function variants(report: Report): Markup {
  const { header, rows } = variantTable(report);
  const [first = '', ...titles] = header;
  const plot = plotOf(report);
  const body = report.variants.map((variant, index) => {
    const standing = standingOf(variant, report);
    const cells = titles.map(
      (title, at) => html`<td data-title="${title}">${figure(rows[index]?.[at + 1] ?? '')}</td>`,
    );
    return html`<tr class="${standing.replace(' ', '-')}">
<th scope="row"><bdi>${variant.name}</bdi> <small dir="auto">${variant.source.description}</small></th>
<td class="standing"><span class="badge">${standing}</span></td><td class="plot">${plot.row(variant)}</td>${cells}</tr>`;
  });
  return html`<table class="variants"><thead><tr><th scope="col">${first}</th><th scope="col">Gate</th>
<th scope="col" class="plot">${plot.axis}</th>${titles.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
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

/** The variants as a table with their plot in it, what the table does not say, and the breakdowns. */
export function overview(report: Report): Markup {
  const tables = [...detailTables(report), checksTable(report)].filter(({ rows }) => rows.length > 0);
  const remarks = remarksOf(report).map((remark) => html`<p>${remark}</p>`);
  return html`<section class="card overview" aria-label="Variants">${variants(report)}
${remarks.length > 0 && html`<div class="remarks">${remarks}</div>`}
${tables.length > 0 && html`<details><summary>Breakdowns and limits</summary>${tables.map(breakdown)}</details>`}</section>`;
}
