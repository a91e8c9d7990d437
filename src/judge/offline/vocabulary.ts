// What each list in languages/words.json is for. A list is lines of words with spaces between them.
import LISTS from './languages/words.json' with { type: 'json' };

const words = (lines: readonly string[]): string[] => lines.flatMap((line) => line.split(' '));
const wordSet = (lines: readonly string[]): ReadonlySet<string> => new Set(words(lines));

/** Maps each spelling, and its plural, to the first of its group: `kg/kilogram/kilo`. */
const spellings = (lines: readonly string[]): ReadonlyMap<string, string> =>
  new Map(
    words(lines).flatMap((group) => {
      const [name = '', ...others] = group.split('/');
      return [name, ...others].flatMap((word) => [[word, name] as const, [`${word}s`, name] as const]);
    }),
  );

/** Words that carry grammar and no facts. */
export const FUNCTION_WORDS = wordSet(LISTS.function);
/** Words that a faithful paraphrase adds freely, in any inflection: talk about the sources, links, hedges. */
export const GENERAL_WORDS = wordSet(LISTS.general);
/** Words that shape a question, and that its answer need not repeat. */
export const QUESTION_WORDS = wordSet(LISTS.question);
export const YES_WORDS = wordSet(LISTS.yes);
export const NO_WORDS = wordSet(LISTS.no);
export const AND_WORDS = words(LISTS.and);

export const NEGATIONS = wordSet(LISTS.negations);
/** Words that can stand for a negation in a paraphrase, but are too often something else to be read as one. */
export const NEAR_NEGATIONS = wordSet(LISTS.nearNegations);
/** A negation reaches past these, and past adverbs in -ly, to the word that it is about. */
export const PASS_NEGATION = wordSet(LISTS.passNegation);
/** Words that start a new clause, which a negation before them does not reach. */
export const CLAUSE_OPENERS = wordSet(LISTS.clauseOpeners);

export const NUMBER_WORDS: ReadonlyMap<string, number> = new Map([
  ...words(LISTS.ones).map((word, index) => [word, index] as const),
  ...words(LISTS.tens).map((word, index) => [word, 20 + 10 * index] as const),
]);
export const ORDINALS = words(LISTS.ordinals);
export const SCALES: ReadonlyMap<string, number> = new Map(Object.entries(LISTS.scales));
export const MONTHS = words(LISTS.months);
/** Quantities with no exact value, which are compared only with each other. */
export const AMOUNTS = wordSet(LISTS.amounts);
/** Changing one of these changes a number as surely as changing its digits. */
export const PERIODS = spellings(LISTS.periods);
/** Read as units only right after a number. */
export const UNITS = spellings(LISTS.units);

/** What a record can say has become of a thing. An answer that uses one of these needs a field that says so. */
export const STATES = wordSet(LISTS.states);
/** Words that an answer adds to make a sentence of a record's fields. */
export const RECORD_FRAMING = wordSet(LISTS.recordFraming);
