import { JUDGES } from '../../model/judges.js';
import type { Report } from '../../model/report.js';
import { count, listSome } from '../../text/wording.js';
import { auditEstimate } from '../audit.js';
import type { Tone } from '../blocks.js';
import { groupErrors } from '../errors.js';
import { footerFacts, headline, verdictTone } from '../headline.js';
import { isWebAddress, shortCommit } from '../links.js';
import { listWarnings } from '../remarks.js';
import { html, type Markup } from './markup.js';

const SIGNS: Readonly<Record<Tone, string>> = {
  passed: '✓',
  cautioned: '!',
  failed: '✕',
  incomplete: '!',
  skipped: '–',
};
const REASONS_OPEN = 3;
const MOST_ERROR_CAUSES = 3;

const list = (items: readonly string[]): Markup | false =>
  items.length > 0 && html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;

export function masthead(report: Report): Markup {
  const { commit, run_url } = report.origin;
  const facts = [...footerFacts(report), ...(commit ? [`commit ${shortCommit(commit)}`] : [])].join(' · ');
  const link = isWebAddress(run_url) && html` · <a href="${run_url}">run</a>`;
  const name = report.name !== undefined && html` <bdi>${report.name}</bdi>`;
  return html`<p><b>faithgate</b>${name}</p><p>${facts}${link}</p>`;
}

function errors(report: Report): Markup[] {
  return groupErrors(report)
    .slice(0, MOST_ERROR_CAUSES)
    .map(
      ({ message, ids }) =>
        html`<details class="notice"><summary><b>${count(ids.length, 'error')}:</b> <bdi>${message.split('\n', 1).join('')}</bdi></summary>
${message.includes('\n') && html`<pre dir="auto">${message}</pre>`}<p>In ${listSome(ids)}.</p></details>`,
    );
}

/** The decision, and whatever a reviewer must not overlook. */
export function banner(report: Report): Markup {
  const { title, ...said } = headline(report);
  // An audit's estimate stands right below, so a reason goes before it.
  const isEstimate = said.why === auditEstimate(report) && said.more.length > 0;
  const [why = '', ...more] = isEstimate ? said.more : [said.why, ...said.more];
  const folded = more.slice(REASONS_OPEN);
  const warnings = listWarnings(report).map((warning) => html`<p class="notice"><b>Warning:</b> ${warning}</p>`);
  const notices = [...warnings, ...errors(report)];
  const { caveat } = JUDGES[report.judge.kind];
  const look = verdictTone(report.status, report);
  return html`<section class="banner ${look}" aria-label="Verdict">
<span class="emblem" aria-hidden="true">${SIGNS[look]}</span>
<div><h1>${title}</h1><p class="why">${why}</p>${list(more.slice(0, REASONS_OPEN))}
${folded.length > 0 && html`<details><summary>${count(folded.length, 'more reason')}</summary>${list(folded)}</details>`}
${caveat !== undefined && html`<p class="caveat">${caveat}</p>`}</div>
</section>
${notices.length > 0 && html`<div class="notices">${notices}</div>`}`;
}
