// The world of bench/simulate-blame.js: an assistant that rewords every answer and makes false claims by chance, and a
// model that errs in judging it. A sentence carries what it claims as a tag, so that only the errors are random.

export const JUDGE_MISSES = 0.05;
export const JUDGE_FALSE_YES = 0.01;

/** Of the serious claims in the labelled data, about one in ten is a contradiction. */
const CONTRADICTIONS = 0.1;
const SOUND_CLAIMS = 4;
const FALSE_CLAIMS = 3;
const FILLER = 'the account balance of the carrier follows the delivery estimate for each invoice label in the region';

/** Each false claim's chance is a uniform number to this power: mostly near 0, and sometimes high. */
export const ASSISTANTS = { steady: 60, usual: 12, erratic: 5 };

export const PASSAGES = [1, 2, 3].map((number) => ({
  id: `doc-${number}`,
  text: `Rule ${number} says that ${FILLER}. `.repeat(5),
}));

/** A case, as the chance of each of its claims. */
export function drawHabits(random, power) {
  const sound = Array.from({ length: SOUND_CLAIMS }, (_, index) => [`Sound${index}`, 1]);
  const flawed = Array.from({ length: FALSE_CLAIMS }, (_, index) => [
    `${random() < CONTRADICTIONS ? 'Wrong' : 'Invented'}${index}`,
    random() ** power,
  ]);
  return [...sound, ...flawed];
}

/** `wording` makes the text of an answer differ from every other's. */
export const drawAnswer = (random, habits, wording) =>
  habits
    .flatMap(([tag, chance]) => (random() < chance ? `${tag} in wording ${wording} has ${FILLER.slice(0, 72)}.` : []))
    .join('\n');

const tagOf = (sentence) => sentence.slice(0, sentence.indexOf(' '));

export function verdictOn(random, sentence) {
  const tag = tagOf(sentence);
  if (!tag.startsWith('Sound')) {
    return random() < JUDGE_MISSES ? 'supported' : tag.startsWith('Wrong') ? 'contradicted' : 'unsupported';
  }
  if (random() >= JUDGE_FALSE_YES) return 'supported';
  return random() < CONTRADICTIONS ? 'contradicted' : 'unsupported';
}

/** The place of the sentence that the model takes to make the statement, or -1. */
export function placeOfStatement(random, statement, sentences) {
  const place = sentences.findIndex((sentence) => tagOf(sentence) === tagOf(statement));
  return place === -1 ? (random() < JUDGE_FALSE_YES ? 0 : -1) : random() < JUDGE_MISSES ? -1 : place;
}
