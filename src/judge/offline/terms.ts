import { stemmer } from 'stemmer';
import { FIGURE, type Figure, figuresIn, withWholeFigures } from './figures.js';
import {
  AMOUNTS,
  CLAUSE_OPENERS,
  FUNCTION_WORDS,
  GENERAL_WORDS,
  NEAR_NEGATIONS,
  NEGATIONS,
  PASS_NEGATION,
  PERIODS,
  UNITS,
} from './vocabulary.js';

export interface Clause {
  negations: number;
  nearNegations: number;
}

/** A content word or a number, in the form in which it is compared. */
export interface TextTerm {
  key: string;
  written: string;
  kind: 'word' | 'general' | 'name' | 'period' | 'unit' | Figure['kind'];
  unit: Figure['unit'];
  /** Whether a negation stands right before it, function words aside. */
  negated: boolean;
  /** Likewise for a word such as "avoid", which may stand for a negation. */
  nearlyNegated: boolean;
  clause: Clause;
}

interface Word {
  role: 'word' | 'general' | 'amount' | 'period' | 'negation' | 'none';
  key: string;
  opensClause: boolean;
  nearNegation: boolean;
  negatedByPrefix: boolean;
  passesNegation: boolean;
  unit: string | undefined;
}

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const HAS_UNSPACED = new RegExp(`[${UNSPACED}]`, 'u');
const UNSPACED_RUN = new RegExp(`[${UNSPACED}]{1,200}`, 'gu');
const UNSPACED_NEGATION =
  /(ません|なかった|ない|ไม่|不(?![同仅僅过過断斷少])|[没沒]|[无無](?![线線论論料])|未(?![来來满満]))/;
