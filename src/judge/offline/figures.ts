import { MONTHS, NUMBER_WORDS, ORDINALS, SCALES, UNITS } from './vocabulary.js';

/** A number or a month, in the one form that all its spellings share. */
export interface Figure {
  key: string;
  kind: 'number' | 'month' | 'amount';
  /** What it counts, where the text says so. "$5" and "5" agree, but "$5" and "€5" do not. */
  unit?: string | undefined;
}

const oneOf = (words: Iterable<string>): string => `(?:${[...words].join('|')})`;

// Not \p{L}: a Unicode pattern that ignores case is much slower, and this one reads every passage.
const LETTER = '[a-zà-ÿ]';
const DIGITS = String.raw`\d+(?:,\d{3}(?!\d)|\.\d+|(?<!,\d),\d{1,2}(?![\d,]))*`;
const SCALE = String.raw`${oneOf(SCALES.keys())}\b`;
const TENS = '(?:twen|thir|for|fif|six|seven|eigh|nine)ty';
const SMALL = String.raw`(?:${TENS}[- ]${oneOf([...NUMBER_WORDS.keys()].slice(1, 10))}|${oneOf(NUMBER_WORDS.keys())})\b`;
const SCALED = `(?:[- ]?${SCALE}){1,2}`;
const MONTH = String.raw`${oneOf([...MONTHS, 'sept', ...MONTHS.map((month) => month.slice(0, 3))])}\b`;
const MERIDIEM = String.raw` ?[ap]\.?m\b`;
/** After a figure, a dash marks a range, and at the start of a line a bullet. */
const MINUS = String.raw`(?:−|(?=[-–mn])(?<=[a-z:,=] |\()(?<!\d ?(?:[ap]m|st|nd|rd|th)? |\bor )(?:[-–]|minus |negative ))`;
const EVERY = '(?:(?:an?|per|each|every) (?:\\w+ )?(?:minute|hour|day|week|month|year)|daily|weekly|monthly|or twice)';

const ISO_DATE = String.raw`\d{4}-(?:0[1-9]|1[0-2])-[0-3]\d(?!\d)`;
const SLASHED_DATE = String.raw`\d\d?/\d\d?/\d{2,4}`;
const TIME = String.raw`\d\d?(?:[:.][0-5]\d)?${MERIDIEM}|[0-2]?\d:[0-5]\d(?!\d)|\b(?:noon|midnight)\b`;
const FRACTION = String.raw`(?:(?:one|two|three)[- ]|a (?=\w+ of\b))(?:third|quarter|fifth|tenth)s?\b|half\b`;

/** Captures each figure whole, so that splitting a text by it gives words and figures in turn. */
export const FIGURE = new RegExp(
  `(${[
    ISO_DATE,
    SLASHED_DATE,
    TIME,
    String.raw`${MINUS}?[$€£¥] ?${DIGITS}(?:${SCALED}|(?:k|m|bn?)\b)?`,
    String.raw`${MINUS}?(?:${DIGITS}|(?<![\w.])\.\d+)(?:${SCALED}|(?:st|nd|rd|th)\b| ?%)?`,
    String.raw`\b(?<!${LETTER})${oneOf([
      FRACTION,
      `(?:${SMALL}|a(?= ))${SCALED}(?: (?:and )?${SMALL}(?:${SCALED})?){0,3}`,
      // "First, open the lid" counts nothing, and nor does "a third party" or "a second or two".
      String.raw`(?<=\b(?:the|its|their|your|his|her|our|every) )(?:first|second)\b`,
      String.raw`${TENS}[- ]${oneOf(ORDINALS.slice(0, 9))}\b`,
      String.raw`${oneOf(ORDINALS.slice(2))}\b(?![- ]part(?:y|ies))(?:(?!,)|(?<=[a-z] \w+))`,
      `${MINUS}?${SMALL}`,
      String.raw`twice\b|(?<!at )once(?= ${EVERY}|[.,;]|$)`,
      // Outside a date, a month says what a sentence is about, like any other name.
      String.raw`${MONTH}(?=\.? \d)|(?<=\d(?:st|nd|rd|th)? (?:of )?)(?!may [a-z])${MONTH}`,
    ])}(?!${LETTER})`,
  ].join('|')})`,
  'i',
);

