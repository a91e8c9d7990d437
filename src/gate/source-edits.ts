// Tells how the sentence that an expectation came from has been edited since.
import { splitSentences } from '../judge/sentences.js';
import type { RetrievedPassage } from '../model/result.js';
import { holdsCopyEdit, keepsSubject, shareOfWords } from '../text/copy-edits.js';
import { holdsQuotation, isBareId, lettersOf, splitWords, withoutMarkup } from '../text/quotation.js';

export interface SourceEdit {
  passage: string;
  before: string;
  after: string;
}

/** What an expectation could have come from on the base, and what was retrieved for the same question now. */
export interface Sources {
  question: string;
  before: readonly RetrievedPassage[];
  now: readonly RetrievedPassage[];
}

interface RetrievedSentence {
  text: string;
  letters: string;
  /** The file or page that its passage is a part of, if the passage's id tells. */
  document: string | undefined;
  passage: string;
}

/** A sentence is the source of an expectation when it has this share of the expectation's words. */
const LEAST_IN_SOURCE = 0.4;
/** One sentence is an edit of another when it has this share of the other's words. */
const LEAST_KEPT = 0.5;
const FILE_OR_PAGE = /\/|\.[a-z]{2,4}$/i;

function sentencesIn(passages: readonly RetrievedPassage[]): RetrievedSentence[] {
  return passages.flatMap(({ id, text, metadata, unnamed }) => {
    const name = (metadata?.source ?? (unnamed ? '' : id)).replace(/#.*/, '');
    const document = FILE_OR_PAGE.test(name) ? name : undefined;
    return splitSentences(text).map((sentence) => ({
      // As a reader sees it, so that a sentence can stand in a golden file.
      text: withoutMarkup(sentence.text)
        .replace(/^\s*(?:[-*>#]+|\d+\.)\s+|\*\*|`|\[(?![^[]*\])/g, '')
        .replace(/\s+/g, ' '),
      letters: lettersOf(sentence.text),
      document,
      passage: id,
    }));
  });
}

/** The item with the highest score, if that reaches `least`. Of equals, the first. */
function best<T>(items: readonly T[], least: number, score: (item: T) => number): T | undefined {
  const scored = items.map((item) => ({ item, score: score(item) })).filter((each) => each.score >= least);
  return scored.sort((a, b) => b.score - a.score)[0]?.item;
}

/** Another page that is worded alike, such as last year's prices or another plan's, is no edit but a miss in retrieval. */
function isSameSource(before: RetrievedSentence, after: RetrievedSentence, question: string): boolean {
  const areOtherDocuments = before.document && after.document && before.document !== after.document;
  return !areOtherDocuments && keepsSubject(after.text, before.text, question);
}

/** The edit to the sentence that `expectation` rests on. Undefined if that sentence is still there, or is simply gone. */
export function findSourceEdit(expectation: string, { question, ...sources }: Sources): SourceEdit | undefined {
  const [earlier, current] = [sentencesIn(sources.before), sentencesIn(sources.now)];
  const [had, has] = [earlier, current].map((sentences) => new Set(sentences.map(({ letters }) => letters)));
  const before = best(earlier, LEAST_IN_SOURCE, ({ text }) => shareOfWords(expectation, text));
  if (!before || has?.has(before.letters)) return undefined;
  const added = current.filter((each) => !had?.has(each.letters) && isSameSource(before, each, question));
  const after = best(added, LEAST_KEPT, ({ text }) => shareOfWords(before.text, text));
  return after && { passage: after.passage, before: before.text, after: after.text };
}

/** Whether the edit changes what the expectation says. A copy edit of other words does not. */
export function outdates({ before, after }: SourceEdit, expectation: string): boolean {
  if (holdsQuotation(after, expectation)) return false;
  const kept = new Set(splitWords(after).map(({ key }) => key));
  const dropped = new Set(splitWords(before).flatMap(({ key }) => (kept.has(key) ? [] : key)));
  return !holdsCopyEdit(after, before, '') || splitWords(expectation).some(({ key }) => dropped.has(key));
}

const figuresIn = (text: string): string[] => splitWords(text).flatMap(({ key }) => (/\p{N}/u.test(key) ? key : []));

/** Whether a reworded expectation has its source's new figures in the place of those that it took from the old. */
function carriesFigures(earlier: string, now: string, { before, after }: SourceEdit): boolean {
  const [had, has, wasStated, isStated] = [figuresIn(earlier), figuresIn(now), figuresIn(before), figuresIn(after)];
  const own = had.filter((figure) => !wasStated.includes(figure));
  const droppedBySource = Math.max(0, wasStated.length - isStated.length);
  return (
    has.every((figure) => isStated.includes(figure) || own.includes(figure)) &&
    has.length >= had.length - droppedBySource
  );
}

/** How much shorter, and how much further from its source, a reworded expectation may be than the one before. */
const LEEWAY = 0.7;

/** Whether `now` is `earlier`, edited as its source was. One that drops a figure, or says much less, asks for less. */
export function followsSource(earlier: string, now: string, sources: Sources): boolean {
  const edit = isBareId(earlier) || isBareId(now) ? undefined : findSourceEdit(earlier, sources);
  if (!edit) return false;
  const size = (text: string) => splitWords(text).length;
  return (
    carriesFigures(earlier, now, edit) &&
    shareOfWords(now, edit.after) >= LEEWAY * shareOfWords(earlier, edit.before) &&
    size(now) >= LEEWAY * Math.min(size(earlier), size(edit.after))
  );
}
