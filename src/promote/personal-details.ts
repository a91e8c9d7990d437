// The personal details that code can recognise by their form. Names and addresses take Claude.
import { findPhoneNumbersInText } from 'libphonenumber-js/min';
import validator from 'validator';

export const DETAIL_KINDS = {
  email: ['email address', 'email addresses'],
  phone: ['phone number', 'phone numbers'],
  card: ['card number', 'card numbers'],
  account: ['account number', 'account numbers'],
  name: ['name', 'names'],
  address: ['address', 'addresses'],
} as const;

export type DetailKind = keyof typeof DETAIL_KINDS;

export interface PersonalDetail {
  kind: DetailKind;
  /** As it is written, or in its plain form. */
  value: string;
}

/** The zeros of the Arabic, Persian and Devanagari digits. */
const ZEROS = [0x660, 0x6f0, 0x966];

/** The text with the ASCII for each no-break space, dash, full-width sign and digit. Every character keeps its place. */
export const toPlainForm = (text: string): string =>
  text
    .replace(/[\p{Zs}\u200b\u2060]/gu, ' ')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[٠-٩۰-۹०-९]/g, (digit) =>
      String(digit.charCodeAt(0) - (ZEROS.findLast((zero) => zero <= digit.charCodeAt(0)) ?? 0)),
    );

/**
 * Only letters that have a case count, since other scripts put no space around an address. In a record's JSON, the
 * letter of an escape such as \n is no part of the address that follows it.
 */
