// What code can tell of a draft by comparing words. It errs towards dropping, since another draft costs little.
import { type Term, termsOf } from '../judge/offline/terms.js';
import type { Draft, Fact, Flaw } from './draft.js';
import { wordsOf } from './search.js';

/** The share of a fact's words that its sentences must have, with their headings, and that its passages must have. */
const LEAST_IN_SENTENCES = 0.5;
const LEAST_IN_PASSAGES = 0.75;
/** A query that leaves less of its facts' words than this unsaid has answered itself. */
const LEAST_UNSAID = 0.2;
const LONGEST_COPIED_RUN = 7;
const POINTS_AT_SOURCE = /\b(?:(?:the|this) (?:passage|excerpt)|(?:this|the above) (?:section|document|text|table))\b/i;

export const shareIn = (words: ReadonlySet<string>, others: ReadonlySet<string>): number =>
  words.size === 0 ? 0 : [...words].filter((word) => others.has(word)).length / words.size;

const isFigure = ({ written }: Term): boolean => /\d/.test(written);

/** Whether one text denies a thing that the other speaks of without any negation. */
function denies(terms: readonly Term[], others: readonly Term[]): boolean {
  const isPlain = ({ clause }: Term) => clause.negations + clause.nearNegations === 0;
  return terms.some(({ key, negated }) => {
    const same = others.filter((other) => other.key === key);
    const isDenied = negated && !terms.some((term) => term.key === key && isPlain(term));
    return isDenied && same.length > 0 && same.every(isPlain);
  });
}

function isStated({ text, sentences }: Fact): boolean {
  const cited = sentences.map((sentence) => sentence.text).join('\n');
  // A sentence is read under its headings: "Default: 30" is about whatever they name.
  const headings = sentences.flatMap(({ passage, start }) => [
    passage.title,
    ...(passage.text.slice(0, start).match(/^#+ .*/gm) ?? []),
  ]);
  const near = [cited, ...headings].join('\n');
  const whole = sentences.map(({ passage }) => `${passage.title}\n${passage.text}`).join('\n');
  const [words, terms, citedTerms, nearTerms] = [wordsOf(text), termsOf(text), termsOf(cited), termsOf(near)];
  return (
    shareIn(words, wordsOf(cited)) > 0 &&
    shareIn(words, wordsOf(near)) >= LEAST_IN_SENTENCES &&
    shareIn(words, wordsOf(whole)) >= LEAST_IN_PASSAGES &&
    terms.filter(isFigure).every(({ key }) => nearTerms.some((term) => term.key === key)) &&
    !denies(terms, citedTerms) &&
    !denies(citedTerms, terms)
  );
}

/** Whether the query repeats so long a run of a passage's words that any search would find it. */
function copies({ query, passages }: Draft): boolean {
  const spaced = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}][^\s,;?!]*(?<![.:])/gu) ?? [];
  const source = ` ${passages.flatMap(({ text }) => spaced(text)).join(' ')} `;
  const words = spaced(query);
  return words
    .slice(LONGEST_COPIED_RUN)
    .some((_, start) => source.includes(` ${words.slice(start, start + LONGEST_COPIED_RUN + 1).join(' ')} `));
}

function givesAway(draft: Draft): boolean {
  const said = wordsOf([...draft.history.map(({ content }) => content), draft.query].join('\n'));
  const answer = draft.facts.map(({ text }) => text).join('\n');
  // One figure that the user does not know is a whole answer, however many words stand around it.
  const lacksFigure = termsOf(answer).some((term) => isFigure(term) && !said.has(term.key));
  return copies(draft) || (!lacksFigure && 1 - shareIn(wordsOf(answer), said) < LEAST_UNSAID);
}

/** What is wrong with a draft taken by itself, if anything. */
export function flawOf(draft: Draft): Flaw | undefined {
  if (POINTS_AT_SOURCE.test(draft.query)) return 'giveaway';
  if (draft.kind === 'unanswerable') return undefined;
  if (!draft.facts.every(isStated)) return 'unfounded';
  return givesAway(draft) ? 'giveaway' : undefined;
}
