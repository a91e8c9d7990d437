import { type CaseResult, isScored, type VariantRun } from '../model/result.js';

/** Notes on each breach how often the base had it. That excuses nothing, but tells an author that it is not theirs. */
export function withBaseBreaches(run: VariantRun, base: readonly VariantRun[] = []): VariantRun {
  const before = new Map(base.find(({ name }) => name === run.name)?.cases.map(({ id, breaches }) => [id, breaches]));
  function note(result: CaseResult): CaseResult {
    const breaches = before.get(result.id);
    if (!breaches || !isScored(result) || !result.faults) return result;
    const faults = result.faults.map((fault) => {
      const same = fault.kind === 'rule' && breaches.find(({ rule }) => rule === fault.text);
      return same ? { ...fault, base: { seen: same.seen, of: same.of } } : fault;
    });
    return { ...result, faults };
  }
  return { ...run, cases: run.cases.map(note) };
}
