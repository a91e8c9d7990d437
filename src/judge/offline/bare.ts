// Answers that mean nothing without their query: "Yes", "35", "Paris".
import type { Verdict } from '../../model/claim.js';
import { findDoubt, readAgainstCells, type Wording } from './cells.js';
import { findConflict } from './conflict.js';
import { measureGap } from './gaps.js';
import type { Question } from './question.js';
import type { SourceIndex, SourcePiece } from './sources.js';
import { keysOf, substanceOf, type TextTerm } from './terms.js';
import { NO_WORDS, YES_WORDS } from './vocabulary.js';

export interface ClaimRuling {
  verdict: Verdict;
  sources: SourcePiece[];
}

export const UNSUPPORTED: ClaimRuling = { verdict: 'unsupported', sources: [] };

const REFERS_BACK = /\b(?:it|its|they|their|he|she|his|her|this|that|these|there|here)\b/i;
const MOST_BARE_WORDS = 2;
const MOST_NAME_WORDS = 4;
/** A sentence with this many of the query's words is about the query, however long that is. */
const ENOUGH_SHARED = 3;

const asWord = (text: string): string => text.toLowerCase().replace(/[.!。]$/, '');
export const isYesOrNo = (text: string): boolean => YES_WORDS.has(asWord(text)) || NO_WORDS.has(asWord(text));

/** Judges an answer's only statement together with the query, if it is too short to mean anything alone. */
export function checkAlone(statement: Wording, question: Question, index: SourceIndex): ClaimRuling | undefined {
  const { checked, terms } = statement;
  if (isYesOrNo(checked)) return checkYesOrNo(YES_WORDS.has(asWord(checked)), question, index);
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
function checkYesOrNo(isYes: boolean, { text, terms, about }: Question, index: SourceIndex): ClaimRuling {
  const matches = index.matchesFor(terms);
  const conflict = findConflict(terms, matches);
  if (conflict && !isYes) return { verdict: 'supported', sources: [conflict.source] };
  if (conflict) return conflict.isCopy ? { verdict: 'contradicted', sources: [conflict.source] } : UNSUPPORTED;
  const asked = readAgainstCells(terms, matches);
  const { sources, missing, isWide } = measureGap(asked, matches, new Set(), index);
  if (isWide) return UNSUPPORTED;
  if (sources.some(({ cell }) => cell)) {
    const doubt = findDoubt(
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
function checkBare(statement: Wording, question: Question, index: SourceIndex): ClaimRuling {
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
    const isNamed = (name: readonly TextTerm[] = []) => name.length > 0 && name.every(({ key }) => asked.has(key));
    const asksOther = !isNamed(source.cell?.name) && topical.some((match) => isNamed(match.source.cell?.name));
    const isOnTopic =
      source.cell?.kind === 'status' ||
      asked.size === 0 ||
      topical.some((match) => match.source.part.number === source.part.number);
    const doubt = findDoubt(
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
  const conflict = findConflict(terms, [{ source: holder.source, keys: [...keys] }]);
  if (conflict) return conflict.isCopy ? { verdict: 'contradicted', sources: [holder.source] } : UNSUPPORTED;
  const isOnTopic = holder.relevance >= Math.min(ENOUGH_SHARED, asked.size / 2);
  return isOnTopic ? { verdict: 'supported', sources: [holder.source] } : UNSUPPORTED;
}

/** How many of the query's words a sentence has, together with a neighbour that it is plainly read with. */
function relevanceOf(source: SourcePiece, asked: ReadonlySet<string>, index: SourceIndex): number {
  const [before, after] = [index.beside(source, -1), index.beside(source, 1)];
  const isHeading = (text: string) => !/[.!。！]$/.test(text);
  const linked = [
    source,
    ...(before && (REFERS_BACK.test(source.piece.text) || isHeading(before.piece.text)) ? [before] : []),
    ...(after && (REFERS_BACK.test(after.piece.text.slice(0, 12)) || isHeading(source.piece.text)) ? [after] : []),
  ];
  const keys = new Set(linked.flatMap((each) => [...each.keys]));
  return [...keys].filter((key) => asked.has(key)).length;
}
