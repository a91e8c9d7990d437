import type { Report } from '../model/report.js';
import { isScored } from '../model/result.js';
import type { Block, ErrorGroup } from './blocks.js';

/** Errors by cause, most frequent first. What stopped the run is the headline already. */
export function groupErrors({ variants }: Report): ErrorGroup[] {
  const groups = new Map<string, string[]>();
  for (const { name, cases } of variants) {
    for (const result of cases) {
      if (isScored(result) || result.code === 'stopped' || result.excused) continue;
      const ids = groups.get(result.error) ?? [];
      ids.push(variants.length > 1 ? `${result.id} (${name})` : result.id);
      groups.set(result.error, ids);
    }
  }
  return [...groups].map(([message, ids]) => ({ message, ids })).sort((a, b) => b.ids.length - a.ids.length);
}

/** What to do about errors that left the run incomplete. */
export function adviseOnErrors({ checks, variants }: Report): string[] {
  if (!checks.some(({ limit, outcome }) => limit === 'max-error-rate' && outcome === 'incomplete')) return [];
  const isLasting = variants.every(({ cases }) =>
    cases.every((result) => isScored(result) || result.code === 'declined'),
  );
  return [
    `An error says nothing about the answer. Fix its cause${isLasting ? '' : ', or run again if that has passed'}.`,
  ];
}

export const describeErrors = (report: Report): Block[] => [
  { type: 'errors', groups: groupErrors(report) },
  { type: 'remarks', remarks: adviseOnErrors(report) },
];
