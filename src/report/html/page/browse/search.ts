import type { AnswerView, CaseView, PassageView, Stretch } from '../../view.js';
import { element, wrapStretches } from '../element.js';

const ACCENTS = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]/g;
/** What Unicode does not decompose, and a keyboard may well lack. */
const PLAIN: Readonly<Record<string, string>> = {
  ...{ ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i', ς: 'σ' },
  ...{ '‘': "'", '’': "'", '“': '"', '”': '"', '„': '"', '‐': '-', '–': '-', '—': '-' },
};
const UNPLAIN = new RegExp(`[${Object.keys(PLAIN).join('')}]`, 'g');
const MOST_HITS = 500;
const BEFORE_HIT = 24;
const AFTER_HIT = 90;

/** The text without case, accents or typography, so that "mexico" finds "México". */
const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(ACCENTS, '')
    .replace(UNPLAIN, (character) => PLAIN[character] ?? '');

/** A passage that many cases share is made plain once. */
const plainTexts = new Map<string, string>();

function plainOnce(text: string): string {
  const known = plainTexts.get(text) ?? plain(text);
  plainTexts.set(text, known);
  return known;
}

/** One word of a search, or one phrase in quotes. */
export interface Term {
  pattern: RegExp;
  isIn(text: string): boolean;
}

export function termsOf(search = ''): Term[] {
  return [...plain(search).matchAll(/"([^"]*)"?|[^\s"]+/g)].flatMap(([word, phrase = word]) => {
    const source = phrase.trim().replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    if (source === '') return [];
    const pattern = new RegExp(source.replace(/\s+/g, '\\s+'), 'g');
    const found = new Map<string, boolean>();
    const isIn = (text: string) => {
      if (!found.has(text)) found.set(text, plainOnce(text).search(pattern) >= 0);
      return found.get(text) === true;
    };
    return { pattern, isIn };
  });
}

const passageTexts = (passages: readonly PassageView[] = []): string[] =>
  passages.flatMap(({ id, text, metadata = [] }) => [text, id, ...metadata.map(({ value }) => value)]);

/** What the search reads of a case, apart from its answers. */
export const caseTexts = ({ id, query, tags, passages, history = [], vars = [], facts = [], trace }: CaseView) => [
  query,
  ...passageTexts(passages),
  ...history.map(({ content }) => content),
  ...facts,
  ...vars.map(({ value }) => value),
  ...tags,
  id,
  trace?.id ?? '',
];

export const answerTexts = ({ text, score, account, claims, passages, marks = [], base }: AnswerView): string[] => [
  text,
  score === null ? account : '',
  ...claims.flatMap(({ wording = '', reason = '' }) => [wording, reason]),
  ...marks.flatMap(({ items }) => items.map((item) => item.text)),
  ...passageTexts(passages),
  base?.text ?? '',
];

/** Where the terms stand in the text as it is written, whose plain form can be longer or shorter. */
function hitsIn(text: string, terms: readonly Term[]): Stretch[] {
  const present = terms.filter(({ isIn }) => isIn(text));
  if (present.length === 0) return [];
  let simple = '';
  const sources: Stretch[] = [];
  for (const { 0: character, index: start } of text.matchAll(/\P{M}\p{M}*|\p{M}+/gu)) {
    simple += plainOnce(character);
    while (sources.length < simple.length) sources.push({ start, end: start + character.length });
  }
  return present.flatMap(({ pattern }) =>
    [...simple.matchAll(pattern)].slice(0, MOST_HITS).map(({ 0: hit, index }) => ({
      start: sources[index]?.start ?? 0,
      end: sources[index + hit.length - 1]?.end ?? 0,
    })),
  );
}

export function highlight(root: Element, terms: readonly Term[]): void {
  if (terms.length === 0) return;
  for (const node of root.querySelectorAll('[data-words]')) {
    wrapStretches(node, hitsIn(node.textContent, terms), (text) => element('mark', { class: 'hit' }, text));
  }
}

/** The words around the term's first hit in these texts. */
export function snippet(texts: readonly string[], term: Term): string | undefined {
  const text = texts.find(term.isIn) ?? '';
  const [hit] = hitsIn(text, [term]);
  if (!hit) return undefined;
  const before = text.slice(Math.max(0, hit.start - BEFORE_HIT), hit.start);
  const lead = hit.start > BEFORE_HIT ? `…${before.replace(/^\S*\s/, '')}` : before;
  return lead + text.slice(hit.start, hit.end + AFTER_HIT) + (hit.end + AFTER_HIT < text.length ? '…' : '');
}
