// Which model, release or other group accounts for a change.
import type { Explanation, TrendChange, TrendEntry } from '../../model/audit.js';
import type { TraceFacts } from '../../model/case.js';
import { grouped } from '../../model/grouped.js';
import { unpairedTest } from '../statistics/unpaired.js';
import type { PastRun } from './compare.js';
import { type AuditedRequest, type Total, type TrendFigure, totalOf } from './figures.js';

/** A group with a smaller share of the requests is not kept in the trend, and counts as absent from that run. */
const LEAST_SHARE = 0.05;
/** Fewer requests than this say nothing about how the rest of the traffic fares. */
const LEAST_OTHERS = 10;
/** A group explains a change when no more than this part of it is also seen outside the group. */
const MOST_LEFT_OVER = 1 / 3;
const ALPHA = 0.05;

/** The group of the answers whose trace lacks the attribute. */
export const NO_VALUE = '(none)';

export function groupOf(trace: TraceFacts | undefined, by: string): string {
  const { model, time, attributes = {} } = trace ?? {};
  if (by === 'model') return model || NO_VALUE;
  if (by === 'day') return time?.slice(0, 10) || NO_VALUE;
  return (Object.hasOwn(attributes, by) && attributes[by]) || NO_VALUE;
}

export interface GroupedRequests {
  requests: readonly AuditedRequest[];
  /** The model, and the attributes of `group-by`. */
  groupBy: readonly string[];
  /** What stands for a group in the trend file, which holds no text of a trace. */
  keyOf(value: string): string;
}

const sizeOf = (requests: readonly AuditedRequest[]): number => requests.reduce((sum, { weight }) => sum + weight, 0);

/** A failed request often names no model. That is an effect of its failure, so the lack of a value explains nothing. */
const groupsOf = (requests: readonly AuditedRequest[], by: string): [string, AuditedRequest[]][] =>
  [...grouped(requests, ({ trace }) => groupOf(trace, by))].filter(([value]) => value !== NO_VALUE);

/** What an entry keeps of its larger groups, so that a later run can tell which of them changed. */
export function groupTotals(
  figures: readonly TrendFigure[],
  { requests, groupBy, keyOf }: GroupedRequests,
): NonNullable<TrendEntry['groups']> {
  const least = sizeOf(requests) * LEAST_SHARE;
  const totalsOf = (some: readonly AuditedRequest[]) =>
    Object.fromEntries(
      figures.map((row) => [row.figure, totalOf(row, some).map((n) => Number(n.toFixed(2))) as Total]),
    );
  return Object.fromEntries(
    groupBy.flatMap((by) => {
      const larger = groupsOf(requests, by).filter(([, some]) => sizeOf(some) >= least);
      const stored = Object.fromEntries(larger.map(([value, some]) => [keyOf(value), totalsOf(some)]));
      return larger.length > 0 ? [[by, stored]] : [];
    }),
  );
}

const without = (all: Total, part: Total): Total => [all[0] - part[0], all[1] - part[1]];
const added = (totals: readonly Total[]): Total => totals.reduce((a, b) => [a[0] + b[0], a[1] + b[1]], [0, 0]);
const observed = ([sum, count]: Total) => ({ mean: Math.min(1, Math.max(0, sum / count)), answers: count });

/** How the good runs fared outside a group, and whether they lacked it. Only those that kept such groups can say. */
function onGoodRuns(figure: string, by: string, key: string, good: readonly PastRun[]) {
  const runs = good.filter(({ entry }) => entry.groups?.[by]);
  const all = added(runs.map(({ mean, answers }) => [mean * answers, answers]));
  const within = added(runs.map(({ entry }) => entry.groups?.[by]?.[key]?.[figure] ?? [0, 0]));
  const elsewhere = without(all, within);
  return {
    elsewhere: elsewhere[1] >= LEAST_OTHERS ? observed(elsewhere).mean : undefined,
    isNew: within[1] < all[1] * LEAST_SHARE,
  };
}

/**
 * At most one group for each way of grouping. It is significantly worse than the other requests, which are much as
 * they were; or it is new, and has taken over the traffic. A group that was always worse is not blamed for a general rise.
 */
export function explainChange(
  row: TrendFigure,
  { before, delta }: TrendChange,
  { requests, groupBy, keyOf }: GroupedRequests,
  good: readonly PastRun[],
): Explanation[] {
  const all = totalOf(row, requests);
  return groupBy.flatMap((by) => {
    const groups = groupsOf(requests, by);
    const found = groups.flatMap(([value, some]) => {
      const total = totalOf(row, some);
      if (total[1] === 0) return [];
      const [within, others] = [observed(total), observed(without(all, total))];
      const past = onGoodRuns(row.figure, by, keyOf(value), good);
      const group = { by, value, within: within.mean, new: past.isNew };
      if (others.answers < LEAST_OTHERS && past.isNew && within.answers > others.answers) {
        return { p: 0, explanation: { ...group, elsewhere: null } };
      }
      if (others.answers < LEAST_OTHERS) return [];
      const { pAbove, pBelow } = unpairedTest(within, [others]);
      const p = (delta > 0 ? pAbove : pBelow) * groups.length * groupBy.length;
      const leftOver = (others.mean - (past.elsewhere ?? before)) / delta;
      return p < ALPHA && leftOver <= MOST_LEFT_OVER ? { p, explanation: { ...group, elsewhere: others.mean } } : [];
    });
    return found.sort((a, b) => a.p - b.p)[0]?.explanation ?? [];
  });
}
