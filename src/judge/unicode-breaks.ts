// Where Unicode's rules (UAX #29) start a new sentence, in a text with no line breaks.

/** On Node 20 every segment copies the whole input, so the segmenter only ever sees this much. */
const CHUNK = 1500;
/** Whether a full stop ends a sentence depends on what follows, so a chunk's end is read again with the next. */
const CHUNK_MARGIN = 100;

let segmenter: Intl.Segmenter | undefined;

export function segmenterBreaks(text: string): number[] {
  // The default locale would make the numbers, and so the cache keys, depend on the machine.
  segmenter ??= new Intl.Segmenter('en', { granularity: 'sentence' });
  const breaks: number[] = [];
  for (let from = 0; from < text.length; ) {
    const isLast = from + CHUNK >= text.length;
    for (const { index } of segmenter.segment(text.slice(from, from + CHUNK))) {
      if (index > 0 && (isLast || index < CHUNK - CHUNK_MARGIN)) breaks.push(from + index);
    }
    if (isLast) break;
    from = Math.max(breaks.at(-1) ?? 0, from + CHUNK - 2 * CHUNK_MARGIN);
  }
  return breaks;
}

/** A terminator before a capitalised word, or at the end. */
const PLAIN_END = /[.!?](?: +(?=[A-Z])| *$)/g;
const ANYTHING_ELSE = /[^ -~]|[.!?](?! +[A-Z]| *$)/;

/** The segmenter is the slowest part of a cached run, and plain English does not need it. */
export function unicodeBreaks(text: string): number[] {
  if (text.length > CHUNK || ANYTHING_ELSE.test(text)) return segmenterBreaks(text);
  return [...text.matchAll(PLAIN_END)].map(({ 0: end, index }) => index + end.length).filter((at) => at < text.length);
}
