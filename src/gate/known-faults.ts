// A case from production fails on the day that it is added. It is kept out of the gate until it first passes on the base.
import type { CasesById, ReportCase } from '../model/case.js';
import { isSerious, isSupported } from '../model/claim.js';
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
  const resultsIn = (runs: readonly VariantRun[] = []) =>
    new Map(runs.find(({ name }) => name === run.name)?.cases.map((result) => [result.id, result]));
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

export function excusedNotices(runs: readonly Pick<VariantRun, 'gated' | 'cases'>[]): Notice[] {
  const ids = new Set(
    runs.flatMap(({ gated, cases }) => cases.flatMap(({ id, excused }) => (gated && excused ? id : []))),
  );
  const message = `Not counted until they first pass on the base: ${count(ids.size, 'known fault')} (${listSome([...ids], 3)}).`;
  return ids.size > 0 ? [notice('remark', 'known-faults', message)] : [];
}
