import { grouped } from '../model/grouped.js';
import type { StaleExpectation } from '../model/stale.js';
import type { Point } from './blocks.js';

const LEADS: Readonly<Record<StaleExpectation['field'], string>> = {
  expected_facts: 'The case expects',
  reference: "The case's reference says",
  expected_passages: 'The case expects a passage with',
  passages: 'The case expects a passage with',
};

/** Each source sentence before and after its edit, beside what the case still expects. */
export function describeStale(stale: readonly StaleExpectation[]): Point[] {
  const edits = [...grouped(stale, ({ before }) => before).values()].map((expectations): Point => {
    const { passage, before, after } = expectations[0] as StaleExpectation;
    const distinct = expectations.filter(
      (each, at) => at === expectations.findIndex(({ expected }) => expected === each.expected),
    );
    return {
      code: 'stale',
      label: 'Stale',
      text: `${passage} changed, and the answer follows it.`,
      diff: { before, now: after },
      quotations: distinct.map(({ field, expected }) => ({ lead: LEADS[field], text: expected })),
    };
  });
  const advice = 'If this is intended, run "faithgate update" on this report. If not, correct the document.';
  return [...edits, { code: 'update', text: advice }];
}
