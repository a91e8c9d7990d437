// The rules that only an audit has.
import type { TrendChange } from '../../model/audit.js';
import { notice } from '../../model/notice.js';
import type { Check } from '../../model/report.js';
import { count, formatScore, formatShare } from '../../text/wording.js';
import { SKIPS } from '../../traces/skips.js';
import { METRICS } from '../metrics.js';
import type { Rule, Undecided } from './rule.js';

/** Broken lines and the like, as a share of the traces. A few are usual in a file that is still being written. */
const MOST_UNREAD = 0.1;

/** The gate fails a variant that only refuses. In an audit a refusal is no fault, but neither does it show anything. */
export const hasAnswers: Rule = ({ audit }) => {
  if (!audit || audit.judged === 0 || audit.refused < audit.judged) return [];
  const message = `Every judged answer is a refusal (${count(audit.refused, 'answer')}), so no claim could be checked. See whether the assistant is working, and whether "fields" picks its real answer.`;
  return [notice('incomplete', 'only-refusals', message)];
};

/** An outage can hide a day's worst answers among the skips, so a pass that rests on a remnant earns no green tick. */
export const isMostlyRead: Rule = ({ audit }) => {
  const { skipped = [], traces = 0, judged = 0 } = audit ?? {};
  const total = (among: string) =>
    skipped.reduce(
      (sum, skip) => sum + (skip.among === among && skip.reason !== SKIPS.noModelCall.reason ? skip.count : 0),
      0,
    );
  const isPartlyUnread =
    total('export') > traces * MOST_UNREAD || skipped.some(({ reason }) => reason === SKIPS.damagedFile.reason);
  const caution = (code: string, cause: string) =>
    notice('caution', code, `${cause}, so the estimate may not hold for all answers.`);
  return [
    ...(total('examined') > judged ? [caution('mostly-skipped', 'More traces were skipped than judged')] : []),
    ...(isPartlyUnread ? [caution('partly-unread', 'Part of the export could not be read')] : []),
  ];
};

function describe({ figure, now, before, runs, verdict }: TrendChange, { audit }: Undecided): string {
  const flawed = `share of answers with ${audit?.counts === 'serious' ? 'a serious flaw' : 'an unsupported claim'}`;
  const name = METRICS.find(({ key }) => key === figure)?.noun ?? flawed;
  const format = figure === 'score' ? formatScore : formatShare;
  const how = verdict === 'unclear' ? 'within noise of' : `significantly ${verdict} than`;
  const recent = runs === 1 ? 'the run before' : count(runs, 'recent run');
  return `The ${name} is ${format(now)}, ${how} the ${format(before)} of ${recent}.`;
}

/** Fails on a significant change for the worse. A pass that nothing was held against earns no green tick. */
export const noWorseThanRecentRuns: Rule = (run) => {
  const changes = run.trend?.changes ?? [];
  if (changes.length === 0) {
    const why = run.trend
      ? 'The trend has none by this judge yet.'
      : 'Set "trend" to a file that is kept from one audit to the next.';
    return [notice('caution', 'no-trend', `This audit was not compared with earlier ones. ${why}`)];
  }
  return changes.map(
    (change): Check => ({
      variant: run.variants[0]?.name ?? '',
      limit: 'policy',
      measure: change.figure,
      outcome: change.verdict === 'worse' ? 'failed' : 'passed',
      message: describe(change, run),
      cases: [],
    }),
  );
};

export const isWorseThanRecentRuns: Rule = (run) =>
  (run.trend?.changes ?? [])
    .filter(({ verdict }) => verdict === 'worse')
    .map((change) => notice('caution', 'worse', describe(change, run)));
