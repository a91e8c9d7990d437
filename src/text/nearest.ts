import { distance } from 'fastest-levenshtein';

const simplify = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

/** The candidate that `name` is most likely a misspelling of, if any is close enough. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  const wanted = simplify(name);
  let best: string | undefined;
  let least = Math.max(1, Math.floor(wanted.length / 3)) + 1;
  for (const candidate of candidates) {
    const edits = distance(wanted, simplify(candidate));
    if (edits < least) [best, least] = [candidate, edits];
  }
  return best;
}

/** ` Did you mean "x"?`, or nothing, to append to a message. */
export function didYouMean(name: string, candidates: Iterable<string>): string {
  const match = nearest(name, candidates);
  return match === undefined ? '' : ` Did you mean "${match}"?`;
}

/**
 * Whether `name` is `word` with a slip of the pen: one letter wrong, two swapped, or two wrong in a long word. This is
 * stricter than `nearest`, for names that may well be right as they are: `messages` is no misspelling of `passages`.
 */
export function isSlipOf(name: string, word: string): boolean {
  const [typed, meant] = [simplify(name), simplify(word)];
  if (Math.abs(typed.length - meant.length) > 2 || (meant.length < 6 && typed[0] !== meant[0])) return false;
  const edits = distance(typed, meant);
  const letters = (text: string) => [...text].sort().join('');
  return (
    edits === 1 || (edits === 2 && (letters(typed) === letters(meant) || (meant.length > 11 && !/ids?$/.test(typed))))
  );
}
