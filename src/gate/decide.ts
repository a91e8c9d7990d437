import { indexById } from '../model/grouped.js';
import { NOTICE_LEVELS, type Notice, notice } from '../model/notice.js';
import type { Check, Report } from '../model/report.js';
import { excusedNotices, isAllExcused, onlyCounted } from './known-faults.js';
import type { Rule, Ruling, Undecided } from './rules/rule.js';

/** What a run is held to. A command chooses the rules once, from the settings. */
export interface Gate {
  rules: readonly Rule[];
  /** The pull request's label that lets a failed gate exit 0. */
  override?: string;
}

const STATUSES = ['incomplete', 'failed', 'skipped'] as const;

const isCheck = (ruling: Ruling): ruling is Check => 'outcome' in ruling;

function noticesOf(ruling: Ruling): Notice[] {
  if (!isCheck(ruling)) return [ruling];
  return ruling.outcome === 'passed' ? [] : [notice(ruling.outcome, ruling.limit, ruling.message)];
}

/** A label answers a failure or a missing base. It does not answer a run that lacks verdicts. */
export const canBeOverridden = ({ status, notices }: Pick<Report, 'status' | 'notices'>): boolean =>
  (status === 'failed' || status === 'incomplete') &&
  notices.every(({ level, code }) => level !== 'incomplete' || code === 'no-base');

/** The one place that sets the status. The exit code, the outputs, the comment and every report repeat it. */
export function decide(run: Undecided, { rules, override }: Gate): Report {
  const cases = indexById(run.cases);
  const counted = { ...run, variants: run.variants.filter((each) => !isAllExcused(each)).map(onlyCounted) };
  const rulings =
    run.stopped === null
      ? rules.flatMap((rule) => rule(counted, cases))
      : [notice('incomplete', 'stopped', run.stopped)];
  const all = [...rulings.flatMap(noticesOf), ...excusedNotices(run.variants), ...run.notices];
  const notices = NOTICE_LEVELS.flatMap((level) => {
    const atLevel = all.filter((each) => each.level === level);
    return [...new Map(atLevel.map((each) => [each.message, each])).values()];
  });
  const messages = (level: Notice['level']) => notices.flatMap((each) => (each.level === level ? each.message : []));

  const status = STATUSES.find((level) => messages(level).length > 0) ?? 'passed';
  const cautions = status === 'passed' ? messages('caution') : [];
  const { version, name, notices: _, ...rest } = run;
  return {
    version,
    ...(name !== undefined && { name }),
    status,
    reasons: STATUSES.flatMap(messages),
    ...(cautions.length > 0 && { cautions }),
    ...(canBeOverridden({ status, notices }) && override !== undefined && { overridden: override }),
    notes: messages('note'),
    notices,
    checks: rulings.filter(isCheck),
    ...rest,
  };
}

export const EXIT_BAD_INPUT = 2;
export const EXIT_INCOMPLETE = 3;

export function exitCodeOf({ status, limits, overridden }: Pick<Report, 'status' | 'limits' | 'overridden'>): number {
  if (overridden !== undefined) return 0;
  if (status === 'incomplete') return EXIT_INCOMPLETE;
  return status === 'failed' && !limits['warn-only'] ? 1 : 0;
}

/** Whether the run was judged whole. One that gates nothing by itself, as a shard does, is `skipped`. */
export function isComplete({ status, notices }: Pick<Report, 'status' | 'notices'>): boolean {
  if (status !== 'skipped') return status !== 'incomplete';
  const skips = notices.filter(({ level }) => level === 'skipped');
  return skips.length > 0 && skips.every(({ code }) => code === 'only-known-faults');
}

/** The first base has no base of its own, so a run that lacks nothing else will do. */
export function canBeBase(report: Report): boolean {
  const { base, stopped, checks, variants } = report;
  const isWhole = stopped === null && variants.every(({ gated, ran }) => ran || !gated);
  const lacksOnlyBase =
    base?.status === 'missing' && isWhole && checks.every(({ outcome }) => outcome !== 'incomplete');
  return isComplete(report) || lacksOnlyBase;
}
