import { stemmer } from 'stemmer';
import {
  CLAUSE_OPENERS,
  FUNCTION_WORDS,
  GENERAL_WORDS,
  NEAR_NEGATIONS,
  NEGATIONS,
  NUMBER_WORDS,
  PERIODS,
} from './vocabulary.js';

export interface Clause {
  negations: number;
  nearNegations: number;
}

/** A content word or a number, in the form in which it is compared. */
export interface Term {
  key: string;
  written: string;
  kind: 'word' | 'general' | 'name' | 'number' | 'period';
  /** Whether a negation stands right before it, function words aside. */
  negated: boolean;
  clause: Clause;
}

interface Word {
  role: 'word' | 'general' | 'number' | 'period' | 'negation' | 'none';
  key: string;
  opensClause: boolean;
  nearNegation: boolean;
  negatedByPrefix: boolean;
}

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const HAS_UNSPACED = new RegExp(`[${UNSPACED}]`, 'u');
const UNSPACED_RUN = new RegExp(`[${UNSPACED}]{1,200}`, 'gu');
const UNSPACED_NEGATION =
  /(ません|なかった|ない|ไม่|不(?![同仅僅过過断斷少])|[没沒]|[无無](?![线線论論料])|未(?![来來满満]))/;
const TOKEN =
  /\d+(?:,\d{3}(?!\d)|\.\d+|(?<!,\d),\d{1,2}(?![\d,]))*(?:st\b|nd\b|rd\b|th\b)?|[\p{L}\p{M}]+(?:'\p{L}+)?|[,;:.!?()|—、。]/gu;
const NOT_A_NEGATION = /\b(?:not (?:only|just|limited)|or not|no matter|no(?=\.? ?#?\d)|^no(?=[,.!]))/gi;
const COMPOUND_NUMBER =
  /\b((?:twen|thir|for|fif|six|seven|eigh|nine)ty)[- ](one|two|three|four|five|six|seven|eight|nine)\b/gi;
/** Only before a unit: elsewhere these characters are parts of ordinary words. */
const HAN_NUMBER = /[零一二两三四五六七八九十百千]{1,8}(?=[天日年月周週个個次元円岁歳件人]|小时|時間|分钟)/g;
const NEGATING_PREFIX = /^(?:non(?=[a-z]{5})|un(?!der|i[ftqov])(?=[a-z]{3,}(?:able|ed)$|safe|like[l]y|necessary))/;
const MOST_REMEMBERED_WORDS = 100_000;

const GENERAL_KEYS = new Set([...GENERAL_WORDS].map(keyOf));

let segmenter: Intl.Segmenter | undefined;
const remembered = new Map<string, Word>();

export function termsOf(text: string): Term[] {
  const terms: Term[] = [];
  let clause: Clause = { negations: 0, nearNegations: 0 };
  let negated = false;
  let capitalExpected = true;
  const endClause = () => {
    // "Sale items are not", and languages that put the negation last.
    const last = terms.at(-1);
    if (negated && last?.clause === clause) last.negated = true;
    negated = false;
    clause = { negations: 0, nearNegations: 0 };
  };
  for (const written of normalise(text).match(TOKEN) ?? []) {
    const word = wordFor(written);
    if (word.opensClause) endClause();
    if (word.nearNegation) clause.nearNegations++;
    if (word.role === 'negation' || word.negatedByPrefix) {
      clause.negations++;
      negated = true;
    }
    if (word.role !== 'none' && word.role !== 'negation') {
      const isName = word.role === 'word' && !capitalExpected && written < 'a' && written.length > 1;
      terms.push({ key: word.key, written, kind: isName ? 'name' : word.role, negated, clause });
      negated = false;
    }
    capitalExpected = written.length === 1 && ':.!?|'.includes(written);
  }
  endClause();
  return terms;
}

/** The terms that make a statement specific; the general ones, if it has no others. */
export function substanceOf(terms: readonly Term[]): readonly Term[] {
  return terms.some(isSpecific) ? terms.filter(isSpecific) : terms;
}

export const isSpecific = (term: Term): boolean => term.kind !== 'general';
export const keysOf = (terms: readonly Term[]): Set<string> => new Set(terms.map((term) => term.key));

function normalise(text: string): string {
  const plain = text
    .normalize('NFKC')
    .replaceAll('’', "'")
    .replace(NOT_A_NEGATION, ' ')
    .replace(COMPOUND_NUMBER, (_, tens: string, units: string) => String(spelled(tens) + spelled(units)));
  return HAS_UNSPACED.test(plain) ? plain.replace(HAN_NUMBER, hanValue).replace(UNSPACED_RUN, withSpaces) : plain;
}

const spelled = (word: string): number => NUMBER_WORDS.get(word.toLowerCase()) ?? 0;

function hanValue(numeral: string): string {
  let [total, digit] = [0, 0];
  for (const character of numeral.replaceAll('两', '二')) {
    const power = '十百千'.indexOf(character) + 1;
    if (power > 0) [total, digit] = [total + (digit || 1) * 10 ** power, 0];
    else digit = 10 * digit + '零一二三四五六七八九'.indexOf(character);
  }
  return String(total + digit);
}

function withSpaces(run: string): string {
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  const words: string[] = [];
  // The segmenter's dictionary would hide a negation inside a longer word.
  for (const part of run.split(UNSPACED_NEGATION)) {
    if (NEGATIONS.has(part)) words.push(part);
    else for (const { segment } of segmenter.segment(part)) words.push(segment);
  }
  return ` ${words.join(' ')} `;
}

function wordFor(written: string): Word {
  let word = remembered.get(written);
  if (word === undefined) {
    if (remembered.size >= MOST_REMEMBERED_WORDS) remembered.clear();
    word = classify(written.toLowerCase());
    remembered.set(written, word);
  }
  return word;
}

function classify(lower: string): Word {
  const isPunctuation = !/[\p{L}\d]/u.test(lower);
  const base = lower.replace(/^(?:[cdjlmnst]|qu)'|'\p{L}{1,2}$/gu, '');
  const word: Word = {
    role: 'none',
    key: '',
    opensClause: isPunctuation || CLAUSE_OPENERS.has(base),
    nearNegation: NEAR_NEGATIONS.has(base),
    negatedByPrefix: false,
  };
  if (NEGATIONS.has(lower) || lower.endsWith("n't")) return { ...word, role: 'negation' };
  if (/^\d/.test(lower)) return { ...word, role: 'number', key: numberKey(lower) };
  if (NUMBER_WORDS.has(base)) return { ...word, role: 'number', key: String(spelled(base)) };
  // Japanese writes its grammar in hiragana.
  if (isPunctuation || FUNCTION_WORDS.has(base) || /^\p{sc=Hiragana}+$/u.test(base)) {
    return word;
  }
  if (PERIODS.has(base.replace(/s$/, ''))) return { ...word, role: 'period', key: keyOf(base) };
  const root = base.replace(NEGATING_PREFIX, '');
  const key = keyOf(root);
  return { ...word, role: GENERAL_KEYS.has(key) ? 'general' : 'word', key, negatedByPrefix: root !== base };
}

/** `1,200.50`, `1200.5` and `1200,5` are one number; a version such as `1.10` keeps its digits. */
function numberKey(written: string): string {
  return written
    .replace(/[a-z]+$/, '')
    .replace(/,(?=\d{3}(?!\d))/g, '')
    .replace(',', '.')
    .replace(/^0+(?=\d)/, '')
    .replace(/^(\d+)\.0+$/, '$1');
}

function keyOf(word: string): string {
  return stemmer(word.normalize('NFD').replace(/[\u0300-\u036f]/g, ''));
}
