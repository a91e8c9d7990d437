import type { Report } from '../model/report.js';
import { isScored } from '../model/result.js';
import type { ErrorGroup } from './blocks.js';

/** Errors by cause, most frequent first. What stopped the run is the headline already. */
export function groupErrors({ variants }: Report): ErrorGroup[] {
  const groups = new Map<string, string[]>();
  for (const { name, cases } of variants) {
    for (const result of cases) {
      if (isScored(result) || result.code === 'stopped') continue;
      const ids = groups.get(result.error) ?? [];
      ids.push(variants.length > 1 ? `${result.id} (${name})` : result.id);
      groups.set(result.error, ids);
    }
  }
  return [...groups].map(([message, ids]) => ({ message, ids })).sort((a, b) => b.ids.length - a.ids.length);
}
