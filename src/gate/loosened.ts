import type { ReportCase } from '../model/case.js';
import type { Limits } from '../model/limits.js';
import type { VariantResult } from '../model/result.js';
import { listSome } from '../text/wording.js';
import { indexCases } from './case-score.js';

export interface Gate {
  limits: Limits;
  k: number;
  variants: readonly Pick<VariantResult, 'name' | 'gated' | 'source'>[];
  cases: readonly ReportCase[];
}

const FLOORS = ['threshold', 'min-case-score', 'min-recall'] as const;
const CEILINGS = [
  'max-hallucination-rate',
  'max-refusal-rate',
  'max-error-rate',
  'max-regression',
  'max-newly-flawed',
] as const;
const LENIENT = [
  ['refusals', 'exclude'],
  ['on-missing-base', 'warn'],
  ['warn-only', true],
] as const;

/** Each way in which `now` is easier to pass than `before`, in words. */
export function loosened(now: Gate, before: Gate): string[] {
  const moved = (name: keyof Limits) => `${name} from ${before.limits[name]} to ${now.limits[name] ?? 'off'}`;
  const changes = [
    ...FLOORS.filter((name) => (now.limits[name] ?? 0) < (before.limits[name] ?? 0)),
    ...CEILINGS.filter((name) => (now.limits[name] ?? Number.MAX_VALUE) > (before.limits[name] ?? Number.MAX_VALUE)),
    ...LENIENT.filter(([name, value]) => now.limits[name] === value && before.limits[name] !== value).map(
      ([name]) => name,
    ),
  ].map(moved);
  if (now.limits['min-recall'] !== null && now.k > before.k) changes.push(`k from ${before.k} to ${now.k}`);

  for (const { name, source } of before.variants.filter(({ gated }) => gated)) {
    const variant = now.variants.find((each) => each.name === name);
    if (!variant?.gated) changes.push(`${name} is no longer gated`);
    else if (variant.source.kind === 'recorded' && source.kind !== 'recorded')
      changes.push(`${name} now uses recorded answers`);
  }

  const earlier = indexCases(before.cases);
  const turned = (what: string, holds: (each: ReportCase) => boolean) => {
    const ids = now.cases.filter((each) => holds(each) && !holds(earlier.get(each.id) ?? each)).map(({ id }) => id);
    if (ids.length > 0) changes.push(`newly ${what}: ${listSome(ids)}`);
  };
  turned('waived', ({ waive }) => waive !== null);
  turned('marked unanswerable', ({ answerable }) => !answerable);
  return changes;
}
