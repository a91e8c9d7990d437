import { decide, type Gate, isComplete } from '../gate/decide.js';
import type { Undecided } from '../gate/rules/rule.js';
import { changesOf, trendOf, withVerdict } from '../gate/trend/changes.js';
import { outagesIn } from '../gate/trend/figures.js';
import { placeEntry } from '../gate/trend/place.js';
import type { TrendEntry } from '../model/audit.js';
import { hasNotice, notice } from '../model/notice.js';
import type { Report } from '../model/report.js';
import type { Settings } from '../settings/resolve.js';
import { messageOf } from '../text/input-error.js';
import { trendRunOf } from './trend-entry.js';
import { TrendFile } from './trend-file.js';

/** Decides on a run with the trend in it, and adds the run to the trend if it is complete. */
export interface TrendKeeper {
  decide(run: Undecided, gate: Gate): Promise<Report>;
}

/** A day on which every answer was a refusal gives no verdict on claims, but its figures are whole. */
const hasWholeFigures = (report: Report): boolean =>
  isComplete(report) || (hasNotice(report, 'only-refusals') && !hasNotice(report, 'max-error-rate'));

async function decideWithTrend(run: Undecided, gate: Gate, file: TrendFile): Promise<Report> {
  const alone = decide(run, gate);
  const own = hasWholeFigures(alone) ? trendRunOf(alone) : undefined;
  if (!own) return alone;
  const outages = outagesIn(run).map(({ figure }) => figure);
  const place = (entries: readonly TrendEntry[]) => {
    const { entry, replaces, earlier } = placeEntry(entries, own.entry);
    // A golden set asks the same questions each time, so it is held against its base, where the test is paired.
    const changes = run.audit ? changesOf(own.figures, { ...own, entry }, earlier) : [];
    return { entry: withVerdict(entry, changes, outages), replaces, earlier, changes };
  };
  const notices = [...run.notices];
  const { entry, earlier, changes } = await file.add(place).catch((error) => {
    notices.push(notice('note', 'trend-unsaved', `This run could not be added to the trend: ${messageOf(error)}`));
    return place(file.entries);
  });
  return decide({ ...run, notices, trend: trendOf([...earlier, entry], changes) }, gate);
}

/** Checks the trend file before anything is paid for. */
export function openTrend({ trend = 'off', cwd, shard, 'dry-run': isDryRun }: Settings): TrendKeeper {
  if (trend === 'off' || trend === 'auto' || shard !== undefined || isDryRun) {
    return { decide: async (run, gate) => decide(run, gate) };
  }
  const file = new TrendFile(trend, cwd);
  return { decide: (run, gate) => decideWithTrend(run, gate, file) };
}
