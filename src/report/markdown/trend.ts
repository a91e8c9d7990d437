import { formatFigure } from '../../gate/trend/wording.js';
import type { TrendPoint } from '../../model/audit.js';
import type { Report } from '../../model/report.js';
import { count } from '../../text/wording.js';
import { flawName, shortTime } from '../audit.js';
import { text } from './escape.js';

/** More labels than this run into each other at the width of a job summary. */
const MOST_POINTS = 21;
const MOST_PLOTS = 16;

/** Each can be seen on a light and on a dark page. */
const COLOURS = { judge: '#d4a72c55', worse: '#e5534b33', interval: '#8c959f', figure: '#4184e4' };

interface Plotted {
  figure: string;
  title: string;
}

/** A run of the golden set, and a report without figures, have the share of flawed answers alone. */
const valueAt = (point: TrendPoint, figure: string) =>
  figure === 'flawed' ? { value: point.rate, interval: point.interval } : point.figures?.[figure];

const judgeChangesAt = (points: readonly TrendPoint[], index: number): boolean =>
  index > 0 && points[index]?.judge !== points[index - 1]?.judge;

/** GitHub draws Mermaid in a job summary, where it strips SVG and images in data: URLs. */
function plot(all: readonly TrendPoint[], { figure, title }: Plotted): string[] {
  const points = all.filter((point) => valueAt(point, figure));
  if (points.length < 2) return [];
  const values = points.flatMap((point) => valueAt(point, figure) ?? []);
  const days = points.map(({ time }) => time.slice(5, 10));
  // Mermaid puts equal labels at one place, so each further run of a day gets one more invisible space.
  const labels = days.map((day, index) => `"${day}${'\u200b'.repeat(index - days.indexOf(day))}"`);
  const top = Math.min(100, Math.ceil(Math.max(...values.map(({ interval }) => interval[1])) * 20) * 5);
  const series = (shares: number[]) => `[${shares.map((share) => Number((share * 100).toFixed(1))).join(', ')}]`;
  const bands = [
    { colour: COLOURS.judge, marked: points.map((_, index) => judgeChangesAt(points, index)) },
    { colour: COLOURS.worse, marked: points.map(({ worse_in = [] }) => worse_in.includes(figure)) },
  ].filter(({ marked }) => marked.includes(true));
  const palette = [...bands.map(({ colour }) => colour), COLOURS.interval, COLOURS.interval, COLOURS.figure];
  const config = {
    xyChart: { width: 900, height: 240, titleFontSize: 16, xAxis: { labelFontSize: 12 } },
    themeVariables: { xyChart: { plotColorPalette: palette.join(', ') } },
  };
  const lines = [
    '```mermaid',
    `%%{init: ${JSON.stringify(config)}}%%`,
    'xychart-beta',
    // A rule's name is in the title, and Mermaid has no way to escape a character.
    `  title "${title.replace(/[^\p{L}\p{N} .,_-]+/gu, ' ')}"`,
    `  x-axis [${labels.join(', ')}]`,
    `  y-axis "%" 0 --> ${top}`,
    ...bands.map(({ marked }) => `  bar ${series(marked.map((isMarked) => (isMarked ? top / 100 : 0)))}`),
    `  line ${series(values.map(({ interval }) => interval[0]))}`,
    `  line ${series(values.map(({ interval }) => interval[1]))}`,
    `  line ${series(values.map(({ value }) => value))}`,
    '```',
  ];
  return [lines.join('\n')];
}

/** The same figures for those who cannot see the plots, newest first. */
function table(points: readonly TrendPoint[], plotted: readonly Plotted[]): string {
  const cell = (point: TrendPoint, { figure }: Plotted) => {
    const found = valueAt(point, figure);
    const shown = found ? formatFigure(figure, found.value) : '–';
    return point.worse_in?.includes(figure) ? `**${shown} (worse)**` : shown;
  };
  const rows = points.map((point, index) => [
    shortTime(point.time),
    point.answers,
    ...plotted.map((each) => cell(point, each)),
    `${text(point.judge, 120)}${judgeChangesAt(points, index) ? ' **(changed)**' : ''}`,
  ]);
  const header = ['Time (UTC)', 'Answers', ...plotted.map(({ title }) => text(title, 80)), 'Judge'];
  return [header, header.map(() => '---'), ...rows.reverse()].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

const folded = (summary: string, blocks: readonly string[]): string[] =>
  blocks.length > 0 ? [`<details><summary>${summary}</summary>\n\n${blocks.join('\n\n')}\n\n</details>`] : [];

/** A plot of each figure, once the trend has two runs. Those that got worse are in plain view, or else the flaws. */
export function trendBlocks(report: Report): string[] {
  const points = report.trend?.points.slice(-MOST_POINTS) ?? [];
  if (points.length < 2) return [];
  const plotted = report.audit?.figures?.slice(0, MOST_PLOTS) ?? [
    { figure: 'flawed', title: `Answers with ${flawName(report)}` },
    { figure: 'score', title: 'Score' },
  ];
  const leading = points.at(-1)?.worse_in ?? ['flawed'];
  const open = plotted.filter(({ figure }) => leading.includes(figure));
  const others = plotted.filter((each) => !open.includes(each)).flatMap((each) => plot(points, each));
  const legend = [
    'The grey lines bound the 95% interval.',
    ...(points.some(({ worse_in }) => worse_in) ? ['A red band marks a run that was worse.'] : []),
    ...(points.some((_, index) => judgeChangesAt(points, index))
      ? ['A yellow band marks a change of judge, across which verdicts are not compared.']
      : []),
  ];
  return [
    ...open.flatMap((each) => plot(points, each)),
    `<sub>${legend.join(' ')}</sub>`,
    ...folded(count(others.length, 'more plot'), others),
    ...folded('The trend in figures', [table(points, plotted)]),
  ];
}
