import { toReportCase } from '../model/case.js';
import { notes } from '../model/notice.js';
import type { Report } from '../model/report.js';
import type { RunContext } from '../run/context.js';
import { runVariants } from '../run/run-variants.js';
import { takeShard } from '../run/shard.js';
import { withStages } from '../run/stages.js';
import type { Settings } from '../settings/resolve.js';
import { InputError } from '../text/input-error.js';
import { baseFinder } from './base.js';
import { compareAndDecide } from './compare-and-decide.js';
import { listUnusedSettings, withCaseSettings } from './job/case-settings.js';
import { gateOf, limitsOf, measuresOf } from './job/gate.js';
import { loadGoldenSet, selectionOf } from './job/golden-set.js';
import { jobOf } from './job/job.js';
import { openTrend } from './trend.js';

/** Cases × variants → report. Bad settings or input throw an `InputError` before anything is sent. */
export async function run(settings: Settings, context: RunContext): Promise<Report> {
  const trend = openTrend(settings);
  const golden = await loadGoldenSet(settings, context);
  for (const note of golden.columns) context.log.info(note);
  if (golden.problems.length > 0) throw new InputError(golden.problems);
  const { variants, gated } = golden;
  const job = jobOf(settings, { variants, measures: measuresOf(settings, golden.cases) }, context);
  const all = withCaseSettings(golden.cases, settings);
  const findBase = await baseFinder(settings, context);
  const { cases, shard } = takeShard({ variants, cases: all }, settings.shard);
  const limits = limitsOf(settings);
  const gate = gateOf('golden', limits, settings, context);

  return withStages(job, context, async (stages) => {
    const judged = await runVariants({ cases, variants, gated }, stages);
    const data = {
      ...judged,
      ...stages.account(),
      notices: [...judged.notices, ...notes('golden-set', golden.notes), ...listUnusedSettings(all, settings)],
      limits,
      selection: selectionOf(settings),
      origin: context.origin,
      shard,
      cases: cases.map(toReportCase),
    };
    const askable = { cases, variants, keepsAnswers: settings['as-base'] };
    return compareAndDecide(data, { gate, findBase, trend, stages, askable }, context);
  });
}
