// The share of flawed answers, run by run. Positions are percentages, so the plot fits any width without a script.
import type { Trend, TrendPoint } from '../../model/audit.js';
import { count, formatShare } from '../../text/wording.js';
import { rateWithRange } from '../audit.js';
import type { Table } from '../blocks.js';
import { html, type Markup } from './markup.js';
import { axisEnd, percent } from './plot.js';

/** More than this would run together on a phone. */
const MOST_POINTS = 45;

const pointDay = ({ time }: TrendPoint): string => time.slice(0, 10);

const figures = (points: readonly TrendPoint[]): Table => ({
  title: 'Trend',
  header: ['Run', 'Answers', 'Flawed', 'Share (95% interval)', 'Judge'],
  rows: points
    .map((point) => [pointDay(point), String(point.answers), String(point.flawed), rateWithRange(point), point.judge])
    .reverse(),
});

function caption({ change }: Trend): Markup | false {
  if (!change) return false;
  const runs = change.runs === 1 ? 'the run before' : `the ${count(change.runs, 'run')} before`;
  const [mood, text] = {
    worse: ['bad', `worse than ${runs}`],
    better: ['good', `better than ${runs}`],
    unclear: ['', `within noise of ${runs}`],
  }[change.verdict] as [string, string];
  return html` <span class="badge ${mood}">${text}</span>`;
}

function drawing(points: readonly TrendPoint[]): Markup {
  const top = axisEnd(Math.max(...points.map(({ interval }) => interval[1])));
  const x = (place: number) => percent((place + 0.5) / points.length);
  const y = (share: number) => percent(1 - share / top);
  const grid = [0, top / 2, top].map(
    (share) =>
      html`<line class="grid" x2="100%" y1="${y(share)}" y2="${y(share)}"/><text x="-8" y="${y(share)}" dy="4" text-anchor="end">${Number((share * 100).toFixed(1))}%</text>`,
  );
  const changes = points.flatMap(({ judge }, at) => (at > 0 && points[at - 1]?.judge !== judge ? at : []));
  // Runs under different judges are not comparable, so no line joins them.
  const joins = points.map(({ rate }, at) => {
    const before = points[at - 1];
    if (!before) return html``;
    if (!changes.includes(at))
      return html`<line class="join" x1="${x(at - 1)}" y1="${y(before.rate)}" x2="${x(at)}" y2="${y(rate)}"/>`;
    const [anchor, dx] = at > points.length / 2 ? ['end', -5] : ['start', 5];
    return html`<line class="threshold" x1="${x(at - 0.5)}" x2="${x(at - 0.5)}" y1="-16" y2="100%"/>${
      at === changes.at(-1) &&
      html`<text class="limit" x="${x(at - 0.5)}" dx="${dx}" y="-7" text-anchor="${anchor}">judge changed</text>`
    }`;
  });
  const runs = points.map(
    (point, at) => html`<g class="${at === points.length - 1 ? 'latest' : 'earlier'}">
<title>${pointDay(point)}: ${rateWithRange(point)}, ${point.flawed} of ${count(point.answers, 'answer')}</title>
<line class="interval" x1="${x(at)}" x2="${x(at)}" y1="${y(point.interval[0])}" y2="${y(point.interval[1])}"/><circle cx="${x(at)}" cy="${y(point.rate)}" r="${at === points.length - 1 ? 5.5 : 3.5}"/></g>`,
  );
  const [first, last] = [points[0], points.at(-1)] as [TrendPoint, TrendPoint];
  const label = `From ${formatShare(first.rate)} on ${pointDay(first)} to ${formatShare(last.rate)} in this run${changes.length > 0 ? '. The judge changed in between' : ''}`;
  return html`<svg role="img" aria-label="${label}">${grid}${joins}${runs}
<text y="100%" dy="18">${pointDay(first)}</text><text class="limit" x="100%" y="100%" dy="18" text-anchor="end">this run</text></svg>`;
}

/** The plot, and its figures as a table. One run is no trend yet. */
export function trendFigure(trend: Trend | undefined): { plot: Markup; table: Table } | undefined {
  if (!trend || trend.points.length < 2) return undefined;
  const points = trend.points.slice(-MOST_POINTS);
  return {
    plot: html`<figure class="trend ${trend.change?.verdict ?? ''}"><figcaption><b>Flawed answers in the last ${count(points.length, 'run')}</b>${caption(trend)}</figcaption>
${drawing(points)}</figure>`,
    table: figures(points),
  };
}
