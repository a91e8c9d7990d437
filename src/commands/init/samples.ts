import type { ReportCase } from '../../model/case.js';
import { indexById } from '../../model/grouped.js';
import type { Report } from '../../model/report.js';
import type { Base } from '../../run/context.js';
import { GOLDEN_TEMPLATE } from './templates.js';

const isSample = ({ query, passages = [] }: ReportCase): boolean =>
  passages.length > 0 &&
  GOLDEN_TEMPLATE.includes(`query: ${query}\n`) &&
  passages.every(({ text }) => GOLDEN_TEMPLATE.includes(`text: ${text}\n`));

/** Takes out of a base those of `init`'s sample cases that have since gone, since they are there to be replaced. */
export function withoutReplacedSamples(base: Report, today: readonly ReportCase[]): Base {
  const now = indexById(today);
  const gone = new Set(
    base.cases.filter((each) => isSample(each) && now.get(each.id)?.query !== each.query).map(({ id }) => id),
  );
  if (gone.size === 0) return { report: base };
  if (gone.size === base.cases.length) return { missing: 'The base has only the sample cases.', code: 'new-gate' };
  const isKept = ({ id }: { id: string }) => !gone.has(id);
  const variants = base.variants.map((variant) => ({ ...variant, cases: variant.cases.filter(isKept) }));
  return { report: { ...base, cases: base.cases.filter(isKept), variants } };
}
