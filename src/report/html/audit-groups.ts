// Where an audit's flaws are: by model, day or attribute, and by passage. Each row opens its flawed answers.
import type { Audit } from '../../model/audit.js';
import { count, excerpt, formatShare } from '../../text/wording.js';
import { groupTag, linkTo, passageKind } from './address.js';
import { html, type Markup } from './markup.js';
import { axisEnd, percent, shareRange } from './plot.js';

const MOST_UNFOLDED = 7;
/** An attribute can have a value for every trace. The list's menu of tags has them all. */
const MOST_GROUPS = 200;
const MOST_PASSAGES = 3;

type AuditBreakdown = Audit['breakdowns'][number];

/** The value of `show` for the answers that the estimate counts. */
const countedKind = ({ counts }: Audit): string => (counts === 'serious' ? 'serious' : 'flawed');

/** Days are listed oldest first, so their latest stay unfolded. Every other breakdown comes worst first. */
function splitGroups({ by, groups }: AuditBreakdown): [AuditBreakdown['groups'], AuditBreakdown['groups']] {
  return by === 'day'
    ? [groups.slice(-MOST_UNFOLDED), groups.slice(-MOST_GROUPS, -MOST_UNFOLDED)]
    : [groups.slice(0, MOST_UNFOLDED), groups.slice(MOST_UNFOLDED, MOST_GROUPS)];
}

function groupPlot(breakdown: AuditBreakdown, end: number, audit: Audit): Markup {
  const overall = audit.estimate?.rate ?? 0;
  const x = (share: number) => percent(Math.min(1, share / end));
  const row = ({ value, rate, interval, answers, flawed }: AuditBreakdown['groups'][number]) => {
    const link = linkTo({ show: flawed > 0 ? countedKind(audit) : undefined, tag: groupTag(breakdown.by, value) });
    return html`<tr class="${interval[0] > overall ? 'failed' : ''}">
<th scope="row"><a href="${link}"><bdi>${excerpt(value, 200)}</bdi></a></th>
<td class="plot"><svg aria-hidden="true"><line class="threshold" x1="${x(overall)}" x2="${x(overall)}" y2="100%"/>
<line class="interval" x1="${x(interval[0])}" x2="${x(interval[1])}" y1="50%" y2="50%"/><circle cx="${x(rate)}" cy="50%" r="4.5"/></svg></td>
<td>${formatShare(rate)} <small>(${shareRange(interval)}) of ${answers.toLocaleString('en')}</small></td></tr>`;
  };
  const [unfolded, folded] = splitGroups(breakdown);
  const more =
    folded.length > 0 &&
    html`<details><summary>${folded.length} ${breakdown.by === 'day' ? 'earlier' : 'more'}</summary><table class="groups"><tbody>${folded.map(row)}</tbody></table></details>`;
  return html`<div><table class="groups"><caption>By <bdi>${breakdown.by}</bdi></caption><tbody>${unfolded.map(row)}</tbody></table>${more}</div>`;
}

/** A passage is shown by its words, since its id may be only its place in a list, or the name of a tool. */
function suspectPassages({ passages }: Audit): Markup | false {
  const items = passages
    .slice(0, MOST_PASSAGES)
    .map(
      ({ name, excerpt: text, flawed, answers }, place) =>
        html`<li><a href="${linkTo({ show: passageKind(place) })}" dir="auto">${name !== undefined && html`<b>${name}</b> `}${text}</a><small>${flawed} of ${count(answers, 'answer')} flawed</small></li>`,
    );
  return items.length > 0 && html`<div class="suspects"><h3>Passages behind flawed answers</h3><ol>${items}</ol></div>`;
}

export function auditGroups(audit: Audit): Markup | false {
  const telling = audit.breakdowns.filter(({ groups }) => groups.length > 1);
  const highest = telling.flatMap((breakdown) => splitGroups(breakdown)[0]).map(({ interval }) => interval[1]);
  const plots = telling.map((breakdown) => groupPlot(breakdown, axisEnd(Math.max(0, ...highest)), audit));
  const passages = suspectPassages(audit);
  return (plots.length > 0 || passages !== false) && html`<div class="where">${plots}${passages}</div>`;
}
