// One document is worded alike in every system that reads it, but is cut, wrapped and marked up differently in each.

/** Anything shorter may be a title or an id, or stand in many passages. */
const LEAST_LETTERS = 30;
const MARKUP =
  /<\/?[a-z][\w-]{0,50}(?:[\s/][^<>]{0,500})?>|!\[[^\]]{0,200}(?=\])|\]\([^)]{0,500}\)|\]\[[^\]]{0,100}\]|&#?\w{1,8};/g;

/** The letters and numbers alone, without Markdown's or HTML's markup. Numbers are bracketed, so that 5 is not in 50. */
export const lettersOf = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replace(MARKUP, '')
    .replace(/\d+|[^\p{L}\d]+/gu, (run) => (/\d/.test(run) ? `(${run})` : ''));

export const isQuotable = (text: string): boolean => /[^!-~]/.test(text) && lettersOf(text).length >= LEAST_LETTERS;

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
  if (!isQuotable(quotation)) return false;
  const text = lettersOf(passageText);
  return (
    quotation.split('\n').every((line) => text.includes(lettersOf(line))) || holdsCutOff(text, lettersOf(quotation))
  );
}
