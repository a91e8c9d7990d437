import { posix } from 'node:path';
import { toReportCase } from '../model/case.js';
import { limitsSchema } from '../model/limits.js';
import type { Report } from '../model/report.js';
import type { RunContext } from '../run/context.js';
import { measure } from '../run/measure.js';
import { makePlan } from '../run/plan.js';
import { takeShard } from '../run/shard.js';
import type { Settings } from '../settings/resolve.js';
import { InputError } from '../text/input-error.js';
import { assembleReport } from './assemble.js';
import { baseFinder, baseNotes } from './base.js';

/** Cases × variants → report. Bad settings or input throw an `InputError` before anything is sent. */
export async function run(settings: Settings, context: RunContext): Promise<Report> {
  if (settings.merge.length > 0) return (await import('./merge.js')).merge(settings, context);

  const plan = await makePlan(settings, context);
  for (const note of plan.columns) context.log.info(note);
  if (plan.problems.length > 0) throw new InputError(plan.problems);
  const findBase = await baseFinder(settings, context);
  const { cases, shard } = takeShard(plan, settings.shard);

  const measurement = await measure({ ...plan, cases }, settings, context);
  const golden = settings.golden.map((pattern) => posix.normalize(pattern).replace(/\/$/, ''));
  const facts = {
    ...measurement,
    notes: [...measurement.notes, ...plan.notes, ...baseNotes(settings, context)],
    limits: limitsSchema.parse(settings),
    selection: { golden: golden.sort(), tags: settings.tags.toSorted() },
    repeats: settings.repeats,
    k: settings.k,
    origin: context.origin,
    shard,
    cases: cases.map(toReportCase),
  };
  return assembleReport(facts, findBase);
}
