// One figure, run by run. Positions are percentages, so the plot fits any width without a script.
import { formatFigure } from '../../gate/trend/wording.js';
import type { AuditFigure, Trend, TrendChange } from '../../model/audit.js';
import { count } from '../../text/wording.js';
import { rateWithRange } from '../audit.js';
import type { Table } from '../blocks.js';
import { html, type Markup } from './markup.js';
import { axisEnd, percent } from './plot.js';

/** More than this would run together on a phone. */
const MOST_POINTS = 45;

/** A run that has the figure. */
interface PlottedRun extends Pick<AuditFigure, 'value' | 'of' | 'interval'> {
  time: string;
  judge: string;
  isWorse: boolean;
}

interface TrendSeries {
  title: string;
  better: 'higher' | 'lower';
  format(value: number): string;
  /** Oldest first, ending with this run. */
  runs: PlottedRun[];
  change?: TrendChange;
}

const dayOfRun = ({ time }: { time: string }): string => time.slice(0, 10);

export function figureSeries(row: Pick<AuditFigure, 'figure' | 'title' | 'better'>, trend: Trend): TrendSeries {
  const { figure, title, better } = row;
  return {
    title,
    better,
    format: (value) => formatFigure(figure, value),
    runs: trend.points.flatMap(({ time, judge, figures, worse_in = [] }) => {
      const found = figures?.[figure];
      return found ? { ...found, time, judge, isWorse: worse_in.includes(figure) } : [];
    }),
    change: trend.changes?.find((change) => change.figure === figure),
  };
}

/** The latest run comes first. */
export const trendTable = (trend: Trend | undefined): Table => ({
  title: 'Trend',
  header: ['Run', 'Answers', 'Flawed', 'Share (95% interval)', 'Judge'],
  rows: (trend?.points ?? [])
    .map((point) => [dayOfRun(point), String(point.answers), String(point.flawed), rateWithRange(point), point.judge])
    .reverse(),
});

/** The axis starts at the figure's best value, and reaches as far as the worst interval does. */
function axisRange({ better, runs }: TrendSeries): [number, number] {
  if (better === 'lower') return [0, axisEnd(Math.max(...runs.map(({ interval }) => interval[1])))];
  return [1 - axisEnd(1 - Math.min(...runs.map(({ interval }) => interval[0]))), 1];
}

/** Undefined for a single run, which is no trend yet. Worse runs are red squares, and those compared with are shaded. */
export function trendPlot(series: TrendSeries): Markup | undefined {
  const { title, format, change } = series;
  const runs = series.runs.slice(-MOST_POINTS);
  const [first, last] = [runs[0], runs.at(-1)];
  if (!first || !last || first === last) return undefined;
  const [low, high] = axisRange({ ...series, runs });
  const x = (place: number) => percent((place + 0.5) / runs.length);
  const y = (value: number) => percent(1 - (Math.min(high, Math.max(low, value)) - low) / (high - low));

  const shades = runs.flatMap(({ time }, at) =>
    change?.compared?.includes(time)
      ? html`<rect class="compared" x="${x(at - 0.5)}" width="${percent(1 / runs.length)}" height="100%"/>`
      : [],
  );
  const grid = [low, high].map(
    (value) =>
      html`<line class="grid" x2="100%" y1="${y(value)}" y2="${y(value)}"/><text x="-8" y="${y(value)}" dy="4" text-anchor="end">${format(value)}</text>`,
  );
  const judgeChanges = runs.flatMap(({ judge }, at) => (at > 0 && runs[at - 1]?.judge !== judge ? at : []));
  // Runs under different judges are not comparable, so no line joins them.
  const joins = runs.flatMap(({ value }, at) => {
    const before = runs[at - 1];
    if (!before) return [];
    if (!judgeChanges.includes(at))
      return html`<line class="join" x1="${x(at - 1)}" y1="${y(before.value)}" x2="${x(at)}" y2="${y(value)}"/>`;
    const [anchor, dx] = at > runs.length / 2 ? ['end', -5] : ['start', 5];
    return html`<line class="threshold" x1="${x(at - 0.5)}" x2="${x(at - 0.5)}" y1="-14" y2="100%"/>${
      at === judgeChanges.at(-1) &&
      html`<text x="${x(at - 0.5)}" dx="${dx}" y="-6" text-anchor="${anchor}">judge changed</text>`
    }`;
  });
  const marks = runs.map((run, at) => {
    const { value, interval, of, isWorse } = run;
    const dot = isWorse
      ? html`<rect x="${x(at)}" y="${y(value)}" width="9" height="9" transform="translate(-4.5 -4.5)"/>`
      : html`<circle cx="${x(at)}" cy="${y(value)}" r="${run === last ? 5 : 3.5}"/>`;
    return html`<g class="${isWorse ? 'worse' : run === last ? 'latest' : 'earlier'}">
<title>${dayOfRun(run)}: ${format(value)} (${format(interval[0])} to ${format(interval[1])}) of ${of}${isWorse && ', worse'}</title>
<line class="interval" x1="${x(at)}" x2="${x(at)}" y1="${y(interval[0])}" y2="${y(interval[1])}"/>${dot}</g>`;
  });
  const worse = runs.filter(({ isWorse }) => isWorse).length;
  const label = [
    `${title}: from ${format(first.value)} on ${dayOfRun(first)} to ${format(last.value)} in this run.`,
    ...(worse > 0 ? [`${count(worse, 'run was', 'runs were')} worse.`] : []),
    ...(judgeChanges.length > 0 ? ['The judge changed in between.'] : []),
  ].join(' ');
  return html`<svg class="trend" role="img" aria-label="${label}">${shades}${grid}${joins}${marks}
<text y="100%" dy="18">${dayOfRun(first)}</text><text x="100%" y="100%" dy="18" text-anchor="end">this run</text></svg>`;
}
