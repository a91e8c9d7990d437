// A case from production fails on the day that it is added. It is kept out of the gate until it first passes on the base.

import type { CasesById, ReportCase } from '../model/case.js';
import { isProven } from '../model/case-rule.js';
import { isSerious, isSupported } from '../model/claim.js';
import { indexById } from '../model/grouped.js';
import type { Limits } from '../model/limits.js';
import { type Notice, notice } from '../model/notice.js';
import type { Report } from '../model/report.js';
import { type CaseResult, isScored, type VariantRun } from '../model/result.js';
import { count, listSome } from '../text/wording.js';

/** Whether a result has nothing that a limit or a rule could hold against it. */
function passes(result: CaseResult, { answerable }: ReportCase, limits: Limits): boolean {
  if (!isScored(result)) return false;
  const { claims, measures = {}, retrieval, score, status, breaches = [] } = result;
  const hasFlaw = claims.some((claim) => (limits.flaws === 'serious' ? isSerious(claim) : !isSupported(claim)));
  return (
    !hasFlaw &&
    breaches.length === 0 &&
    (status === 'judged') === answerable &&
    score >= (limits['min-case-score'] ?? 0) &&
    retrieval?.in_top_k !== 0 &&
    Object.values(measures).every((mark) => mark.score === 1)
  );
}

/** Whether its own run found a fault in it, in any of the answers that it asked for. */
const hadFault = (result: CaseResult | undefined): boolean =>
  result !== undefined &&
  isScored(result) &&
  (result.faults ?? []).some(({ state, now }) => state !== 'fixed' && now.seen > 0);

/** A base's report as it was stored, and its results as they were judged for this run. */
export interface BaseResults {
  report: Pick<Report, 'cases' | 'variants'>;
  runs: readonly VariantRun[];
}

/**
 * Marks the results of the known faults that have not passed on the base yet. A base in which such a case counted
 * shows that it passed once, so the case stays protected when a later base fails it.
 */
export function excuseKnownFaults(run: VariantRun, cases: CasesById, limits: Limits, base?: BaseResults): VariantRun {
  const resultsIn = (runs: readonly VariantRun[] = []) => indexById(runs.find(({ name }) => name === run.name)?.cases);
  const [judged, stored] = [resultsIn(base?.runs), resultsIn(base?.report.variants)];
  const wereMarked = new Set(base?.report.cases.flatMap(({ id, known_fault }) => (known_fault ? id : [])));
  function isExcused(goldenCase: ReportCase | undefined): boolean {
    if (!goldenCase?.known_fault) return false;
    const { id } = goldenCase;
    const [before, asStored] = [judged.get(id), stored.get(id)];
    const hasCounted = wereMarked.has(id) && asStored !== undefined && !asStored.excused;
    return !hasCounted && !(before && passes(before, goldenCase, limits) && !hadFault(asStored));
  }
  return {
    ...run,
    cases: run.cases.map(({ excused, ...result }) =>
      isExcused(cases.get(result.id)) ? { ...result, excused: true } : result,
    ),
  };
}

/** The run without its excused results. */
export const onlyCounted = <Run extends Pick<VariantRun, 'cases'>>(run: Run): Run => ({
  ...run,
  cases: run.cases.filter(({ excused }) => !excused),
});

/** Whatever is wrong with an excused result is known, and so is not shown as something that this change did. */
export function asKnownFaults(run: VariantRun): VariantRun {
  const relabel = (result: CaseResult): CaseResult => {
    if (!result.excused || !isScored(result) || !result.faults || result.state === 'fixed') return result;
    const faults = result.faults.map((fault) =>
      fault.state === 'fixed' ? fault : { ...fault, state: 'known' as const },
    );
    return { ...result, state: 'known', faults };
  };
  return { ...run, cases: run.cases.map(relabel) };
}

/** Whether nothing of a run counts yet. It can neither pass nor fail, and can be the base on which a case first passes. */
export const isAllExcused = ({ cases }: Pick<VariantRun, 'cases'>): boolean =>
  cases.length > 0 && cases.every(({ excused }) => excused);

/** No rule counts a known fault, but a breach that code finds and that the base lacks takes the green tick. */
export function listNewBreaches(run: VariantRun, cases: CasesById, base: BaseResults | undefined): Notice[] {
  const before = new Map(
    base?.report.variants.find(({ name }) => name === run.name)?.cases.map((each) => [each.id, each]),
  );
  return run.cases.flatMap(({ id, excused, breaches = [] }) => {
    const earlier = run.gated && excused && before.get(id);
    if (!earlier) return [];
    const added = breaches
      .filter((breach) => isProven(cases.get(id)?.rules, breach))
      .flatMap(({ rule }) => (earlier.breaches?.some((known) => known.rule === rule) ? [] : rule));
    const message = `${run.name} newly breaks ${listSome(added, 3)} in ${id}, which is a known fault and so does not count.`;
    return added.length > 0 ? notice('caution', 'excused-breach', message) : [];
  });
}

export function excusedNotices(runs: readonly Pick<VariantRun, 'name' | 'gated' | 'cases'>[]): Notice[] {
  const ids = new Set(
    runs.flatMap(({ gated, cases }) => cases.flatMap(({ id, excused }) => (gated && excused ? id : []))),
  );
  const message = `Not counted until they first pass on the base: ${count(ids.size, 'known fault')} (${listSome([...ids], 3)}).`;
  const ungated = runs
    .filter((run) => run.gated && isAllExcused(run))
    .map(({ name }) =>
      notice(
        'skipped',
        'only-known-faults',
        `Every case is a known fault for ${name}, so nothing is gated yet. This is not a pass.`,
      ),
    );
  return ids.size > 0 ? [...ungated, notice('remark', 'known-faults', message)] : [];
}
