import { posix } from 'node:path';
import { toReportCase } from '../model/case.js';
import type { Report } from '../model/report.js';
import type { RunContext } from '../run/context.js';
import { judgePlan } from '../run/judge-plan.js';
import { makePlan } from '../run/plan.js';
import { takeShard } from '../run/shard.js';
import type { Settings } from '../settings/resolve.js';
import { InputError } from '../text/input-error.js';
import { baseFinder, conclude } from './base.js';
import { limitsOf, measuresOf, withAccepted } from './gate-settings.js';

export function selectionOf({ golden, tags, fields = {} }: Settings): Report['selection'] {
  const written = Object.entries(fields).filter(([, column]) => column !== undefined);
  return {
    golden: golden.map((pattern) => posix.normalize(pattern).replace(/\/$/, '')).sort(),
    tags: tags.toSorted(),
    fields: Object.fromEntries(
      written.map(([field, column]) => [field, typeof column === 'string' ? column : JSON.stringify(column)]),
    ),
  };
}

/** Cases × variants → report. Bad settings or input throw an `InputError` before anything is sent. */
export async function run(settings: Settings, context: RunContext): Promise<Report> {
  const plan = await makePlan(settings, context);
  for (const note of plan.columns) context.log.info(note);
  if (plan.problems.length > 0) throw new InputError(plan.problems);
  const measures = measuresOf(settings, plan.cases);
  const accepted = withAccepted(plan.cases, settings);
  const findBase = await baseFinder(settings, context);
  const { cases, shard } = takeShard({ ...plan, cases: accepted.cases }, settings.shard);

  const judged = await judgePlan({ ...plan, cases, measures }, settings, context);
  const facts = {
    ...judged,
    notes: [...judged.notes, ...plan.notes, ...accepted.notes],
    limits: limitsOf(settings),
    selection: selectionOf(settings),
    repeats: settings.repeats,
    k: settings.k,
    origin: context.origin,
    shard,
    cases: cases.map(toReportCase),
  };
  return conclude(facts, findBase, settings, context);
}
