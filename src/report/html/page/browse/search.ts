import type { Passage } from '../../../../model/case.js';
import type { PageAnswer, PageCase } from '../../page-data.js';
import { baseAnswer, measuresTaken, scoredResult } from '../results.js';
import type { Stretch } from '../stretch.js';

/** Accents, Hebrew and Arabic vowel points, the Devanagari nukta, and characters that are not seen. */
const OPTIONAL = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|\u093c|\u0640|\p{Cf}/gu;
/** Characters that Unicode does not decompose, and that people type in more than one way. */
const SPELLINGS: Readonly<Record<string, string>> = {
  ...{ ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i', ς: 'σ' },
  ...{ '‘': "'", '’': "'", '“': '"', '”': '"', '„': '"', '‐': '-', '–': '-', '—': '-' },
  // The two Devanagari signs for a nasal vowel, and the Persian forms of yeh and kaf.
  ...{ '\u0901': '\u0902', '\u06cc': '\u064a', '\u06a9': '\u0643' },
};
const RESPELT = new RegExp(Object.keys(SPELLINGS).join('|'), 'g');
const MOST_HITS = 500;
const BEFORE_HIT = 24;
const AFTER_HIT = 90;

/** Unicode lists every script's digits from 0 to 9 in a row, so a digit's value is its place in that row. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** The text without case, accents or typography, so that "mexico" finds "México", and "2011" finds "२०११". */
const simplified = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(OPTIONAL, '')
    .replace(RESPELT, (character) => SPELLINGS[character] ?? '')
    .replace(/[^\P{Nd}0-9]/gu, asciiDigit);

/** A passage that many cases share is simplified once. */
const simplifiedTexts = new Map<string, string>();

function simplifiedOnce(text: string): string {
  const known = simplifiedTexts.get(text) ?? simplified(text);
  simplifiedTexts.set(text, known);
  return known;
}

/** One word of a search, or one phrase in quotes. */
export interface SearchTerm {
  pattern: RegExp;
  isIn(text: string): boolean;
}

export function searchTerms(search = ''): SearchTerm[] {
  return [...simplified(search).matchAll(/"([^"]*)"?|[^\s"]+/g)].flatMap(([word, phrase = word]) => {
    const source = phrase.trim().replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    if (source === '') return [];
    const pattern = new RegExp(source.replace(/\s+/g, '\\s+'), 'g');
    const found = new Map<string, boolean>();
    const isIn = (text: string) => {
      if (!found.has(text)) found.set(text, simplifiedOnce(text).search(pattern) >= 0);
      return found.get(text) === true;
    };
    return { pattern, isIn };
  });
}

const passageTexts = (passages: readonly Passage[] = []): string[] =>
  passages.flatMap(({ id, text, metadata = {} }) => [text, id, ...Object.values(metadata)]);

/** What the search reads of a case, apart from its answers. */
export function caseTexts({ goldenCase, tags }: PageCase): string[] {
  const { id, query, passages, history = [], vars = {}, expected_facts = [], accept = [], trace } = goldenCase;
  return [
    query,
    ...passageTexts(passages),
    ...history.flatMap((turn) => [turn.content, ...passageTexts(turn.passages)]),
    ...accept.map(({ claim }) => claim),
    ...expected_facts,
    ...Object.values(vars),
    ...tags,
    id,
    trace?.id ?? '',
  ];
}

export const answerTexts = ({ result }: PageAnswer): string[] => [
  result.answer ?? '',
  result.status === 'error' ? result.error : '',
  ...result.claims.flatMap(({ claim, reason = '' }) => [claim, reason]),
  ...measuresTaken(result).flatMap(([, { items }]) => items.map(({ text }) => text)),
  ...passageTexts(result.passages),
  baseAnswer(result)?.answer ?? '',
  ...(scoredResult(result)?.asked ?? []).map(({ answer }) => answer),
  ...(scoredResult(result)?.samples ?? []).map(({ answer = '' }) => answer),
];

/** Where the terms stand in the text as it is written, whose simplified form can be longer or shorter. */
export function searchHits(text: string, terms: readonly SearchTerm[]): Stretch[] {
  const present = terms.filter(({ isIn }) => isIn(text));
  if (present.length === 0) return [];
  let simple = '';
  const sources: Stretch[] = [];
  for (const { 0: character, index: start } of text.matchAll(/\P{M}\p{M}*|\p{M}+/gu)) {
    simple += simplifiedOnce(character);
    while (sources.length < simple.length) sources.push({ start, end: start + character.length });
  }
  return present.flatMap(({ pattern }) =>
    [...simple.matchAll(pattern)].slice(0, MOST_HITS).map(({ 0: hit, index }) => ({
      start: sources[index]?.start ?? 0,
      end: sources[index + hit.length - 1]?.end ?? 0,
    })),
  );
}

/** The words around the term's first hit in these texts. */
export function snippet(texts: readonly string[], term: SearchTerm): string | undefined {
  const text = texts.find(term.isIn) ?? '';
  const [hit] = searchHits(text, [term]);
  if (!hit) return undefined;
  const before = text.slice(Math.max(0, hit.start - BEFORE_HIT), hit.start);
  const lead = hit.start > BEFORE_HIT ? `…${before.replace(/^\S*\s/, '')}` : before;
  return lead + text.slice(hit.start, hit.end + AFTER_HIT) + (hit.end + AFTER_HIT < text.length ? '…' : '');
}
