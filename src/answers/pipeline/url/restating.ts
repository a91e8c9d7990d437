// Whether one text says another again, as a stream's snapshots and its final text do.
import { withoutReasoning } from '../../../input/answer.js';

/** What a server adds to, or changes in, a text that it sends again: citation markers, links and tags. */
const DECORATION = /\]\([^()\s]{0,2000}\)|\[[^[\]\n]{0,12}\d\]|【[^【】\n]{0,200}】|##\d+\$\$|<sup>[^<>]{0,40}<\/sup>/g;
const CURSOR = /[\s▌▍▋█●|_…]{1,20}$/;
/** In scripts without spaces, each character counts as a word. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{N}\p{M}]+/gu;
const MOST_WORDS = 0.8;

const wordsOf = (text: string): string[] =>
  withoutReasoning(text).replace(DECORATION, ' ').toLowerCase().match(WORD) ?? [];

/** Whether `later` begins with the words of `earlier`, whatever the spaces, the markers and the cursor. */
export function continues(earlier: string, later: string): boolean {
  if (later.startsWith(earlier.replace(CURSOR, ''))) return true;
  // A token such as " Is" after "I" is a new word.
  if (/^\s/.test(later) && !/^\s/.test(earlier)) return false;
  const letters = wordsOf(earlier).join('');
  return letters !== '' && wordsOf(later).join('').startsWith(letters);
}

/** Whether `later` has most of the words of `earlier`, each as often. */
export function mostlyHolds(earlier: string, later: string): boolean {
  const unused = new Map<string, number>();
  for (const word of wordsOf(later)) unused.set(word, (unused.get(word) ?? 0) + 1);
  const words = wordsOf(earlier);
  const held = words.filter((word) => {
    const left = unused.get(word) ?? 0;
    unused.set(word, left - 1);
    return left > 0;
  });
  return words.length > 0 && held.length >= MOST_WORDS * words.length;
}

/** Whether `text` has the words of `part`, in a row. */
export const contains = (text: string, part: string): boolean =>
  wordsOf(text)
    .join('')
    .includes(wordsOf(part).join('') || part);