const IS_ISO_DATE = new RegExp(`^${ISO_DATE}$`);
const IS_SLASHED_DATE = new RegExp(`^${SLASHED_DATE}$`);
const IS_TIME = new RegExp(`^(?:${TIME})$`);
const IS_FRACTION = /^(?:(?:a|one|two|three)[- ](?:third|quarter|fifth|tenth)s?|half)$/;
const PARTS = new RegExp(String.raw`${DIGITS}|\.\d+|[a-z]+`, 'g');
const SHARED_SCALE = new RegExp(
  String.raw`(?<![\d.,])(\d{1,3}(?:\.\d+)?)(?=(?: ?[-–] ?| to | and | or )[$€£¥]?(\d{1,3}(?:\.\d+)?)( ${SCALE}))`,
  'gi',
);
/** Case matters here: "5m" may be metres or minutes. A 401k is no amount. */
const ABBREVIATED = /\b(?!401)(\d+(?:\.\d+)?)([kKM]|bn)\b/g;
const BELOW_ZERO = /\b(\d{1,3}(?: degrees)?) below zero\b/gi;
const SHORT_SCALES: Readonly<Record<string, string>> = { k: 'thousand', m: 'million', b: 'billion', bn: 'billion' };

/** Moves into a figure what stands apart from it: "2 to 3 million" starts at 2 million. */
export const withWholeFigures = (text: string): string =>
  text
    .replace(ABBREVIATED, (_, digits: string, scale: string) => `${digits} ${SHORT_SCALES[scale.toLowerCase()]}`)
    .replace(SHARED_SCALE, (_, low: string, high: string, scale: string) => (+low < +high ? low + scale : low))
    .replace(BELOW_ZERO, '−$1');

/** Reads what `FIGURE` captured. A date is several figures, so that "March 2024" is found in "2024-03-05". */
export function figuresIn(written: string): Figure[] {
  const text = written.toLowerCase();
  if (IS_ISO_DATE.test(text)) {
    const [year = '', month = '', day = ''] = text.split('-');
    return [{ key: MONTHS[Number(month) - 1] ?? month, kind: 'month' }, number(day), number(year)];
  }
  // Which of 03/05 is the month is unknown, but the two must keep their places.
  if (IS_SLASHED_DATE.test(text)) return text.split('/').map((part, at) => number(part, `date part ${at}`));
  if (IS_TIME.test(text)) return [timeOf(text)];
  if (IS_FRACTION.test(text)) return [{ key: text.replace(/^(?:a|one)\W|s$/g, '').replace('-', ' '), kind: 'amount' }];
  const month = MONTHS.find((name) => name.startsWith(text));
  if (month) return [{ key: month, kind: 'month' }];
  const sign = /^(?:[-–−]|minus|negative)/.test(text) ? '-' : '';
  const unit = UNITS.get(/[$€£¥%]/.exec(text)?.[0] ?? '');
  return [{ key: sign + magnitudeOf(text), kind: 'number', unit }];
}

const number = (digits: string, unit?: string): Figure => ({ key: digitsKey(digits), kind: 'number', unit });

/** On the twelve-hour clock, so that "9:30" agrees with both "9:30 pm" and "21:30". */
function timeOf(text: string): Figure {
  if (!/\d/.test(text)) return number('12', text === 'noon' ? 'pm' : 'am');
  const [hour = '', minutes = '00'] = text.match(/\d+/g) ?? [];
  const half = /[ap]/.exec(text)?.[0] ?? (Number(hour) > 12 ? 'p' : hour.startsWith('0') ? 'a' : undefined);
  const key = `${Number(hour) % 12 || 12}${minutes === '00' ? '' : `:${minutes}`}`;
  return { key, kind: 'number', unit: half && `${half}m` };
}

function magnitudeOf(text: string): string {
  if (text === 'once' || text === 'twice') return text === 'once' ? '1' : '2';
  const parts = text.match(PARTS) ?? [];
  const scaleOf = (part: string) => SCALES.get(SHORT_SCALES[part] ?? part);
  const digits = parts.find((part) => /\d/.test(part));
  if (digits !== undefined && !parts.some(scaleOf)) return digitsKey(digits);
  let [total, group] = [0, 0];
  for (const part of parts) {
    const scale = scaleOf(part);
    if (scale === undefined) {
      group +=
        part === digits ? Number.parseFloat(digitsKey(part)) : (NUMBER_WORDS.get(part) ?? ORDINALS.indexOf(part) + 1);
    } else if (scale < 1000) group = (group || 1) * scale;
    else [total, group] = [total + (group || 1) * scale, 0];
  }
  // 4.1 × 1,000,000 is not a whole number in floating point.
  return String(Number((total + group).toPrecision(15)));
}

/** `1,200.5` and `1200,5` are one number; a version such as `1.10` keeps its digits. */
function digitsKey(digits: string): string {
  return digits
    .replace(/,(?=\d{3}(?!\d))/g, '')
    .replace(',', '.')
    .replace(/^\./, '0.')
    .replace(/^0+(?=\d)/, '')
    .replace(/^(\d+)\.0+$/, '$1');
}
