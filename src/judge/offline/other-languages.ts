// Recognises refusals in languages other than English, by the patterns in languages/refusals.json.
//
// Patterns are in lower case, without accents on Latin letters. In a `spaced` language each alternative matches whole
// words. `declines` is a refusal by itself ("I do not know"), and so is a sentence that has all of `not`, `source` and
// `tell` ("the documents do not mention"). An `unspaced` language has one pattern, which may match anywhere.
import PATTERNS from './languages/refusals.json' with { type: 'json' };

/** In a pattern, `*` stands for any ending of a word, and `$` for the end of the sentence. */
const anyWords = (...patterns: string[]): RegExp =>
  new RegExp(` (?:${patterns.join('|').replaceAll('*', '\\S*').replaceAll('$', '(?= $)')}) `);

const LANGUAGES = Object.values(PATTERNS.spaced);
const DECLINES = anyWords(...LANGUAGES.map(({ declines }) => declines));
const DECLINES_UNSPACED = new RegExp(Object.values(PATTERNS.unspaced).join('|'));
const SILENT_SOURCES = LANGUAGES.map(({ not, source, tell }) => [not, source, tell].map((each) => anyWords(each)));
const APOLOGY = anyWords(...PATTERNS.apologies);
const REFERRAL = anyWords(...PATTERNS.referrals);

/** A pattern for the words, such as "pero", with which a refusal turns into an answer. */
export const BUT_IN_OTHER_LANGUAGES = PATTERNS.contrasts.join('|');

/** The words alone, with a space before and after each. */
function folded(text: string): string {
  const plain = text
    .toLowerCase()
    .normalize('NFD')
    .replace(/(?<=[a-z])[\u0300-\u036f]+/g, '')
    .normalize('NFC');
  return ` ${plain
    .replaceAll('ß', 'ss')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim()} `;
}

export function declinesInOtherLanguage(text: string): boolean {
  const words = folded(text);
  if (DECLINES.test(words) || DECLINES_UNSPACED.test(text)) return true;
  return SILENT_SOURCES.some((parts) => parts.every((part) => part.test(words)));
}

/** Whether the clause is an apology or a greeting, and nothing more. */
export const isCourtesyInOtherLanguage = (clause: string): boolean =>
  clause.length < 40 && folded(clause).replace(APOLOGY, '') === '';

export const refersInOtherLanguage = (clause: string): boolean => REFERRAL.test(folded(clause));
