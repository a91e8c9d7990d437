// What an audit's page leads with: the figures that got worse, since when, and in which group.
import { describeExplanation, describeGoodRuns, formatFigure } from '../../gate/trend/wording.js';
import type { Audit, Trend, TrendChange } from '../../model/audit.js';
import { count } from '../../text/wording.js';
import { groupTag, linkTo, worseIn } from './address.js';
import { html, type Markup } from './markup.js';
import { figureSeries, trendPlot } from './trend-plot.js';

export const worseChanges = (trend: Trend | undefined): TrendChange[] =>
  trend?.changes?.filter(({ verdict }) => verdict === 'worse') ?? [];

function changeItem(change: TrendChange, audit: Audit, trend: Trend): Markup {
  const { figure, before, now, since, groups = [], cases = [] } = change;
  const row = audit.figures?.find((each) => each.figure === figure);
  const link = (text: string, tag?: string) =>
    cases.length > 0 && html` <a href="${linkTo({ show: worseIn(figure), tag })}">${text}</a>`;
  const explanations = groups.map(
    (group) =>
      html`<p>${describeExplanation(group, figure)}${link('Open that group’s answers', groupTag(group.by, group.value))}</p>`,
  );
  return html`<li><div><h3>${row?.title ?? figure}: <span>${formatFigure(figure, now)}</span>${since !== undefined && html` since <time>${since}</time>`}</h3>
<p>It was ${formatFigure(figure, before)} in ${describeGoodRuns(change)}.</p>${explanations}
<p>${link(`Open the ${count(cases.length, 'answer')}`)}</p></div>${(row && trendPlot(figureSeries(row, trend))) ?? false}</li>`;
}

export function changeSection(audit: Audit, trend: Trend | undefined): Markup | false {
  const changes = worseChanges(trend);
  if (!trend || changes.length === 0) return false;
  return html`<section class="card lead"><h2>What got worse</h2>
<ol class="worse-figures">${changes.map((change) => changeItem(change, audit, trend))}</ol>
<p class="aside">In the plots, red squares are the worse runs, and the good runs that they are compared with are shaded.</p></section>`;
}