const EMAIL =
  /(?!(?<=\\)[nrt])(?<=^|\\[nrt]|[^\p{LC}\d])[\p{LC}\d][\p{LC}\d._%+'-]{0,63}(?:@|%40)(?:[\p{LC}\d-]{1,63}\.){1,8}\p{LC}{2,24}/gu;
const IBAN = /(?<=\b|\\[nrt])[A-Z]{2}\d\d(?:[\s-]{0,2}[A-Z\d]){11,30}\b/gi;
const IBAN_IN_FOURS = /^[A-Z]{2}\d\d(?: [A-Z\d]{4})(?: \d{4}){2,}(?: \d{1,3})?\b/;
/** It looks ahead from each group of digits, since another number may stand right before a card's. */
const CARD = /(?<=^|\\[nrt]|[^a-z\d+])(?<!\d[.-])(?=((?:\d{4}|(?:\d ){4})(?:[\s.-]{0,3}\d){9,15})(?![a-z\d]))/gi;
const CARD_ISSUER = /^(?:2[2-7]|[3-6])/;
const CARD_IN_FOURS = /^\d{4}(?:\D+\d{4}){3}$/;
const SOCIAL_SECURITY = /(?<![\w-])\d{3}-\d\d-\d{4}(?![\w-])/g;
const LABELLED_ACCOUNT =
  /(?:account|acct|a\/c|routing|sort.code|iban|konto|ssn|social security|passport|customer.(?:number|no|id))[^\d\n.?!$€£]{0,25}?(?:no\. ?)?(?<![a-z\d])([a-z]{0,4}-?\d(?:[ -]?\d){5,19})(?![\w]|[.,:]\d)/gi;
const LABELLED_PHONE =
  /(?:phone|\bt[eé]l|\btlf|m[oó]bil|móvil|cell?|handy|whatsapp|call|\btext|reach)[^\d\n.?!$€£]{0,20}(\d{3,5}[ .-]?\d{4})(?![\w]|[ .-]\d)/gi;
/** As Spain, Poland, France and the Nordic countries write theirs: 612 345 678, 612 34 56 78, 06.12.34.56.78. */
const GROUPED_PHONE =
  /(?<![\w$€£]|\w[.,-]|\d )(?:\d{3}([ .-])\d{3}\1\d{3}|\d{2,3}([ .-])\d{2,3}(?:\2\d\d){2,3})(?!\w|[ .,:-]\d| ?[$€£%])/g;
const INTERNATIONAL_PHONE = /(?<=\+|%2B)\d{9,15}(?!\w)/gi;
const DATE = /^\d{4}-\d\d-\d\d|^\d\d?[./-]\d\d?[./-]\d{2,4}(?![./-]?\d)/;
const ROUND_AMOUNT = /00\D.*00\D.*00$|000\D?000$/;

/** An organisation's own contacts are nobody's personal details, and a right answer repeats them. */
const ROLE_ADDRESS =
  /^(?:support|help|helpdesk|info|contact|hello|sales|billing|security|privacy|legal|returns|orders|service|press|abuse|no-?reply)@/i;
const TOLL_FREE = /^(?:1?8(?:00|33|44|55|66|77|88)\d{7}|0800\d+)$/;
const LEAST_PHONE_DIGITS = 9;

export const digitsIn = (text: string): string => text.replace(/\D/g, '');

const matches = (text: string, pattern: RegExp, group = 0): string[] =>
  Array.from(text.matchAll(pattern), (match) => match[group] ?? '');

/** What follows a number can look like more of it, so the longest valid start is taken. */
const longestStart = (candidate: string, isValid: (start: string) => boolean): string | undefined =>
  Array.from(candidate.matchAll(/\w\b/g), ({ index }) => candidate.slice(0, index + 1)).findLast(isValid);

export const findEmails = (text: string): string[] =>
  matches(toPlainForm(text), EMAIL).filter((value) => validator.isEmail(value.replace('%40', '@')));

/** One in groups of four counts even with a typo, which would fail the checksum. So does a card number. */
const findIbans = (text: string): string[] =>
  matches(text, IBAN).flatMap(
    (candidate) => longestStart(candidate, validator.isIBAN) ?? IBAN_IN_FOURS.exec(candidate)?.[0] ?? [],
  );

function findCards(text: string): string[] {
  const isCard = (start: string) => digitsIn(start).length >= 13 && validator.isLuhnNumber(digitsIn(start));
  const isInFours = (start: string) => CARD_IN_FOURS.test(start);
  return matches(text, CARD, 1)
    .filter((candidate) => CARD_ISSUER.test(digitsIn(candidate)))
    .flatMap((candidate) => longestStart(candidate, isCard) ?? longestStart(candidate, isInFours) ?? []);
}

/** Without a country code, a number is read as North American, or as one that starts with 0, as most others do. */
function findPhones(text: string): string[] {
  const foundAs = (defaultCountry: 'US' | 'DE') =>
    findPhoneNumbersInText(text, { defaultCountry, extended: true })
      .filter(
        ({ startsAt, endsAt }) =>
          !/\w-$/.test(text.slice(Math.max(0, startsAt - 2), startsAt)) && !/^-\w/.test(text.slice(endsAt, endsAt + 2)),
      )
      // An extension is left as it is.
      .map(({ startsAt, endsAt }) => text.slice(startsAt, endsAt).replace(/[ ,;]*[\p{L}#~,;].*/su, ''));
  return [...foundAs('US'), ...foundAs('DE').filter((value) => /^\(?0/.test(value))]
    .filter((value) => value.startsWith('+') || digitsIn(value).length >= LEAST_PHONE_DIGITS)
    .concat(matches(text, LABELLED_PHONE, 1), matches(text, GROUPED_PHONE), matches(text, INTERNATIONAL_PHONE))
    .filter((value) => !DATE.test(value) && !ROUND_AMOUNT.test(value) && !validator.isIP(value))
    .filter((value) => !TOLL_FREE.test(digitsIn(value)));
}

const findAccounts = (text: string): string[] =>
  matches(text, LABELLED_ACCOUNT, 1).filter((value) => !DATE.test(value));

/** Ids and links are full of digits that are nobody's, so only an address or a number with its + counts in them. */
export const findDetailsInId = (id: string): PersonalDetail[] => [
  ...findEmails(id).map((value) => ({ kind: 'email' as const, value })),
  ...matches(id, INTERNATIONAL_PHONE).map((value) => ({ kind: 'phone' as const, value })),
];

/** The surest come first, and hide what they found from the rest: a part of a card number looks like a phone number. */
const FINDERS: [DetailKind, (text: string) => string[]][] = [
  ['email', (text) => findEmails(text).filter((value) => !ROLE_ADDRESS.test(value))],
  ['account', findIbans],
  ['card', findCards],
  ['account', (text) => matches(text, SOCIAL_SECURITY)],
  ['phone', findPhones],
  ['account', findAccounts],
];

/** A text with more is a list of people, which does not belong in a repository in any form. */
export const MOST_DETAILS = 200;

/** Stops once it has found more than `MOST_DETAILS`. */
export function findDetails(text: string): PersonalDetail[] {
  const details: PersonalDetail[] = [];
  let rest = toPlainForm(text);
  for (const [kind, find] of FINDERS) {
    for (const value of new Set(find(rest))) {
      if (!rest.includes(value)) continue;
      if (details.push({ kind, value }) > MOST_DETAILS) return details;
      rest = rest.replaceAll(value, '?');
    }
  }
  return details;
}
