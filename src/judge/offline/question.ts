import type { JudgeInput } from '../../model/claim.js';
import { isSpecific, type TextTerm, termsOf } from './terms.js';
import { QUESTION_WORDS } from './vocabulary.js';

/** The query, read with the turns before it. Those tell what it is about, and never support anything. */
export interface Question {
  text: string;
  terms: TextTerm[];
  /** The names and numbers that say which thing is meant. */
  about: TextTerm[];
  /** Those of them that the query leaves to an earlier turn, as in "And how long is that one?". */
  implied: TextTerm[];
  /** The words that a passage sentence would share with the query if it held the answer. */
  topic: TextTerm[];
}

/** The end of a very long query is where its question usually stands. */
const LONGEST_QUERY = 4000;
const MOST_IMPLIED = 4;
const RECENT_TURNS = 6;

const isIdentifier = ({ kind }: TextTerm): boolean => kind === 'name' || kind === 'number';

export function readQuestion({ query, history = [] }: Pick<JudgeInput, 'query' | 'history'>): Question {
  const text = query.slice(-LONGEST_QUERY);
  const terms = termsOf(text);
  const named = terms.filter(isIdentifier);
  const earlier = named.length > 0 ? [] : history.filter(({ role }) => role === 'user').slice(-RECENT_TURNS);
  const latest = earlier
    .map(({ content }) => termsOf(content.slice(-LONGEST_QUERY)).filter(isIdentifier))
    .findLast((identifiers) => identifiers.length > 0);
  const implied = latest && latest.length <= MOST_IMPLIED ? latest : [];
  const own = terms.filter((term) => isSpecific(term) && !QUESTION_WORDS.has(term.written.toLowerCase()));
  const topic = own.length === 0 || /\b(?:it|its|that|this|they|them|one)\b/i.test(text) ? [...own, ...implied] : own;
  return { text, terms, about: [...named, ...implied], implied, topic };
}
