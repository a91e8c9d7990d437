import type { Verdict } from '../../model/claim.js';
import { conflictOf } from './conflict.js';
import { areNeighbours, matchesFor, type Source, type SourceIndex } from './coverage.js';
import { gapOf } from './gaps.js';
import { keysOf, substanceOf, type Term } from './terms.js';

export interface Finding {
  verdict: Verdict;
  sources: Source[];
}

export const YES = /^(?:yes|yeah|true|correct|oui|ja|s[ií]|sim|да|是的?|はい|ใช่)[.!。]?$/i;
export const NO = /^(?:no|nope|false|incorrect|non|nein|não|нет|不是?|否|いいえ|ไม่(?:ใช่)?)[.!。]?$/i;

const UNSUPPORTED: Finding = { verdict: 'unsupported', sources: [] };

/** "Yes" claims what the query asks, and "No" its opposite. */
export function checkYesOrNo(isYes: boolean, query: readonly Term[], index: SourceIndex): Finding {
  const matches = matchesFor(keysOf(query), index);
  const conflict = conflictOf(query, matches);
  if (conflict) return { verdict: isYes ? 'contradicted' : 'supported', sources: [conflict] };
  const { sources, missing, isWide } = gapOf(query, matches, new Set(), index);
  if (isWide) return UNSUPPORTED;
  // "Can I return a sale item?" need not share enough with "Sale items cannot be refunded" to conflict with it.
  const isDenied = sources.some(({ terms }) => terms.some((term) => term.negated));
  if (isYes) return isDenied && missing.length > 0 ? UNSUPPORTED : { verdict: 'supported', sources };
  if (missing.length === 0 && sources.length === 1 && !isDenied) return { verdict: 'contradicted', sources };
  return isDenied && missing.length > 0 ? { verdict: 'supported', sources } : UNSUPPORTED;
}

/** "35" or "Paris" must stand where the passages speak of what the query asks, not just anywhere in them. */
export function checkBare(terms: readonly Term[], query: readonly Term[], index: SourceIndex): Finding {
  const keys = keysOf(substanceOf(terms));
  const asked = keysOf(substanceOf(query));
  const relevance = (source: Source) => [...keysOf(source.terms)].filter((key) => asked.has(key)).length;
  const [holder] = matchesFor(keys, index)
    .filter((match) => match.keys.length === keys.size)
    .map(({ source }) => ({ source, relevance: relevance(source) }))
    .sort((a, b) => b.relevance - a.relevance);
  const topical = matchesFor(asked, index);
  const [best] = topical;

  const figures = terms.filter((term) => term.kind === 'number');
  const answersQuery = best && best.keys.length > asked.size / 2 && best.keys.length > 2 * (holder?.relevance ?? 0);
  if (answersQuery && figures.length > 0) {
    const stated = best.source.terms.filter((term) => term.kind === 'number' && !asked.has(term.key));
    if (stated.length > 0 && !stated.some((term) => keys.has(term.key))) {
      return { verdict: 'contradicted', sources: [best.source] };
    }
  }
  if (holder === undefined) return UNSUPPORTED;
  if (conflictOf(terms, [{ source: holder.source, keys: [...keys] }])) {
    return { verdict: 'contradicted', sources: [holder.source] };
  }
  const isOnTopic = best === undefined || topical.some(({ source }) => areNeighbours(source, holder.source));
  return isOnTopic ? { verdict: 'supported', sources: [holder.source] } : UNSUPPORTED;
}
