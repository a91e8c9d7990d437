import { needsBase, skipsBaseLimits } from '../gate/decide.js';
import type { Report } from '../model/report.js';
import { isScored } from '../model/result.js';
import { count, listSome } from '../text/wording.js';
import { costLine, shortCommit } from './headline.js';

const isUncheckedBase = ({ limits }: Report): boolean => needsBase(limits) && limits['on-missing-base'] === 'warn';

/** What a reviewer must not overlook, whatever the status. */
export function warningsOf(report: Report): string[] {
  const { base } = report;
  const warnings = [...report.notes];
  if (base?.status === 'missing' && isUncheckedBase(report)) {
    warnings.push(`The limits against the base were not checked. ${base.reason}`);
  }
  if (base?.status === 'compared') {
    if (base.loosened.length > 0) warnings.push(`This change loosens the gate: ${base.loosened.join('; ')}.`);
    if (base.removed.length > 0)
      warnings.push(`This change removes ${count(base.removed.length, 'case')}: ${listSome(base.removed)}.`);
  }
  return warnings;
}

function baseRemarks(report: Report): string[] {
  const { base, variants } = report;
  if (!base)
    return skipsBaseLimits(report)
      ? ["The limits against the base apply to pull requests, and not to a branch's own run."]
      : [];
  if (base.status === 'missing') return needsBase(report.limits) ? [] : [`Not compared with the base. ${base.reason}`];

  const comparisons = report.comparisons.filter(({ against }) => against === 'base');
  const changed = (what: string, ids: readonly string[]) =>
    ids.length > 0 ? [`${ids.length} ${what} (${listSome(ids, 3)})`] : [];
  const changes = comparisons.flatMap(({ variant, newly_flawed, newly_refused, fixed }) => {
    const suffix = variants.length > 1 ? ` in ${variant}` : '';
    return [
      ...changed(`newly flawed${suffix}`, newly_flawed),
      ...changed(`newly refused${suffix}`, newly_refused),
      ...changed(`fixed${suffix}`, fixed),
    ];
  });
  const unpaired = variants.filter(({ name, ran }) => ran && !comparisons.some(({ variant }) => variant === name));
  const all = [
    ...(changes.length > 0 ? changes : ['no answer is newly flawed or fixed']),
    ...changed(base.added.length === 1 ? 'case added' : 'cases added', base.added),
    ...(unpaired.length > 0 ? [`nothing to compare for ${listSome(unpaired.map(({ name }) => name))}`] : []),
  ];
  return [`Against the base${base.commit ? ` at ${shortCommit(base.commit)}` : ''}: ${all.join('; ')}.`];
}

function winnerRemarks({ comparisons, best_variant }: Report): string[] {
  const againstControl = comparisons.filter(({ against }) => against === 'control');
  if (best_variant !== null) return [`Best variant: ${best_variant}, significantly ahead of the rest.`];
  if (againstControl.length === 0) return [];
  const pairs = count(Math.min(...againstControl.map((each) => each.pairs)), 'case');
  const detectable = Math.max(0.01, ...againstControl.map((each) => each.detectable));
  const reach =
    detectable >= 1
      ? 'no difference can be told from noise'
      : `a difference in score under about ${detectable.toFixed(2)} can go unseen`;
  return [`No clear winner among the variants. With ${pairs}, ${reach}.`];
}

function standInRemarks({ variants }: Report): string[] {
  return variants.flatMap(({ name, source, cases }) => {
    const bare = source.retrieves ? cases.filter((result) => isScored(result) && !result.passages).length : 0;
    return bare > 0
      ? `${name} returned no passages for ${count(bare, 'case')}, so the golden set's stood in and its retrieval was not judged.`
      : [];
  });
}

function errorRemarks({ checks }: Report): string[] {
  const hasTooMany = checks.some(({ limit, outcome }) => limit === 'max-error-rate' && outcome === 'incomplete');
  return hasTooMany ? ['An error says nothing about the answer. Fix its cause, or run again if that has passed.'] : [];
}

/** What the table does not say: the estimate, the changes against the base, the winner and the unstable cases. */
export function remarksOf(report: Report): string[] {
  const unstable = report.variants
    .filter((variant) => variant.unstable.length > 0)
    .map(
      ({ name, unstable: ids }) =>
        `${name} has ${count(ids.length, 'unstable case')}, whose repeats disagree: ${listSome(ids)}.`,
    );
  return [
    ...(report.estimate ? [costLine(report)] : []),
    ...errorRemarks(report),
    ...standInRemarks(report),
    ...baseRemarks(report),
    ...winnerRemarks(report),
    ...unstable,
  ];
}
