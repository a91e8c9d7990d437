// The order of the page's list: what the change did comes first, and among equals the lowest score.
import type { Report } from '../../model/report.js';
import type { CaseResult, VariantResult } from '../../model/result.js';
import { type Finding, failsAlone } from '../findings.js';

/** `flagged` needs a look but has no state: there is no base, or its flaws are minor. `changed` is still faithful. */
const GROUPS = [
  'blocking error',
  'fails alone',
  'broken',
  'unsettled',
  'unproven',
  'new',
  'fixed',
  'flaky',
  'known',
  'flagged',
  'refused in production',
  'not gated',
  'error',
  'changed',
] as const;

function listGroup(result: CaseResult, { gated }: VariantResult, { status, audit }: Report, finding?: Finding) {
  // Errors lead when they are why there is no decision.
  if (result.status === 'error') return status === 'incomplete' ? 'blocking error' : 'error';
  if (audit && result.status === 'refused' && !result.state) return 'refused in production';
  if (!result.state && !finding) return result.base ? 'changed' : undefined;
  if (!gated) return 'not gated';
  return finding && failsAlone(finding) ? 'fails alone' : (result.state ?? 'flagged');
}

/** Each result's place, from 0. A sound answer that has not changed has none. */
export function rankResults(report: Report, findings: ReadonlyMap<CaseResult, Finding>): Map<CaseResult, number> {
  const listed = report.variants.flatMap((variant) =>
    variant.cases.flatMap((result) => {
      const group = listGroup(result, variant, report, findings.get(result));
      // A changed figure or source says more than other words do.
      const edits = result.status === 'error' ? 0 : (result.edits?.length ?? 0);
      return group ? { result, group: GROUPS.indexOf(group), score: result.score ?? 0, edits } : [];
    }),
  );
  listed.sort((a, b) => a.group - b.group || a.score - b.score || b.edits - a.edits);
  return new Map(listed.map(({ result }, place) => [result, place]));
}
