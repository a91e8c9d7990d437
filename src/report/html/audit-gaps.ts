// What an audit's users asked and did not get, by topic. Each topic opens its answers.
import type { Audit, AuditGap } from '../../model/audit.js';
import { count, excerpt, formatShare } from '../../text/wording.js';
import { GAP_CAUSE_TEXT, gapTally } from '../audit-gaps.js';
import { gapKind, linkTo } from './address.js';
import { html, type Markup } from './markup.js';
import { percent, shareRange } from './plot.js';

const MOST_UNFOLDED = 6;
const MOST_EXAMPLES = 2;

function gapItem(gap: AuditGap, place: number, largest: number): Markup {
  const { title, cause, share, interval, examples } = gap;
  const show = gapKind(place);
  // A topic of one question may be titled by it.
  const questions = [...new Map(examples.map(({ id, query }) => [excerpt(query, 120), id]))]
    .filter(([query]) => query !== title)
    .slice(0, MOST_EXAMPLES)
    .map(([query, id]) => html`<li><a href="${linkTo({ show, case: id })}" dir="auto">${query}</a></li>`);
  return html`<li><p><b>${formatShare(share)}</b> <small>(${shareRange(interval)})</small>
<svg aria-hidden="true"><rect width="${percent(share / largest)}" height="100%" rx="2"/></svg></p>
<div><h3><a href="${linkTo({ show })}" dir="auto">${title}</a> <small>${gapTally(gap)}</small></h3>
${cause !== null && html`<p>${GAP_CAUSE_TEXT[cause]}</p>`}</div>${questions.length > 0 && html`<ul>${questions}</ul>`}</li>`;
}

export function gapSection({ gaps = [] }: Audit): Markup | false {
  if (gaps.length === 0) return false;
  const largest = Math.max(...gaps.map(({ share }) => share));
  const items = gaps.map((gap, place) => gapItem(gap, place, largest));
  const folded = items.slice(MOST_UNFOLDED);
  return html`<section class="card lead"><h2>What users asked and did not get <small>as a share of all answers</small></h2>
<ol class="gaps">${items.slice(0, MOST_UNFOLDED)}</ol>
${folded.length > 0 && html`<details><summary>${count(folded.length, 'more topic')}</summary><ol class="gaps">${folded}</ol></details>`}
<p class="aside">To guard an answer from now on, open it and press “Make it a case”. You get the <code>promote</code> command for those you marked.</p></section>`;
}
