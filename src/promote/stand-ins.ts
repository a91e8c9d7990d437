import { hash } from 'node:crypto';
import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import validator from 'validator';
import { type DetailKind, digitsIn, type PersonalDetail, toPlainForm } from './personal-details.js';

// Model-written lists. The domain, and North America's 555-01xx, are reserved for examples.
const GIVEN_NAMES = 'Alex Sam Robin Jamie Morgan Casey Jordan Riley Avery Quinn Rowan Dana Noor Kai Sasha Emery'.split(
  ' ',
);
const FAMILY_NAMES =
  'Hale Marsh Novak Ortiz Pryce Reyes Sato Tanner Vance Weller Ames Birch Cole Dunn Ellis Frost'.split(' ');
const STREETS = ['Maple Street', 'Harbor Road', 'Willow Lane', 'Orchard Avenue'];
/** A stand-in is one of so few that it says next to nothing of the real value, though it is picked by that value's hash. */
const CHOICES = 100;
const PHONE_ENDING = 9;
const TITLE = /^(?:mr|mrs|ms|miss|mx|dr|prof|herr|frau|de|del|van|von|der|bin|al)$/i;

/** The list's names, and once they are used up, pairs of them. */
const pick = (names: readonly string[], index: number): string =>
  index < CHOICES
    ? (names[index % names.length] ?? '')
    : `${names[index % names.length]}-${pick(names, Math.floor(index / names.length))}`;

/** The text with its last digits replaced by these, in the same layout. */
function withLastDigits(text: string, digits: string): string {
  let at = digits.length - digitsIn(text).length;
  return text.replace(/\d/g, (digit) => digits[at++] ?? digit);
}

const padded = (number: number, length: number): string => String(number).padStart(length, '0');

/** The first of the candidates with the check digits 0, 1, 2… that is valid. */
function withCheckDigits(candidate: (check: number) => string, isValid: (text: string) => boolean): string {
  return Array.from({ length: 100 }, (_, check) => candidate(check)).find(isValid) ?? candidate(0);
}

/** The end of a phone number, which is the same with or without its country code. */
function phoneEnding(value: string): string {
  const national = value.startsWith('+') ? parsePhoneNumberFromString(value)?.nationalNumber : undefined;
  return (national ?? digitsIn(value)).replace(/^0+/, '').slice(-PHONE_ENDING);
}

const phoneDigits = (value: string, index: number): string => `12${5550100 + index}`.slice(-phoneEnding(value).length);

function accountDigits(value: string, index: number): string {
  const { length } = digitsIn(value);
  if (!validator.isIBAN(value)) return `9${padded(index, length - 1)}`;
  const digits = (check: number) => padded(check, 2) + padded(index, length - 2);
  return withCheckDigits(digits, (each) => validator.isIBAN(withLastDigits(value, each)));
}

const cardDigits = (value: string, index: number): string =>
  withCheckDigits((check) => `4${padded(index, digitsIn(value).length - 2)}${check % 10}`, validator.isLuhnNumber);

const literally = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
/** Scripts that put no spaces around a name are exempt from the test for a whole word. */
const asWord = (pattern: string): string =>
  `(?<=^|\\\\[nrt]|[^\\p{Lu}\\p{Ll}\\p{N}])(?:${pattern})(?![\\p{Lu}\\p{Ll}\\p{N}])`;

/** How to find one value however it is written, and what to write in its place. */
interface Substitution {
  pattern: string;
  replace(found: string): string;
}

/** Gives the stand-in for a value: the one that it got before, or else a free one that `make` made. */
type Choose = (value: string, make: (index: number) => string) => string;

/** Finds a number however it is spaced, from its first digit to its last, and replaces its digits in the same layout. */
const forDigits = (number: string, standIn: string): Substitution => ({
  pattern: `${[...number.replace(/^\D+|\D+$|[^a-z\d]/gi, '')].join('[^\\p{L}\\p{N}]{0,4}')}(?!\\d)`,
  replace: (found) => withLastDigits(found, standIn),
});

