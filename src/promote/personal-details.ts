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
  /** As it is written. */
  value: string;
}

/** In a record's JSON, the letter of an escape such as \n is no part of the address that follows it. */
const EMAIL =
  /(?<!\\)(?<=^|\\[nrt]|[^\p{L}\p{N}._%+-])[\p{L}\p{N}][\p{L}\p{N}._%+'-]{0,63}(?:@|%40)(?:[\p{L}\p{N}-]{1,63}\.){1,8}\p{L}{2,24}/gu;
const IBAN = /\b[A-Z]{2}\d\d(?:[ -]?[A-Z\d]){11,30}\b/gi;
const CARD =
  /(?<![\w-]|\d\.)(?:\d{13,19}|\d{4}([ .-])\d{4}\1\d{4}\1\d{4}(?:\d{3})?|\d{4}([ -])\d{6}\2\d{4,5})(?![\w]|[.-]\d)/g;
const SOCIAL_SECURITY = /(?<![\w-])\d{3}-\d\d-\d{4}(?![\w-])/g;
const LABELLED_ACCOUNT =
  /(?:account|acct|a\/c|routing|sort.code|iban|konto|ssn|social security|passport|customer.(?:number|no|id))[^\d\n.?!$€£]{0,25}?(?:no\. ?)?(?<![a-z\d])([a-z]{0,4}-?\d(?:[ -]?\d){5,19})(?![\w]|[.,:]\d)/gi;
const LABELLED_PHONE =
  /(?:phone|tel|mobile|cell|call|text|reach)[^\d\n.?!$€£]{0,20}(\d{3,4}[ .-]\d{4})(?![\w]|[ .-]\d)/gi;
const DATE = /^\d{4}-\d\d-\d\d|^\d\d?[./-]\d\d?[./-]\d{2,4}\b/;

/** An organisation's own contacts are nobody's personal details, and a right answer repeats them. */
const ROLE_ADDRESS =
  /^(?:support|help|helpdesk|info|contact|hello|sales|billing|security|privacy|legal|returns|orders|service|press|abuse|no-?reply)@/i;
const TOLL_FREE = /^(?:1?8(?:00|33|44|55|66|77|88)\d{7}|0800\d+)$/;
const LEAST_PHONE_DIGITS = 9;

export const digitsIn = (text: string): string => text.replace(/\D/g, '');

const matches = (text: string, pattern: RegExp, group = 0): string[] =>
  Array.from(text.matchAll(pattern), (match) => match[group] ?? '');

export const findEmails = (text: string): string[] =>
  matches(text, EMAIL).filter((value) => validator.isEmail(value.replace('%40', '@')) && !ROLE_ADDRESS.test(value));

/** The words after an IBAN look like more of it, so the longest valid start is taken. */
function findIbans(text: string): string[] {
  return matches(text, IBAN).flatMap((candidate) => {
    const starts = Array.from(candidate.matchAll(/\w\b/g), ({ index }) => candidate.slice(0, index + 1));
    return starts.findLast((start) => validator.isIBAN(start)) ?? [];
  });
}

/** Four groups of four are a card even with a typo, which would fail the checksum. */
const findCards = (text: string): string[] =>
  matches(text, CARD).filter((value) => /\D/.test(value) || validator.isLuhnNumber(value));

/** Without a country code, a number is read as North American, or as one that starts with 0, as most others do. */
function findPhones(text: string): string[] {
  const foundAs = (defaultCountry: 'US' | 'DE') =>
    findPhoneNumbersInText(text, { defaultCountry, extended: true })
      .filter(
        ({ startsAt, endsAt }) =>
          !/\w-$/.test(text.slice(Math.max(0, startsAt - 2), startsAt)) && !/^-\w/.test(text.slice(endsAt, endsAt + 2)),
      )
      .map(({ startsAt, endsAt }) => text.slice(startsAt, endsAt));
  return [...foundAs('US'), ...foundAs('DE').filter((value) => /^\(?0/.test(value))]
    .filter((value) => value.startsWith('+') || digitsIn(value).length >= LEAST_PHONE_DIGITS)
    .concat(matches(text, LABELLED_PHONE, 1))
    .filter((value) => !DATE.test(value) && !TOLL_FREE.test(digitsIn(value)));
}

const findAccounts = (text: string): string[] =>
  matches(text, LABELLED_ACCOUNT, 1).filter((value) => !DATE.test(value));

/** The surest come first, and hide what they found from the rest: a part of a card number looks like a phone number. */
const FINDERS: [DetailKind, (text: string) => string[]][] = [
  ['email', findEmails],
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
  let rest = text;
  for (const [kind, find] of FINDERS) {
    for (const value of new Set(find(rest))) {
      if (!rest.includes(value)) continue;
      if (details.push({ kind, value }) > MOST_DETAILS) return details;
      rest = rest.replaceAll(value, '?');
    }
  }
  return details;
}
