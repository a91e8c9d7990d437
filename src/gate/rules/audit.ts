// The rules that only an audit has.
import type { TrendChange } from '../../model/audit.js';
import { notice } from '../../model/notice.js';
import type { Check } from '../../model/report.js';
import type { CaseResult } from '../../model/result.js';
import { count, formatShare } from '../../text/wording.js';
import { outagesIn, REFUSED } from '../trend/figures.js';
import { describeTrendChange } from '../trend/wording.js';
import type { Rule, Undecided } from './rule.js';

/** Broken lines and the like, as a share of the traces. A few are usual in a file that is still being written. */
const MOST_UNREAD = 0.1;

/** The share of the sample that the judge may decline before the rest stops standing for the whole. */
const MOST_DECLINED = 0.1;

/** The gate fails a variant that only refuses. In an audit a refusal is no fault, but neither does it show anything. */
export const hasAnswers: Rule = ({ audit }) => {
  if (!audit || audit.judged === 0 || audit.refused < audit.judged) return [];
  const message = `Every judged answer is a refusal (${count(audit.refused, 'answer')}), so no claim could be checked. See whether the assistant is working, and whether "fields" picks its real answer.`;
  return [notice('incomplete', 'only-refusals', message)];
};

const isDeclined = (result: CaseResult): boolean => result.status === 'error' && result.code === 'declined';

/**
 * Applies `rule` as if a few answers that the model declined to judge had not been sampled. Some users ask what it
 * will not read, and it would decline them again. A shard cannot tell a few from many, and leaves that to the merge.
 */
export const withoutDeclined =
  (rule: Rule): Rule =>
  (run, cases) => {
    const [variant] = run.variants;
    const declined = variant?.cases.filter(isDeclined).length ?? 0;
    if (!run.audit || !variant || declined === 0) return rule(run, cases);
    const isFew = run.audit.judged > 0 && declined <= Math.max(1, variant.cases.length * MOST_DECLINED);
    if (!isFew && !run.shard) return rule(run, cases);

    const rest = {
      ...variant,
      errors: variant.errors - declined,
      cases: variant.cases.filter((each) => !isDeclined(each)),
    };
    const message = `The model declined to judge ${declined} of ${count(variant.cases.length, 'sampled answer')}, which the figures leave out.`;
    return [...rule({ ...run, variants: [rest] }, cases), ...(run.shard ? [] : [notice('note', 'declined', message)])];
  };

/** An outage can hide a day's worst answers among the skips, so a pass that rests on a remnant earns no green tick. */
export const isMostlyRead: Rule = ({ audit }) => {
  const { skipped = [], traces = 0, judged = 0 } = audit ?? {};
  const total = (among: string) =>
    skipped.reduce((sum, skip) => sum + (skip.among === among && skip.code !== 'no-request' ? skip.count : 0), 0);
  const isPartlyUnread = total('export') > traces * MOST_UNREAD || skipped.some(({ code }) => code === 'damaged-file');
  const caution = (code: string, cause: string) =>
    notice('caution', code, `${cause}, so the estimate may not hold for all answers.`);
  return [
    ...(total('examined') > judged ? [caution('mostly-skipped', 'More traces were skipped than judged')] : []),
    ...(isPartlyUnread ? [caution('partly-unread', 'Part of the export could not be read')] : []),
  ];
};

const worseChanges = ({ trend }: Undecided): TrendChange[] =>
  (trend?.changes ?? []).filter(({ verdict }) => verdict === 'worse');

/**
 * An assistant that mostly does not answer gets no green tick, whatever its earlier runs were like. With `fails`, it
 * fails once the sample leaves no doubt that it mostly refuses.
 */
const isAnswering =
  (fails: boolean): Rule =>
  (run) =>
    outagesIn(run)
      .filter(({ figure }) => !worseChanges(run).some((change) => change.figure === figure))
      .map(({ figure, noun, value, interval: [least] }) => {
        const state = `The ${noun} is ${formatShare(value)}, so most users got no answer from your documents.`;
        if (figure !== REFUSED.figure) return notice('caution', 'outage', state);
        const level = fails && least > 0.5 ? 'failed' : 'caution';
        return notice(level, 'outage', `${state} If that is normal, set max-refusal-rate.`);
      });

/** Fails on a significant change for the worse. */
const noWorseThanRecentRuns: Rule = (run) =>
  (run.trend?.changes ?? []).map(
    (change): Check => ({
      variant: run.variants[0]?.name ?? '',
      limit: 'policy',
      measure: change.figure,
      outcome: change.verdict === 'worse' ? 'failed' : 'passed',
      message: describeTrendChange(change, run),
      cases: change.cases ?? [],
    }),
  );

/** A pass whose flaws were held against nothing earns no green tick. */
const hasRecentRuns: Rule = ({ trend }) => {
  if (trend?.change) return [];
  const why = trend
    ? 'The trend has no good run by this judge yet.'
    : 'Set "trend" to a file that is kept from one audit to the next.';
  return [notice('caution', 'no-trend', `This audit was not compared with earlier ones. ${why}`)];
};

const isWorseThanRecentRuns: Rule = (run) =>
  worseChanges(run).map((change) => notice('caution', 'worse', describeTrendChange(change, run)));

/** Getting worse fails the audit, or else only takes its green tick. */
export const trendRules = (failsWhenWorse: boolean): Rule[] =>
  failsWhenWorse
    ? [noWorseThanRecentRuns, isAnswering(true), hasRecentRuns]
    : [isWorseThanRecentRuns, isAnswering(false)];
