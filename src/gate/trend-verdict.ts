import type { Check, Report } from '../model/report.js';
import { count, formatScore, formatShare } from '../text/wording.js';
import type { TrendChange } from './trend.js';

const NAMES: Readonly<Record<string, string>> = { citation_accuracy: 'citation accuracy' };

function wordsFor({ figure, now, before, runs, verdict }: TrendChange, { audit }: Report): string {
  const flawed = `share of answers with ${audit?.counts === 'serious' ? 'a serious flaw' : 'an unsupported claim'}`;
  const name = figure === 'flawed' ? flawed : (NAMES[figure] ?? figure);
  const format = figure === 'score' ? formatScore : formatShare;
  const how = verdict === 'unclear' ? 'within noise of' : `significantly ${verdict} than`;
  const recent = runs === 1 ? 'the run before' : count(runs, 'recent run');
  return `The ${name} is ${format(now)}, ${how} the ${format(before)} of ${recent}.`;
}

/** Under `policy: no-worse`, a pass that nothing was held against earns no green tick. */
export function withoutRecentRuns(report: Report, why: string): Report {
  if (report.status !== 'passed' || report.limits.policy !== 'no-worse') return report;
  return { ...report, cautions: [...(report.cautions ?? []), `This audit was not compared with earlier ones. ${why}`] };
}

/** A significant change for the worse fails a complete audit under `policy: no-worse`, and is a caution otherwise. */
export function holdAgainstTrend(report: Report, changes: readonly TrendChange[]): Report {
  if (changes.length === 0) return withoutRecentRuns(report, 'The trend has none by this judge yet.');
  const worse = changes.filter(({ verdict }) => verdict === 'worse').map((change) => wordsFor(change, report));
  if (report.limits.policy !== 'no-worse') {
    const isCaution = report.status === 'passed' && worse.length > 0;
    return isCaution ? { ...report, cautions: [...(report.cautions ?? []), ...worse] } : report;
  }

  const checks = changes.map(
    (change): Check => ({
      variant: report.variants[0]?.name ?? '',
      limit: 'policy',
      measure: change.figure,
      outcome: change.verdict === 'worse' ? 'failed' : 'passed',
      message: wordsFor(change, report),
      cases: [],
    }),
  );
  const checked = { ...report, checks: [...checks, ...report.checks] };
  if (worse.length === 0) return checked;
  return { ...checked, status: 'failed', reasons: [...worse, ...report.reasons], cautions: undefined };
}
