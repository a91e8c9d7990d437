// Documents are edited all the time. A copy edit changes a few words of a sentence, and none of what it says.
import { type PlacedWord, splitWords, withoutMarkup } from './quotation.js';

/** A sentence may have this share of its words added, dropped or replaced. */
const MOST_EDITED = 0.3;
const LEAST_WORDS = 4;
const NEGATION = /^(?:not?|never|none|nothing|neither|nor|without|cannot|\w+n't)$/;
const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const GRAMMAR = new Set(
  'what when where which does have will with from that this your there about many much'.split(' '),
);
/** Words are compared by this many letters, so that another ending is the same word. */
const ROOT_LETTERS = 5;

const root = ({ key }: PlacedWord): string => key.replace(/s$/, '').slice(0, ROOT_LETTERS);

/** A word that can be what a question is about. Short words are mostly grammar, except in scripts without spaces. */
const isSubstantial = ({ key }: PlacedWord): boolean => !GRAMMAR.has(key) && (key.length > 3 || /[^a-z]/.test(key));

/** The run of `text` that takes the fewest edits to become `words`, by Sellers' algorithm. */
function closestRun(text: readonly PlacedWord[], words: readonly PlacedWord[]): { edits: number; run: PlacedWord[] } {
  let best = { edits: words.length, start: 0, end: 0 };
  // Entry i is the cheapest way to end a run here with the first i words, and where that run starts.
  let column = Array.from({ length: words.length + 1 }, (_, edits) => ({ edits, start: 0 }));
  for (const [at, { key }] of text.entries()) {
    let cell = { edits: 0, start: at + 1 };
    const next = [cell];
    for (const [i, word] of words.entries()) {
      const [diagonal = cell, left = cell] = [column[i], column[i + 1]];
      const replaced = { edits: diagonal.edits + Number(word.key !== key), start: diagonal.start };
      const skipped = left.edits < cell.edits ? left : cell;
      cell = replaced.edits <= skipped.edits + 1 ? replaced : { edits: skipped.edits + 1, start: skipped.start };
      next.push(cell);
    }
    if (cell.edits <= best.edits) best = { ...cell, end: at + 1 };
    column = next;
  }
  return { edits: best.edits, run: text.slice(best.start, best.end) };
}

/** What no copy edit changes: the figures, and whether the sentence denies. */
function figuresAndDenial(words: readonly PlacedWord[]): string {
  const figures = words.flatMap(({ key }) => {
    if (NUMBER_WORDS.includes(key)) return String(NUMBER_WORDS.indexOf(key));
    return /\p{N}/u.test(key) ? key.replaceAll(',', '') : [];
  });
  return `${figures.sort()} ${words.some(({ key }) => NEGATION.test(key))}`;
}

/**
 * Whether a passage has this sentence, but for a copy edit. One word is often all that sets a page apart from its
 * sibling, so the sentence's names, and those of its words that the `question` asks about, must still be there.
 */
export function holdsCopyEdit(passageText: string, sentence: string, question: string): boolean {
  const words = splitWords(withoutMarkup(sentence));
  if (words.length < LEAST_WORDS) return false;
  const text = splitWords(withoutMarkup(passageText));
  const present = new Set(text.map(root));
  const lost = words.filter((word) => !present.has(root(word)));
  const mostEdits = Math.max(1, Math.floor(words.length * MOST_EDITED));
  if (lost.length > mostEdits) return false;

  const asked = new Set(splitWords(question).map(root));
  const isName = (word: PlacedWord) => word !== words[0] && /^\p{Lu}/u.test(word.written);
  const isSubject = (word: PlacedWord) => isSubstantial(word) && asked.has(root(word));
  if (lost.some((word) => isName(word) || isSubject(word))) return false;

  const { edits, run } = closestRun(text, words);
  return edits <= mostEdits && figuresAndDenial(run) === figuresAndDenial(words);
}

/** The sentences that share the most words with a question, and so are likely to answer it. None if none shares any. */
export function keySentences(sentences: readonly string[], question: string): string[] {
  const asked = new Set(splitWords(question).filter(isSubstantial).map(root));
  const scored = sentences.map((sentence) => {
    const words = splitWords(sentence);
    const isStatement = words.length >= LEAST_WORDS && !sentence.startsWith('#');
    return { sentence, shared: isStatement ? new Set(words.map(root).filter((each) => asked.has(each))).size : 0 };
  });
  const most = scored.reduce((best, { shared }) => Math.max(best, shared), 1);
  return scored.flatMap(({ sentence, shared }) => (shared === most ? sentence : []));
}

/** The share of the shorter text that the other has too, counted in runs of three words. */
export function overlap(one: string, other: string): number {
  const runs = (text: string) => {
    const keys = splitWords(withoutMarkup(text)).map(({ key }) => key);
    return new Set(keys.slice(2).map((_, at) => keys.slice(at, at + 3).join(' ')));
  };
  const [a, b] = [runs(one), runs(other)];
  return [...a].filter((run) => b.has(run)).length / Math.max(1, Math.min(a.size, b.size));
}

/** The share of a text's words that another has too, from 0 to 1. */
export function shareOfWords(text: string, other: string): number {
  const [roots, others] = [splitWords(text).map(root), new Set(splitWords(other).map(root))];
  return roots.filter((each) => others.has(each)).length / Math.max(1, roots.length);
}

/** Whether a sentence is still about what `earlier` was: it has those of its words that the question asks about. */
export function keepsSubject(sentence: string, earlier: string, question: string): boolean {
  const asked = new Set(splitWords(question).map(root));
  const present = new Set(splitWords(sentence).map(root));
  const isSubject = (word: PlacedWord) =>
    /\p{L}/u.test(word.key) && (isSubstantial(word) || /^\p{Lu}/u.test(word.written));
  return splitWords(earlier).every((word) => !isSubject(word) || !asked.has(root(word)) || present.has(root(word)));
}
