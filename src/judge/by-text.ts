import { LRUCache } from 'lru-cache';

/** Room for the largest case, or for many ordinary ones. */
const MOST_CHARACTERS = 2_000_000;
/** What is kept about a text takes some room however short the text is. */
const OVERHEAD = 100;
/** Few short texts come back, and they are quick to work on again, so they may not fill the memory. */
const MOST_TEXTS = 200;

/** Remembers the work done on the latest passage texts, which cases and variants share. Never change a result. */
export function oncePerText<Result extends object>(work: (text: string) => Result): (text: string) => Result {
  const results = new LRUCache<string, Result>({
    max: MOST_TEXTS,
    maxSize: MOST_CHARACTERS + MOST_TEXTS * OVERHEAD,
    sizeCalculation: (_, text) => text.length + OVERHEAD,
  });
  return (text) => {
    const known = results.get(text);
    if (known) return known;
    const result = work(text);
    results.set(text, result);
    return result;
  };
}
