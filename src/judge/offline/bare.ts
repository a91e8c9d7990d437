// Answers that mean nothing without their query: "Yes", "35", "Paris".
import type { Verdict } from '../../model/claim.js';
import { doubtOf, readAgainstCells, type Wording } from './cells.js';
import { conflictOf } from './conflict.js';
import { gapOf } from './gaps.js';
import type { Question } from './question.js';
import type { Source, SourceIndex } from './sources.js';
import { isSpecific, keysOf, substanceOf, type Term } from './terms.js';

export interface Finding {
  verdict: Verdict;
  sources: Source[];
}

export const UNSUPPORTED: Finding = { verdict: 'unsupported', sources: [] };

const YES = /^(?:yes|yeah|true|correct|oui|ja|s[ií]|sim|да|是的?|はい|ใช่)[.!。]?$/i;
const NO = /^(?:no|nope|false|incorrect|non|nein|não|нет|不是?|否|いいえ|ไม่(?:ใช่)?)[.!。]?$/i;
const REFERS_BACK = /\b(?:it|its|they|their|he|she|his|her|this|that|these|there|here)\b/i;
const MOST_BARE_WORDS = 2;
const MOST_NAME_WORDS = 4;
/** A sentence with this many of the query's words is about the query, however long that is. */
const ENOUGH_SHARED = 3;

export const isYesOrNo = (text: string): boolean => YES.test(text) || NO.test(text);

/** Nothing, unless the statement is too short to mean anything without the query. */
export function checkAlone(statement: Wording, question: Question, index: SourceIndex): Finding | undefined {
  const { checked, terms } = statement;
  if (isYesOrNo(checked)) return checkYesOrNo(YES.test(checked), question, index);
  if (terms.length === 0 && /^(?:yes|no)\b/i.test(checked)) return checkYesOrNo(/^y/i.test(checked), question, index);
  const isShort = terms.length <= MOST_BARE_WORDS && checked.split(' ').length <= MOST_BARE_WORDS;
  // "It is Paris" and "The answer is New York City" say no more than the name.
  const substance = substanceOf(terms);
  const isName =
    substance.length <= MOST_NAME_WORDS &&
    substance.every(({ written }) => /^\p{Lu}/u.test(written)) &&
    !/[,;] |\b(?:and|or)\b/.test(checked);
  return isShort || isName ? checkBare(statement, question, index) : undefined;
}

/** "Yes" claims what the query asks, and "No" its opposite. */
function checkYesOrNo(isYes: boolean, { text, terms, about }: Question, index: SourceIndex): Finding {
  const matches = index.matchesFor(terms);
  const conflict = conflictOf(terms, matches);
  if (conflict && !isYes) return { verdict: 'supported', sources: [conflict.source] };
  if (conflict) return conflict.isCopy ? { verdict: 'contradicted', sources: [conflict.source] } : UNSUPPORTED;
  const asked = readAgainstCells(terms, matches);
  const { sources, missing, isWide } = gapOf(asked, matches, new Set(), index);
  if (isWide) return UNSUPPORTED;
  if (sources.some(({ cell }) => cell)) {
    const doubt = doubtOf(
      { checked: text, terms: asked },
      matches,
      about.filter(({ kind }) => kind === 'number'),
    );
    return doubt === (isYes ? undefined : 'denied') ? { verdict: 'supported', sources } : UNSUPPORTED;
  }
  // "Can I return a sale item?" need not share enough with "Sale items cannot be refunded" to conflict with it.
  const isDenied = sources.some((source) => source.terms.some((term) => term.negated));
  if (isYes) return isDenied && missing.length > 0 ? UNSUPPORTED : { verdict: 'supported', sources };
  if (missing.length === 0 && sources.length === 1 && !isDenied) return { verdict: 'contradicted', sources };
  return isDenied && missing.length > 0 ? { verdict: 'supported', sources } : UNSUPPORTED;
}

/** "35" or "Paris" must stand where the passages speak of what the query asks, not just anywhere in them. */
function checkBare(statement: Wording, question: Question, index: SourceIndex): Finding {
  const matches = index.matchesFor(statement.terms);
  const terms = readAgainstCells(statement.terms, matches);
  const keys = keysOf(substanceOf(terms));
  const asked = keysOf(question.topic);
  const topical = index.matchesFor(question.topic);
  const [holder] = matches
    .filter(({ source }) => [...keys].every((key) => source.keys.has(key)))
    .map(({ source }) => ({ source, relevance: relevanceOf(source, asked, index) }))
    .sort((a, b) => b.relevance - a.relevance);

  if (holder?.source.cell) {
    const { source } = holder;
    const isNamed = (name: readonly Term[] = []) => name.length > 0 && name.every(({ key }) => asked.has(key));
    const asksOther = !isNamed(source.cell?.name) && topical.some((match) => isNamed(match.source.cell?.name));
    const isOnTopic =
      source.cell?.kind === 'status' ||
      asked.size === 0 ||
      topical.some((match) => match.source.part.number === source.part.number);
    const doubt = doubtOf(
      { ...statement, terms },
      [...matches, ...topical.filter((match) => match.source.cell)],
      question.about,
    );
    return isOnTopic && !doubt && (!asksOther || source.cell?.kind === 'status')
      ? { verdict: 'supported', sources: [source] }
      : UNSUPPORTED;
  }
  const [best] = topical;
  const isOutdone = best !== undefined && best.keys.length >= 2 * (holder?.relevance ?? 0);
  if (
    isOutdone &&
    best.keys.length === asked.size &&
    !best.source.cell &&
    terms.some(({ kind }) => kind === 'number')
  ) {
    const stated = best.source.terms.filter((term) => term.kind === 'number' && !asked.has(term.key));
    if (stated.length === 1 && !stated.some((term) => keys.has(term.key))) {
      return { verdict: 'contradicted', sources: [best.source] };
    }
  }
  if (holder === undefined) return UNSUPPORTED;
  const conflict = conflictOf(terms, [{ source: holder.source, keys: [...keys] }]);
  if (conflict) return conflict.isCopy ? { verdict: 'contradicted', sources: [holder.source] } : UNSUPPORTED;
  const saysNoMore = holder.source.terms.every((term) => keys.has(term.key) || !isSpecific(term));
  const isOnTopic =
    asked.size === 0 ||
    holder.relevance >= Math.min(ENOUGH_SHARED, asked.size / 2) ||
    (saysNoMore && holder.source.part.entries.length === 1);
  return isOnTopic && !(isOutdone && asked.size > 0) ? { verdict: 'supported', sources: [holder.source] } : UNSUPPORTED;
}

/** How many of the query's words a sentence has, together with a neighbour that it is plainly read with. */
function relevanceOf(source: Source, asked: ReadonlySet<string>, index: SourceIndex): number {
  const [before, after] = [index.beside(source, -1), index.beside(source, 1)];
  const isHeading = (text: string) => !/[.!。！]$/.test(text);
  const linked = [
    source,
    ...(before && (REFERS_BACK.test(source.piece.text) || isHeading(before.piece.text)) ? [before] : []),
    ...(after && (REFERS_BACK.test(after.piece.text.slice(0, 12)) || isHeading(source.piece.text)) ? [after] : []),
  ];
  const keys = new Set([...linked.flatMap((each) => [...each.keys]), ...index.metadataKeysOf(source)]);
  return [...keys].filter((key) => asked.has(key)).length;
}