const TOKEN = /(?:more|less|fewer) than\b|[\p{L}\p{M}]+(?:'\p{L}+)?|[,;:.!?()|—、。]/gu;
const NOT_A_NEGATION = /\b(?:not (?:only|just|limited)|or not|no matter|no(?=\.? ?#?\d+\b(?!-[a-z]))|^no(?=[,.!]))/gi;
/** The French "ce dont" and "dont le" are left alone. */
const NO_APOSTROPHE =
  /\b((?<!\bce )don(?!t (?:l[ea']|les|une?|ils?|elles?|je|nous|vous|on)\b)|(?:does|did|is|are|was|were|has|have|had|could|should|would|must|ca|wo)n)(t)\b/gi;
const NEGATING_PHRASE = /\b(?:no longer(?! than)|(?:fail(?:s|ed)?|refuse[sd]?) to)\b/gi;
/** In a recipe, "2 c. flour" is no temperature. */
const CUPS = /(?<=(?<![\d.-])\d) ?(?:c\b(?:\.|(?= [a-z]))|C\.(?= [a-z]))/g;
const PRONOUN_ONE = /(?<=\b(?:that|this|which) )one(?= (?:is|was|has|costs|takes)\b|[?.,])/gi;
/** Only before a unit: elsewhere these characters are parts of ordinary words. */
const HAN_NUMBER = /[零一二两三四五六七八九十百千]{1,8}(?=[天日年月周週个個次元円岁歳件人]|小时|時間|分钟)/g;
const NEGATING_PREFIX =
  /^(?:non(?=[a-z]{5})|un(?!der|i[ftqov])(?=[a-z]{3,}(?:able|ed)$|safe|likely|necessary|aware|common|known|lawful)|i[lmn](?=(?:eligible|valid|legal|possible|compatible|correct|active|sufficient|complete|effective|accurate)$))/;
const MOST_REMEMBERED_WORDS = 100_000;

const GENERAL_KEYS = new Set([...GENERAL_WORDS].map(keyOf));

let segmenter: Intl.Segmenter | undefined;
const remembered = new Map<string, Word>();

export function termsOf(text: string): TextTerm[] {
  const terms: TextTerm[] = [];
  let clause: Clause = { negations: 0, nearNegations: 0 };
  let negated = false;
  let nearlyNegated = false;
  let capitalExpected = true;
  let counting: TextTerm | undefined;
  const endClause = () => {
    // "Sale items are not", and languages that put the negation last.
    const last = terms.at(-1);
    if (negated && last?.clause === clause) last.negated = true;
    [negated, nearlyNegated] = [false, false];
    clause = { negations: 0, nearNegations: 0 };
  };
  const addFigure = (written: string) => {
    for (const { key, kind, unit } of figuresIn(written)) {
      terms.push({ key: kind === 'month' ? keyOf(key) : key, written, kind, unit, negated, nearlyNegated, clause });
    }
    counting = terms.at(-1);
    [negated, nearlyNegated, capitalExpected] = [false, false, false];
  };
  const addWord = (written: string) => {
    const word = wordFor(written);
    if (word.opensClause) endClause();
    if (word.nearNegation) clause.nearNegations++;
    if (word.role === 'negation' || word.negatedByPrefix) {
      // "Neither cash nor checks" is one negation, as in "not cash or checks".
      if (written !== 'nor' || clause.negations === 0) clause.negations++;
      negated = true;
    }
    const unit = counting?.kind === 'number' ? word.unit : undefined;
    if (counting) counting.unit ??= unit;
    if (word.role !== 'none' && word.role !== 'negation') {
      const isName = word.role === 'word' && !capitalExpected && written < 'a' && written.length > 1;
      const key = unit ? wordFor(unit).key : word.key;
      const kind = unit && word.role !== 'period' ? 'unit' : isName ? 'name' : word.role;
      terms.push({ key, written, kind, unit: undefined, negated, nearlyNegated, clause });
      nearlyNegated = word.nearNegation;
      negated &&= word.passesNegation;
    }
    if (!/^degrees?$/.test(written)) counting = undefined;
    capitalExpected = written.length === 1 && ':.!?|'.includes(written);
  };
  for (const [at, part] of normalise(text).split(FIGURE).entries()) {
    if (at % 2 === 1) addFigure(part);
    else for (const written of part.match(TOKEN) ?? []) addWord(written);
  }
  endClause();
  return terms;
}

/** The terms that make a statement specific; the general ones, if it has no others. */
export function substanceOf(terms: readonly TextTerm[]): readonly TextTerm[] {
  return terms.some(isSpecific) ? terms.filter(isSpecific) : terms;
}

export const isSpecific = (term: TextTerm): boolean => term.kind !== 'general';
export const keysOf = (terms: readonly TextTerm[]): Set<string> => new Set(terms.map((term) => term.key));

/** "don’t" and "dont" as "don't". */
export const withApostrophes = (text: string): string => text.replace(/[’‘ʼ´]/g, "'").replace(NO_APOSTROPHE, "$1'$2");

function normalise(text: string): string {
  const plain = withApostrophes(withWholeFigures(text.normalize('NFKC')))
    .replace(CUPS, ' cup')
    .replace(PRONOUN_ONE, '')
    .replace(NOT_A_NEGATION, ' ')
    .replace(NEGATING_PHRASE, 'not');
  return HAS_UNSPACED.test(plain) ? plain.replace(HAN_NUMBER, hanValue).replace(UNSPACED_RUN, withSpaces) : plain;
}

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
    passesNegation: PASS_NEGATION.has(base) || /(?<!pp|rep|fami)ly$/.test(base),
    unit: UNITS.get(base),
  };
  if (NEGATIONS.has(lower) || lower.endsWith("n't")) return { ...word, role: 'negation' };
  if (AMOUNTS.has(base)) return { ...word, role: 'amount', key: base };
  // Japanese writes its grammar in hiragana.
  if (isPunctuation || FUNCTION_WORDS.has(base) || /^\p{sc=Hiragana}+$/u.test(base)) {
    return word;
  }
  const period = PERIODS.get(base);
  if (period) return { ...word, role: 'period', key: keyOf(period) };
  // Takes the negation in "no more than 5", which does not deny the 5.
  if (base.endsWith(' than')) return { ...word, role: 'general', key: base.replace('fewer', 'less') };
  const root = base.replace(NEGATING_PREFIX, '');
  const key = keyOf(root);
  return { ...word, role: GENERAL_KEYS.has(key) ? 'general' : 'word', key, negatedByPrefix: root !== base };
}

function keyOf(word: string): string {
  return stemmer(word.normalize('NFD').replace(/[\u0300-\u036f]/g, ''));
}
