import type { Report } from '../model/report.js';
import { isScored } from '../model/result.js';
import { count, listSome } from '../text/wording.js';
import { auditRemarks } from './audit.js';
import { costLine } from './headline.js';

/** What a reviewer must not overlook, whatever the status. What the headline says already is left out. */
export function listWarnings(report: Report): string[] {
  const { base, notes, overridden, cautions = [] } = report;
  // That a variant is worse, or has more errors, is the reason for any other status, or adds nothing to it.
  const unlisted = report.notices.flatMap(({ level, code, message }) =>
    level === 'caution' && !['worse', 'more-errors'].includes(code) ? message : [],
  );
  const edits = base?.changes?.length ? [`This change edits the test itself: ${base.changes.join('; ')}.`] : [];
  const warnings = [...unlisted, ...edits, ...notes];
  if (overridden !== undefined) {
    warnings.unshift(
      `The label "${overridden}" has overridden this failure, so the job does not fail. Remove it to enforce the gate.`,
    );
  }
  return warnings.filter((warning) => !cautions.includes(warning));
}

function rankingRemarks({ comparisons, best_variant, ranking }: Report): string[] {
  if (best_variant !== null) return [`Best variant: ${best_variant}, significantly ahead of the rest.`];
  if (!ranking) return [];
  const { leader, level, behind, says_more } = ranking;
  const names = (some: readonly string[]) => listSome(some, 8);
  const verb = (some: readonly string[]) => (some.length === 1 ? 'is' : 'are');
  const places = [
    `${leader} leads`,
    ...(level.length > 0 ? [`${names(level)} ${verb(level)} level with it`] : []),
    ...(behind.length > 0 ? [`${names(behind)} ${verb(behind)} significantly behind`] : []),
  ];
  const sentences = [`${behind.length > 0 ? '' : 'No clear winner: '}${places.join('; ')}.`];
  if (says_more.length > 0) sentences.push(`But ${leader} says significantly less than ${names(says_more)}.`);
  const againstControl = comparisons.filter(({ against }) => against === 'control');
  if (behind.length === 0 && againstControl.length > 0) {
    const pairs = count(Math.min(...againstControl.map((each) => each.pairs)), 'case');
    const detectable = Math.max(0.01, ...againstControl.map((each) => each.detectable));
    const reach =
      detectable >= 1
        ? 'no difference can be told from noise'
        : `a difference in score under about ${detectable.toFixed(2)} can go unseen`;
    sentences.push(`With ${pairs}, ${reach}.`);
  }
  return [sentences.join(' ')];
}

function standInRemarks({ variants }: Report): string[] {
  return variants.flatMap(({ name, source, cases }) => {
    const bare = source.retrieves ? cases.filter((result) => isScored(result) && !result.passages).length : 0;
    return bare > 0
      ? `${name} returned no passages for ${count(bare, 'case')}, so the golden set's stood in and its retrieval was not judged.`
      : [];
  });
}

/** What the table does not say. */
export function listRemarks(report: Report): string[] {
  const unstable = report.variants
    .filter((variant) => variant.unstable.length > 0)
    .map(
      ({ name, unstable: ids }) =>
        `${name} has ${count(ids.length, 'unstable case')}, whose repeats disagree: ${listSome(ids)}.`,
    );
  return [
    ...(report.estimate ? [costLine(report)] : []),
    ...auditRemarks(report),
    ...standInRemarks(report),
    ...report.notices.flatMap(({ level, message }) => (level === 'remark' ? message : [])),
    ...rankingRemarks(report),
    ...unstable,
  ];
}