const SUBSTITUTIONS: Record<DetailKind, (value: string, choose: Choose) => Substitution[]> = {
  email(value, choose) {
    const address = value.replace('%40', '@');
    const standIn = choose(address, (index) => `${pick(GIVEN_NAMES, index)}${index}@example.com`.toLowerCase());
    return [{ pattern: asWord(literally(address).replace('@', '(?:@|%40)')), replace: () => standIn }];
  },
  phone(value, choose) {
    const ending = phoneEnding(value);
    const standIn = choose(ending, (index) => phoneDigits(value, index));
    return [forDigits(ending, standIn)];
  },
  card(value, choose) {
    const digits = digitsIn(value);
    const standIn = choose(digits, (index) => cardDigits(value, index));
    const lastFour = `(?<=(?:ending|ends)(?: in| with)? |[*•x]{2}[ -]?|last_?4\\W{0,4})${digits.slice(-4)}(?!\\d)`;
    return [forDigits(digits, standIn), { pattern: lastFour, replace: () => standIn.slice(-4) }];
  },
  account(value, choose) {
    const standIn = choose(digitsIn(value), (index) => accountDigits(value, index));
    return [forDigits(value, standIn)];
  },
  address(value, choose) {
    const standIn = choose(value, (index) => `${index + 1} ${STREETS[index % STREETS.length]}, Springfield`);
    return [{ pattern: asWord(literally(value).replace(/\s+/g, '\\s+')), replace: () => standIn }];
  },
  // Word by word, so that "Maria" alone gets the given name that "Maria Lopez" got.
  name(value, choose) {
    const words = value.split(/[\s,.]+/).filter((word) => word.length > 1 && !TITLE.test(word));
    const standIns = words.map((word, place) =>
      choose(word, (index) => pick(place === 0 ? GIVEN_NAMES : FAMILY_NAMES, index)),
    );
    const alone = words.map((word, place): Substitution => {
      // A name such as Will is also a plain word, which stays unless the name was itself typed in lower case.
      const isPlainWord = (found: string) => found !== word && found === found.toLowerCase();
      return {
        pattern: asWord(literally(word)),
        replace: (found) => (isPlainWord(found) ? found : (standIns[place] as string)),
      };
    });
    // The whole name is no plain word, also as a path or a user name has it: maria-lopez, marialopez.
    const whole = {
      pattern: asWord(words.map(literally).join('[ ._+-]?')),
      replace: (found: string) => standIns.join(/[ ._+]|-(?!.*\s)/.exec(found)?.[0] ?? ''),
    };
    return words.length > 1 ? [whole, ...alone] : alone;
  },
};

/** Invents a plausible stand-in for each personal detail, the same one for the same value. */
export class StandIns {
  readonly #byValue = new Map<string, string>();
  readonly #taken = new Set<string>();

  /** A function that puts stand-ins in the place of these details, wherever they stand in a text. */
  replacer(details: readonly PersonalDetail[]): (text: string) => string {
    const realWords = new Set(details.flatMap(({ value }) => value.toLowerCase().split(/\s+/)));
    const choose: Choose = (value, make) => this.#choose(value.toLowerCase(), make, realWords);
    const different = new Map(details.map((detail) => [detail.value, detail]));
    const all = [...different.values()].flatMap(({ kind, value }) => SUBSTITUTIONS[kind](toPlainForm(value), choose));
    if (all.length === 0) return (text) => text;
    // One pass, with the longest first, so that no stand-in is replaced in its turn and an address goes as a whole.
    // Of one name's spellings, that in lower case comes first, since it also replaces the others.
    all.sort((a, b) => b.pattern.length - a.pattern.length || a.pattern.localeCompare(b.pattern, 'en'));
    const pattern = new RegExp(all.map((each) => `(${each.pattern})`).join('|'), 'giu');
    return (text) => {
      let [changed, end] = ['', 0];
      for (const match of toPlainForm(text).matchAll(pattern)) {
        const [found, ...groups] = match;
        changed += text.slice(end, match.index) + all[groups.findIndex(Boolean)]?.replace(found);
        end = match.index + found.length;
      }
      return changed + text.slice(end);
    };
  }

  /** Whether a text has one of the stand-ins, which the real system cannot know of. */
  appearIn(text: string): boolean {
    const [lower, digits] = [text.toLowerCase(), digitsIn(text)];
    const isThere = (standIn: string) =>
      /^\d+$/.test(standIn) ? digits.includes(standIn) : new RegExp(asWord(literally(standIn)), 'u').test(lower);
    return [...this.#taken].some(isThere);
  }

  #choose(key: string, make: (index: number) => string, real: ReadonlySet<string>): string {
    const known = this.#byValue.get(key);
    if (known !== undefined) return known;
    let index = hash('sha256', key, 'buffer').readUInt16BE() % CHOICES;
    const isFree = (candidate: string) => !this.#taken.has(candidate) && !real.has(candidate) && candidate !== key;
    while (!isFree(make(index).toLowerCase())) index++;
    const standIn = make(index);
    this.#byValue.set(key, standIn);
    this.#taken.add(standIn.toLowerCase());
    return standIn;
  }
}
