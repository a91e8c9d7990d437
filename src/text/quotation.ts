// One document is worded alike in every system that reads it, but is cut, wrapped and marked up differently in each.

/** A shorter quotation may stand in a passage by chance, so it is looked for only whole, and word for word. */
const LEAST_LETTERS = 30;
const MARKUP =
  /<\/?[a-z][\w-]{0,50}(?:[\s/][^<>]{0,500})?>|!\[[^\]]{0,200}(?=\])|\]\([^)]{0,500}\)|\]\[[^\]]{0,100}\]|&#?\w{1,8};/g;

/** Scripts without spaces are taken a character at a time. */
const WORD =
  /\p{N}+(?:[.,]\p{N}+)*|[\p{Sc}%\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]|(?:(?![\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}])[\p{L}\p{M}])+(?:['’]t\b)?/gu;

export interface PlacedWord {
  /** In lower case. */
  key: string;
  written: string;
  start: number;
  end: number;
}

export const withoutMarkup = (text: string): string =>
  text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replace(MARKUP, '');

export const splitWords = (text: string): PlacedWord[] =>
  Array.from(text.matchAll(WORD), ({ 0: written, index }) => ({
    key: written.normalize('NFKC').toLowerCase().replace('’', "'"),
    written,
    start: index,
    end: index + written.length,
  }));

/** Where these words stand in a row among the others, or -1. */
export const indexOfWords = (others: readonly PlacedWord[], words: readonly PlacedWord[]): number =>
  words.length === 0 ? -1 : others.findIndex((_, at) => words.every(({ key }, i) => others[at + i]?.key === key));

/** The letters and numbers alone, without Markdown's or HTML's markup. Numbers are bracketed, so that 5 is not in 50. */
export const lettersOf = (text: string): string =>
  withoutMarkup(text.normalize('NFKC').toLowerCase()).replace(/\d+|[^\p{L}\d]+/gu, (run) =>
    /\d/.test(run) ? `(${run})` : '',
  );

/** A text without a space in it is a passage's id, and no quotation. */
export const isBareId = (text: string): boolean => /^[!-~]+$/.test(text);

export const isQuotable = (text: string): boolean => !isBareId(text) && lettersOf(text).length >= LEAST_LETTERS;

/** Whether the text starts or ends in the middle of the quotation, and has at least half of it. */
function holdsCutOff(text: string, quoted: string): boolean {
  const half = Math.ceil(quoted.length / 2);
  const [start, end] = [text.lastIndexOf(quoted.slice(0, half)), text.indexOf(quoted.slice(-half))];
  return (
    (start !== -1 && quoted.startsWith(text.slice(start))) || (end !== -1 && quoted.endsWith(text.slice(0, end + half)))
  );
}

/** Whether a passage has these words. Lines are looked for one by one, since list markers may stand between them. */
export function holdsQuotation(passageText: string, quotation: string): boolean {
  if (isBareId(quotation)) return false;
  if (!isQuotable(quotation)) {
    return indexOfWords(splitWords(withoutMarkup(passageText)), splitWords(withoutMarkup(quotation))) !== -1;
  }
  const text = lettersOf(passageText);
  return (
    quotation.split('\n').every((line) => text.includes(lettersOf(line))) || holdsCutOff(text, lettersOf(quotation))
  );
}
