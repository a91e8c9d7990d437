// What code can tell of a draft by comparing words. It errs towards dropping, since another draft costs little.
import { keysOf, substanceOf, type TextTerm, termsOf } from '../judge/offline/terms.js';
import type { DraftFact, DropReason, WrittenDraft } from './draft.js';
import { contentWords, shareAmong } from './search.js';

/** The share of a fact's words that its sentences must have, with their headings. */
const LEAST_IN_SENTENCES = 0.5;
/**
 * A fact may have this many words that neither its passages nor the question has, but no such name or figure.
 * Putting code into words takes more.
 */
const MOST_OWN_WORDS = { prose: 1, code: 3 };
/** A question that leaves less of its facts' words than this unsaid has answered itself. */
const LEAST_UNSAID = 0.15;
const LONGEST_COPIED_RUN = 7;
const CODE = /```|[{}]|\w\(['"`\w)]/;
const QUOTED = /"[^"]*"|`[^`]*`|“[^”]*”/g;
const POINTS_AT_SOURCE = /\b(?:(?:the|this) (?:passage|excerpt)|the above (?:section|document|text|table))\b/i;

/** The stemmer knows only English, so the endings of other languages are cut off by length. */
const rootOf = (key: string): string => key.slice(0, 5);

const isFigure = ({ written }: TextTerm): boolean => /\d/.test(written);

/** The terms that the question does not have already. To deny what it speaks of is new too. */
const newsIn = (terms: readonly TextTerm[], question: readonly TextTerm[]): TextTerm[] =>
  terms.filter(({ key, negated }) => !question.some((said) => said.key === key && (said.negated || !negated)));

/** Whether one text denies a thing that the other speaks of without any negation. */
function denies(terms: readonly TextTerm[], others: readonly TextTerm[]): boolean {
  const isPlain = ({ clause }: TextTerm) => clause.negations + clause.nearNegations === 0;
  return terms.some(({ key, negated }) => {
    const same = others.filter((other) => other.key === key);
    const isDenied = negated && !terms.some((term) => term.key === key && isPlain(term));
    return isDenied && same.length > 0 && same.every(isPlain);
  });
}

function isStated({ text, sentences }: DraftFact, question: readonly TextTerm[]): boolean {
  const terms = termsOf(text);
  const substance = substanceOf(terms);
  const cited = termsOf(sentences.map((sentence) => sentence.text).join('\n'));
  // A sentence is read under its headings: "Default: 30" is about whatever they name.
  const headings = sentences.flatMap(({ passage, start }) => [
    passage.title,
    ...(passage.text.slice(0, start).match(/^#+ .*/gm) ?? []),
  ]);
  const near = keysOf([...cited, ...termsOf(headings.join('\n'))]);
  const whole = termsOf(sentences.map(({ passage }) => `${passage.title}\n${passage.text}`).join('\n'));
  const known = new Set([...question, ...whole].map(({ key }) => rootOf(key)));
  const form = sentences.some(({ text }) => CODE.test(text)) ? 'code' : 'prose';
  const own = substance.filter(({ key }) => !known.has(rootOf(key)));
  return (
    shareAmong(keysOf(newsIn(substance, question)), keysOf(cited)) > 0 &&
    shareAmong(keysOf(substance), near) >= LEAST_IN_SENTENCES &&
    keysOf(own).size <= MOST_OWN_WORDS[form] &&
    own.every(({ kind }) => kind !== 'name') &&
    terms.filter(isFigure).every(({ key }) => near.has(key)) &&
    !denies(terms, cited) &&
    !denies(cited, terms)
  );
}

/** Whether the query repeats so long a run of a passage's words that any search would find it. */
function copies({ query, passages }: WrittenDraft): boolean {
  const spaced = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}][^\s,;?!]*(?<![.:])/gu) ?? [];
  const source = ` ${passages.flatMap(({ text }) => spaced(text)).join(' ')} `;
  // Users do paste an error message word for word.
  const words = spaced(query.replace(QUOTED, ' '));
  return words
    .slice(LONGEST_COPIED_RUN)
    .some((_, start) => source.includes(` ${words.slice(start, start + LONGEST_COPIED_RUN + 1).join(' ')} `));
}

function answersItself({ facts }: WrittenDraft, question: readonly TextTerm[]): boolean {
  const answer = facts.map(({ text }) => text).join('\n');
  const news = newsIn(substanceOf(termsOf(answer)), question);
  // A denial or a figure is a whole answer, however many words stand around it.
  if (news.some((term) => term.negated || isFigure(term))) return false;
  return shareAmong(contentWords(answer), keysOf(news)) < LEAST_UNSAID;
}

/** What is wrong with a draft taken by itself, if anything. */
export function screenDraft(draft: WrittenDraft): DropReason | undefined {
  if (POINTS_AT_SOURCE.test(draft.query)) return 'giveaway';
  if (draft.kind === 'unanswerable') return undefined;
  const question = termsOf([...draft.history.map(({ content }) => content), draft.query].join('\n'));
  if (copies(draft) || answersItself(draft, question)) return 'giveaway';
  return draft.facts.every((fact) => isStated(fact, question)) ? undefined : 'unfounded';
}
