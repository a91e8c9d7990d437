// A change in the trend, in sentences.
import type { Explanation, TrendChange } from '../../model/audit.js';
import type { Report } from '../../model/report.js';
import { count, excerpt, formatScore, formatShare } from '../../text/wording.js';

export const formatFigure = (figure: string, value: number): string =>
  figure === 'score' ? formatScore(value) : formatShare(value);

/** `12 good runs from 2026-03-01 to 2026-03-14`. */
export function describeGoodRuns({ runs, compared = [] }: TrendChange): string {
  const [first, last] = [compared[0], compared.at(-1)].map((time) => time?.slice(0, 10));
  const amount = runs === 1 ? 'the good run' : count(runs, 'good run');
  if (first === undefined) return amount;
  return first === last ? `${amount} of ${first}` : `${amount} from ${first} to ${last}`;
}

/** It names no group, so that it can be shown where the values in traces cannot. */
export function describeTrendChange(change: TrendChange, { audit }: Pick<Report, 'audit'>): string {
  const { figure, now, before, verdict, since } = change;
  const noun = audit?.figures?.find((each) => each.figure === figure)?.noun ?? 'share of flawed answers';
  const how = verdict === 'unclear' ? 'within noise of' : `significantly ${verdict} than`;
  const state = `The ${noun} is ${formatFigure(figure, now)}, ${how} the ${formatFigure(figure, before)} of ${describeGoodRuns(change)}.`;
  return since === undefined ? state : `${state} It has been worse since ${since}.`;
}

export function describeExplanation({ by, value, within, elsewhere, new: isNew }: Explanation, figure: string): string {
  const group = `${by} ${excerpt(value, 100)}`;
  if (elsewhere === null) return `It came with ${group}, which is new and now serves nearly all requests.`;
  const figures = `${formatFigure(figure, within)} there, and ${formatFigure(figure, elsewhere)} elsewhere`;
  return `The change is in ${group}${isNew ? ', which is new' : ''}: ${figures}.`;
}
