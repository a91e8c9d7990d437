// A forest plot, drawn a table row at a time. Positions are percentages, so it fits any width without a script.

import type { Report } from '../../model/report.js';
import type { VariantResult } from '../../model/result.js';
import { formatScore, formatScoreLimit, formatShare } from '../../text/wording.js';
import { html, type Markup } from './markup.js';

/** Each divides into five round steps up to 1. */
const AXIS_STARTS = [0.9, 0.75, 0.5];
const STEPS = 5;

/** Where an axis of shares can end. Half of each is round too. */
const AXIS_ENDS = [0.05, 0.1, 0.2, 0.3, 0.4, 0.6, 0.8];

export const axisEnd = (highest: number): number => AXIS_ENDS.find((each) => each >= highest) ?? 1;

export const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

export const shareRange = ([low, high]: readonly [number, number]): string =>
  `${formatShare(low).slice(0, -1)}–${formatShare(high)}`;

export interface ScorePlot {
  axis: Markup;
  row: (variant: VariantResult) => Markup;
}

export function scorePlot({ variants, limits: { threshold } }: Report): ScorePlot {
  const lowest = Math.min(threshold, ...variants.map(({ interval }) => interval?.[0] ?? 1));
  const start = AXIS_STARTS.find((each) => each < lowest) ?? 0;
  const share = (value: number) => (value - start) / (1 - start);
  const x = (value: number) => percent(share(value));
  const ticks = Array.from({ length: STEPS + 1 }, (_, step) => start + (step * (1 - start)) / STEPS);
  const upright = (kind: string, value: number) =>
    html`<line class="${kind}" x1="${x(value)}" x2="${x(value)}" y2="100%"/>`;
  const limit = `threshold ${formatScoreLimit(threshold)}`;
  const anchor = share(threshold) > 0.85 ? 'end' : share(threshold) < 0.15 ? 'start' : 'middle';

  const axis = html`<svg role="img" aria-label="Scores from ${start} to 1, ${limit}">
<text class="limit" x="${x(threshold)}" y="15" text-anchor="${anchor}">${limit}</text>
${ticks.map((tick) => html`<text x="${x(tick)}" y="32" text-anchor="middle">${Number(tick.toFixed(2))}</text>`)}</svg>`;

  const row = ({ score, interval }: VariantResult) => {
    const grid = [...ticks.map((tick) => upright('grid', tick)), upright('threshold', threshold)];
    if (score === null || interval === null) return html`<svg aria-hidden="true">${grid}</svg>`;
    return html`<svg role="img" aria-label="${formatScore(score, threshold)}, against the ${limit}">${grid}
<line class="interval" x1="${x(interval[0])}" x2="${x(interval[1])}" y1="50%" y2="50%"/><circle cx="${x(score)}" cy="50%" r="5.5"/></svg>`;
  };
  return { axis, row };
}
