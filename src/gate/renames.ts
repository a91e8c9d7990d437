// Variants are paired with the base by name and cases by id, so a new name alone would escape every comparison.

import type { ReportCase } from '../model/case.js';
import { grouped } from '../model/grouped.js';
import type { Report } from '../model/report.js';
import type { VariantRun } from '../model/result.js';
import { count } from '../text/wording.js';

interface CurrentRun {
  runs: readonly VariantRun[];
  cases: readonly ReportCase[];
}

/** New names by old. Only where one gated variant went and one came is it plain which is which. */
function variantRenames(before: readonly VariantRun[], now: readonly VariantRun[]): Map<string, string> {
  const onlyIn = (some: readonly VariantRun[], others: readonly VariantRun[]) =>
    some.filter(({ name, gated }) => gated && !others.some((other) => other.name === name));
  const [[gone, ...moreGone], [come, ...moreCome]] = [onlyIn(before, now), onlyIn(now, before)];
  return new Map(gone && come && moreGone.length + moreCome.length === 0 ? [[gone.name, come.name]] : []);
}

/** New ids by old, for cases that ask the same. Several that ask the same are paired in order. */
function caseRenames(before: readonly ReportCase[], now: readonly ReportCase[]): Map<string, string> {
  const onlyIn = (some: readonly ReportCase[], others: readonly ReportCase[]) => {
    const ids = new Set(others.map(({ id }) => id));
    return some.filter(({ id }) => !ids.has(id));
  };
  const questionOf = ({ query, history, vars }: ReportCase) => JSON.stringify([query, history, vars]);
  const come = grouped(onlyIn(now, before).reverse(), questionOf);
  const renames = new Map<string, string>();
  for (const each of onlyIn(before, now)) {
    const id = come.get(questionOf(each))?.pop()?.id;
    if (id !== undefined) renames.set(each.id, id);
  }
  return renames;
}

/** The base under today's names, and what was renamed, in words. */
export function followRenames(base: Report, today: CurrentRun): { report: Report; renamed: string[] } {
  const [names, ids] = [variantRenames(base.variants, today.runs), caseRenames(base.cases, today.cases)];
  if (names.size + ids.size === 0) return { report: base, renamed: [] };
  const withNewId = <Each extends { id: string }>(each: Each): Each => ({ ...each, id: ids.get(each.id) ?? each.id });
  return {
    report: {
      ...base,
      cases: base.cases.map(withNewId),
      variants: base.variants.map((variant) => ({
        ...variant,
        name: names.get(variant.name) ?? variant.name,
        cases: variant.cases.map(withNewId),
      })),
    },
    renamed: [
      ...[...names].map(([from, to]) => `${from} renamed to ${to}`),
      ...(ids.size > 0 ? [`${count(ids.size, 'case')} renamed`] : []),
    ],
  };
}
