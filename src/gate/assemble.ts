import { indexById } from '../model/grouped.js';
import { type NoBaseCode, REPORT_VERSION, type Report } from '../model/report.js';
import type { VariantResult, VariantRun } from '../model/result.js';
import { withBaseBreaches } from './base-breaches.js';
import { baseComparisonOf, compareWith, compareWithBase, idsByState, type Pairing } from './compare.js';
import { editsOf } from './edits.js';
import { asKnownFaults, excuseKnownFaults, listNewBreaches, onlyCounted } from './known-faults.js';
import { rank } from './ranking.js';
import type { Undecided } from './rules/rule.js';
import { markStale } from './stale.js';
import { summarise } from './summary.js';

/** Everything in a report that is not computed from the rest of it. */
export type RunData = Omit<Undecided, 'version' | 'base' | 'best_variant' | 'ranking' | 'comparisons' | 'variants'> & {
  runs: VariantRun[];
};

/**
 * A base under today's names, with `runs` judged as this run was; or why there is none to compare with. `stops` marks
 * a cause that may pass, such as an outage, which leaves the whole run without a verdict.
 */
export type ComparableBase = { renamed?: readonly string[]; loosened?: readonly string[] } & (
  | { report: Report; runs: readonly VariantRun[]; rejudged: boolean }
  | { report?: Report; missing: string; code?: NoBaseCode; stops?: true }
);

/** Whether the run covers all of its cases. */
export const isComparable = ({ shard, stopped, runs }: RunData): boolean =>
  shard === null && stopped === null && runs.some(({ ran }) => ran);

function holdAgainst(
  base: ComparableBase | null,
  data: RunData,
  variants: VariantResult[],
  pairing: Pairing,
): Pick<Report, 'base' | 'comparisons'> {
  if (!base) return { base: null, comparisons: [] };
  const editsSince = (report: Report) => {
    const { loosened, changes } = editsOf({ ...data, variants }, report);
    const removed = report.cases.filter(({ id }) => !pairing.cases.has(id)).map(({ id }) => id);
    const isGated = (name: string) => variants.some((each) => each.gated && each.name === name);
    const ungated = report.variants.filter(({ name, gated }) => gated && !isGated(name)).map(({ name }) => name);
    return {
      removed,
      ungated,
      loosened: [...loosened, ...(base.loosened ?? [])],
      changes: [...(base.renamed ?? []), ...changes],
    };
  };
  const missing = (reason: string, code?: NoBaseCode) => ({
    base: {
      status: 'missing' as const,
      reason,
      code,
      ...(base.report ? editsSince(base.report) : { loosened: base.loosened?.slice() }),
    },
    comparisons: [],
  });
  if ('missing' in base) return missing(base.missing, base.code);

  const { report, runs, rejudged } = base;
  const comparisons = compareWithBase(variants, runs, pairing);
  const scored = variants.filter(({ gated, score }) => gated && score !== null);
  if (scored.length > 0 && !scored.some(({ name }) => baseComparisonOf(comparisons, name))) {
    return missing(
      'The base shares no gated variant and case with this run. Keep some of its cases and variants until the new ones are merged.',
    );
  }
  const before = indexById(report.cases);
  return {
    base: {
      status: 'compared',
      commit: report.origin.commit,
      added: data.cases.filter(({ id }) => !before.has(id)).map(({ id }) => id),
      ...editsSince(report),
      ...(rejudged && { rejudged }),
    },
    comparisons,
  };
}

/** Computes the summaries and the comparisons: all of a report but its verdict. */
export function assemble(data: RunData, base: ComparableBase | null): Undecided {
  const { limits, name, notices, stopped, judge, measures, stand_in, selection, repeats, k, origin, audit } = data;
  const pairing = { cases: indexById(data.cases), limits };
  const comparable = isComparable(data) ? base : null;
  const compared = comparable && 'runs' in comparable ? comparable : undefined;
  const runs = data.runs
    .map((run) => withBaseBreaches(run, compared?.report.variants))
    .map((run) => excuseKnownFaults(run, pairing.cases, limits, compared))
    .map((run) => (isComparable(data) ? markStale(asKnownFaults(run), pairing.cases, compared) : run));
  const summaries = runs.map((run) => summarise(onlyCounted(run), pairing.cases, limits));
  const held = holdAgainst(comparable, data, summaries, pairing);
  const rivals = isComparable(data) ? summaries : [];
  // Excused results are in no figure, and are listed all the same.
  const withAllResults = <T>(figures: T, name: string, list: (run: VariantRun) => Partial<T>): T => {
    const run = runs.find((each) => each.name === name);
    return run ? { ...figures, ...list(run) } : figures;
  };
  const againstBase = held.comparisons.map((each) => withAllResults(each, each.variant, idsByState));
  return {
    version: REPORT_VERSION,
    name,
    notices: [...notices, ...runs.flatMap((run) => listNewBreaches(run, pairing.cases, compared))],
    stopped,
    judge,
    ...(measures && { measures }),
    ...(stand_in && { stand_in }),
    limits,
    selection,
    repeats,
    k,
    origin,
    usage: data.usage,
    estimate: data.estimate,
    shard: data.shard,
    base: held.base,
    ...rank(rivals, pairing),
    ...(audit && { audit }),
    comparisons: [...againstBase, ...(rivals[0] ? compareWith(rivals[0], rivals, pairing) : [])],
    variants: summaries.map((each) => withAllResults(each, each.name, ({ cases }) => ({ cases }))),
    cases: data.cases,
  };
}
