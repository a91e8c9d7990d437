// The counts of broken, fixed, known and flaky cases.
import { baseComparisonOf } from '../gate/compare.js';
import type { Report } from '../model/report.js';
import { isScored } from '../model/result.js';
import type { State } from '../model/states.js';
import { listSome } from '../text/wording.js';
import { shortCommit } from './links.js';

/** The first four are always counted, and the others where there are any. */
const COUNTED: readonly State[] = ['broken', 'fixed', 'known', 'flaky'];
const OTHERS: Readonly<Partial<Record<State, string>>> = {
  unsettled: 'unsettled',
  unproven: 'that may be noise',
  new: 'new and failing',
};

/** A report of an earlier release compares sums alone. */
export const isComparedByCase = (variant: string, { comparisons }: Report): boolean =>
  baseComparisonOf(comparisons, variant)?.broken !== undefined;

/** How many answers of the gated variants are in this state. */
export const countState = ({ variants }: Report, state: State): number =>
  variants.flatMap(({ gated, cases }) => (gated ? cases : [])).filter((each) => isScored(each) && each.state === state)
    .length;

/** The line of counts, for a run that was compared with its base. */
export function describeTally(report: Report): string[] {
  const { base, variants, comparisons } = report;
  if (base?.status !== 'compared') return [];
  const which = `the base${base.commit ? ` at ${shortCommit(base.commit)}` : ''}${base.rejudged ? ', judged again as this run was' : ''}`;
  const others = Object.entries(OTHERS).map(([state, words]) => [countState(report, state as State), words] as const);
  const counts = [
    ...COUNTED.map((state) => `${countState(report, state)} ${state}`),
    ...others.flatMap(([amount, words]) => (amount > 0 ? `${amount} ${words}` : [])),
  ];
  const unpaired = variants.flatMap(({ name, ran }) => (ran && !baseComparisonOf(comparisons, name) ? name : []));
  const hasStates = variants.some(({ name }) => isComparedByCase(name, report));
  const lead = hasStates ? `Against ${which}: ${counts.join(', ')}.` : `Compared with ${which}.`;
  return [unpaired.length > 0 ? `${lead} It has nothing to compare for ${listSome(unpaired)}.` : lead];
}
