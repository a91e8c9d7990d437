import { indexCases, sameTexts } from '../model/case.js';
import type { Comparison } from '../model/comparison.js';
import { REPORT_VERSION, type Report } from '../model/report.js';
import { isScored, type VariantResult, type VariantRun } from '../model/result.js';
import { baseComparisonOf, compareWith, compareWithBase, type Pairing } from './compare.js';
import { decide, type Grounds } from './decide.js';
import { editsOf } from './edits.js';
import { rank } from './ranking.js';
import { summarise } from './summary.js';

type Computed =
  | 'version'
  | 'status'
  | 'reasons'
  | 'cautions'
  | 'overridden'
  | 'checks'
  | 'base'
  | 'best_variant'
  | 'ranking'
  | 'comparisons'
  | 'variants';

/** Everything in a report that is not computed from the rest of it. */
export type RunData = Omit<Report, Computed> & Pick<Grounds, 'override' | 'cautions'> & { runs: VariantRun[] };

/** A base under today's names, with `runs` judged as this run was; or why there is none to compare with. */
export type ComparableBase = { renamed?: readonly string[] } & (
  | { report: Report; runs: readonly VariantRun[]; rejudged: boolean }
  | { report?: Report; missing: string }
);

export const isComparable = ({ shard, stopped, runs }: RunData): boolean =>
  shard === null && stopped === null && runs.some(({ ran }) => ran);

/** Puts the base's answer beside each one that got better or worse. */
function withBaseAnswers(
  variant: VariantResult,
  comparison: Comparison | undefined,
  base: Exclude<ComparableBase, { missing: string }>,
  pairing: Pairing,
): VariantResult {
  if (!comparison) return variant;
  const { newly_flawed, newly_refused, fixed, measures = {} } = comparison;
  const changed = new Set(
    [newly_flawed, newly_refused, fixed, ...Object.values(measures).map(({ cases }) => cases)].flat(),
  );
  if (changed.size === 0) return variant;
  const theirs = new Map(base.runs.find(({ name }) => name === variant.name)?.cases.map((each) => [each.id, each]));
  const theirCases = indexCases(base.report.cases);
  const cases = variant.cases.map((result) => {
    const before = changed.has(result.id) ? theirs.get(result.id) : undefined;
    if (!before || !isScored(before) || !isScored(result)) return result;
    const passages = before.passages ?? theirCases.get(result.id)?.passages ?? [];
    const isSame = sameTexts(passages, result.passages ?? pairing.cases.get(result.id)?.passages);
    const { score, answer, claims } = before;
    return { ...result, base: { score, answer, claims, ...(!isSame && { passages }) } };
  });
  return { ...variant, cases };
}

function holdAgainst(
  base: ComparableBase | null,
  facts: RunData,
  variants: VariantResult[],
  pairing: Pairing,
): Pick<Report, 'base' | 'comparisons' | 'variants'> {
  if (!base) return { base: null, comparisons: [], variants };
  const editsSince = (report: Report) => {
    const { loosened, changes } = editsOf({ ...facts, variants }, report);
    const removed = report.cases.filter(({ id }) => !pairing.cases.has(id)).map(({ id }) => id);
    return { removed, loosened, changes: [...(base.renamed ?? []), ...changes] };
  };
  const missing = (reason: string) => ({
    base: { status: 'missing' as const, reason, ...(base.report && editsSince(base.report)) },
    comparisons: [],
    variants,
  });
  if ('missing' in base) return missing(base.missing);

  const { report, runs, rejudged } = base;
  const comparisons = compareWithBase(variants, runs, pairing);
  const scored = variants.filter(({ gated, score }) => gated && score !== null);
  if (scored.length > 0 && !scored.some(({ name }) => baseComparisonOf(comparisons, name))) {
    return missing(
      'The base shares no gated variant and case with this run. Rename variants or cases on the base branch first.',
    );
  }
  const before = indexCases(report.cases);
  return {
    base: {
      status: 'compared',
      commit: report.origin.commit,
      added: facts.cases.filter(({ id }) => !before.has(id)).map(({ id }) => id),
      ...editsSince(report),
      ...(rejudged && { rejudged }),
    },
    comparisons,
    variants: variants.map((each) => withBaseAnswers(each, baseComparisonOf(comparisons, each.name), base, pairing)),
  };
}

/** Computes the summaries, the comparisons and the decision. Every command that gives a verdict ends here. */
export function assembleReport(facts: RunData, base: ComparableBase | null): Report {
  const { limits, estimate } = facts;
  const pairing = { cases: indexCases(facts.cases), limits };
  const summaries = facts.runs.map((run) => summarise(run, pairing.cases, limits));
  const held = holdAgainst(isComparable(facts) ? base : null, facts, summaries, pairing);
  const rivals = isComparable(facts) ? held.variants : [];
  const comparisons = [...held.comparisons, ...(rivals[0] ? compareWith(rivals[0], rivals, pairing) : [])];
  const { checks, ...decision } = decide({ ...facts, ...held, ...pairing, comparisons, isDryRun: estimate !== null });
  const { name, notes, stopped, judge, measures, stand_in, selection, repeats, k, origin, usage, shard, audit, trend } =
    facts;
  return {
    version: REPORT_VERSION,
    ...(name !== undefined && { name }),
    ...decision,
    notes,
    stopped,
    judge,
    ...(measures && { measures }),
    ...(stand_in && { stand_in }),
    limits,
    checks,
    selection,
    repeats,
    k,
    origin,
    usage,
    estimate,
    shard,
    base: held.base,
    ...rank(rivals, pairing),
    ...(audit && { audit }),
    ...(trend && { trend }),
    comparisons,
    variants: held.variants,
    cases: facts.cases,
  };
}

export type Facts = RunData;
