import { LRUCache } from 'lru-cache';

/** Room for the largest case, or for many ordinary ones. */
const MOST_CHARACTERS = 2_000_000;
/** What is kept about a text takes some room however short the text is. */
const OVERHEAD = 100;
/** Most texts never come back, and may not fill the memory. Those that do, as a conversation's passages, stay longer. */
const MOST_TEXTS = { new: 200, recurring: 10_000 };

const cacheOf = <Value extends {}>(max: number) =>
  new LRUCache<string, Value>({
    max,
    maxSize: MOST_CHARACTERS + max * OVERHEAD,
    sizeCalculation: (_, text) => text.length + OVERHEAD,
  });

/** Remembers the work done on the latest passage texts, which cases and variants share. Never change a result. */
export function oncePerText<Result extends object>(work: (text: string) => Result): (text: string) => Result {
  const latest = cacheOf<Result>(MOST_TEXTS.new);
  const recurring = cacheOf<Result>(MOST_TEXTS.recurring);
  const seen = cacheOf<true>(MOST_TEXTS.recurring);
  return (text) => {
    const known = recurring.get(text) ?? latest.get(text);
    if (known) return known;
    const result = work(text);
    (seen.has(text) ? recurring : latest).set(text, result);
    seen.set(text, true);
    return result;
  };
}
