import type { Turn } from '../model/case.js';
import type { SourcePassage } from './documents/cut.js';
import { contentWords, shareAmong } from './search.js';

const LONGEST_QUOTATION = 200;
const HEADING = /^#+ .*$/;

/** Each is also the tag of its cases. */
export type QuestionKind = 'one-passage' | 'two-passages' | 'follow-up' | 'unanswerable';

/** A sentence as Claude was shown it. The offsets are into its passage's text. */
export interface SourceSentence {
  passage: SourcePassage;
  start: number;
  end: number;
  text: string;
}

export interface DraftFact {
  text: string;
  /** The sentences that are said to state it. */
  sentences: SourceSentence[];
}

/** A case as Claude wrote it, before it is screened. */
export interface WrittenDraft {
  kind: QuestionKind;
  query: string;
  history: Turn[];
  passages: SourcePassage[];
  facts: DraftFact[];
}

/** A table's row counts as one sentence however many it holds, and may be longer than a retriever's chunk. */
function splitLongRow({ passage, start, text }: SourceSentence): SourceSentence[] {
  const parts = text.length > LONGEST_QUOTATION ? text.matchAll(/\S.*?(?:[.;](?= )|$)/gs) : [{ 0: text, index: 0 }];
  return [...parts].map(({ 0: part, index }) => ({
    passage,
    start: start + index,
    end: start + index + part.length,
    text: part,
  }));
}

/** A fact may also name a heading or a table's first row, which a passage can have without having the fact. */
export function mainSentence({ text, sentences }: DraftFact): SourceSentence[] {
  const words = contentWords(text);
  const shareOf = (sentence: SourceSentence) =>
    HEADING.test(sentence.text) ? 0 : shareAmong(words, contentWords(sentence.text));
  return sentences
    .flatMap(splitLongRow)
    .toReversed()
    .sort((a, b) => shareOf(b) - shareOf(a))
    .slice(0, 1);
}

/** Two passages are needed only where the facts rest on both, and not where one merely mentions the subject. */
export function classifyQuestion({ history, facts }: Pick<WrittenDraft, 'history' | 'facts'>): QuestionKind {
  if (history.length > 0) return 'follow-up';
  const needed = new Set(facts.flatMap(mainSentence).map(({ passage }) => passage));
  return needed.size > 1 ? 'two-passages' : 'one-passage';
}

/** Why a draft is dropped, in words that follow a number. */
export const DROP_REASONS = {
  unfounded: 'with a fact that its sentences do not state',
  giveaway: 'that gave the answer away',
  answered: 'meant to be unanswerable that a passage answers',
  duplicate: 'too like another case',
  deleted: 'written before and since deleted',
} as const;

export type DropReason = keyof typeof DROP_REASONS;
