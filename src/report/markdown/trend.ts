import type { Trend } from '../../model/audit.js';
import type { Report } from '../../model/report.js';
import { formatScore } from '../../text/wording.js';
import { flawName, judgeChangesAt, rateWithRange, shortTime } from '../audit.js';
import { text } from './escape.js';

/** More labels than this run into each other at the width of a job summary. */
const MOST_POINTS = 21;

/** For the mark, the interval's two ends and the share. Each can be seen on a light and on a dark page. */
const COLOURS = ['#d4a72c55', '#8c959f', '#8c959f', '#e5534b'];

/** GitHub draws Mermaid in a job summary, where it strips SVG and images in data: URLs. */
function plot(trend: Trend, title: string): string {
  const { points } = trend;
  const days = points.map(({ time }) => time.slice(5, 10));
  // Mermaid puts equal labels at one place, so each further run of a day gets one more invisible space.
  const labels = days.map((day, index) => `"${day}${'\u200b'.repeat(index - days.indexOf(day))}"`);
  const top = Math.min(100, Math.ceil(Math.max(...points.map(({ interval }) => interval[1])) * 20) * 5);
  const series = (values: number[]) => `[${values.map((value) => Number((value * 100).toFixed(1))).join(', ')}]`;
  const config = {
    xyChart: { width: 900, height: 300, titleFontSize: 16, xAxis: { labelFontSize: 12 } },
    themeVariables: { xyChart: { plotColorPalette: COLOURS.join(', ') } },
  };
  return [
    '```mermaid',
    `%%{init: ${JSON.stringify(config)}}%%`,
    'xychart-beta',
    `  title "${title}"`,
    `  x-axis [${labels.join(', ')}]`,
    `  y-axis "%" 0 --> ${top}`,
    `  bar ${series(points.map((_, index) => (judgeChangesAt(trend, index) ? top / 100 : 0)))}`,
    `  line ${series(points.map(({ interval }) => interval[0]))}`,
    `  line ${series(points.map(({ interval }) => interval[1]))}`,
    `  line ${series(points.map(({ rate }) => rate))}`,
    '```',
  ].join('\n');
}

/** The same figures for those who cannot see the plot, newest first. */
function figures(trend: Trend): string {
  const rows = trend.points.map((point, index) => [
    shortTime(point.time),
    point.answers,
    rateWithRange(point),
    point.score === null ? '–' : formatScore(point.score),
    `${text(point.judge, 120)}${judgeChangesAt(trend, index) ? ' **(changed)**' : ''}`,
  ]);
  const header = ['Time (UTC)', 'Answers', 'Share (95% interval)', 'Score', 'Judge'];
  return [header, header.map(() => '---'), ...rows.reverse()].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** The plot of the trend, once it has two runs. */
export function trendBlocks(report: Report): string[] {
  if (!report.trend || report.trend.points.length < 2) return [];
  const trend = { ...report.trend, points: report.trend.points.slice(-MOST_POINTS) };
  const hasChange = trend.points.some((_, index) => judgeChangesAt(trend, index));
  const mark = hasChange ? ' A yellow band marks a change of judge: runs across it cannot be compared.' : '';
  return [
    plot(trend, `Answers with ${flawName(report)}`),
    `<sub>The grey lines bound the 95% interval.${mark}</sub>`,
    `<details><summary>The trend in figures</summary>\n\n${figures(trend)}\n\n</details>`,
  ];
}
