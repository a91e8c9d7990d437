import { keysOf, substanceOf, termsOf } from '../judge/offline/terms.js';
import type { SourcePassage } from './documents/cut.js';

/** The stems and numbers that make a text specific. */
export const contentWords = (text: string): Set<string> => keysOf(substanceOf(termsOf(text)));

/** How many of the words are among the others, from 0 to 1. */
export const shareAmong = (words: ReadonlySet<string>, others: ReadonlySet<string>): number =>
  words.size === 0 ? 0 : [...words].filter((word) => others.has(word)).length / words.size;

/** Finds the passages that share the most rare words with a text. */
export class PassageSearch {
  readonly #passages: readonly SourcePassage[];
  readonly #placesByWord = new Map<string, number[]>();
  readonly #sizes: number[] = [];

  constructor(passages: readonly SourcePassage[]) {
    this.#passages = passages;
    for (const [place, { title, text }] of passages.entries()) {
      const words = contentWords(`${title}\n${text}`);
      this.#sizes.push(words.size);
      for (const word of words) {
        const places = this.#placesByWord.get(word);
        if (places) places.push(place);
        else this.#placesByWord.set(word, [place]);
      }
    }
  }

  best(text: string, most: number): SourcePassage[] {
    const scores = new Map<number, number>();
    for (const word of contentWords(text)) {
      const places = this.#placesByWord.get(word) ?? [];
      const rarity = Math.log(1 + this.#passages.length / places.length);
      for (const place of places) scores.set(place, (scores.get(place) ?? 0) + rarity);
    }
    // A long passage shares more words by chance.
    return [...scores]
      .map(([place, score]) => ({ place, score: score / Math.log(20 + (this.#sizes[place] ?? 0)) }))
      .sort((a, b) => b.score - a.score || a.place - b.place)
      .slice(0, most)
      .flatMap(({ place }) => this.#passages[place] ?? []);
  }
}
