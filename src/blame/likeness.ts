import { splitSentences } from '../judge/sentences.js';

const wordsOf = (text: string): Set<string> => new Set(text.toLowerCase().match(/[\p{Lo}]|[\p{L}\p{M}]+|\p{N}+/gu));

/** The sentence of `answer` that shares most words with `sentence`, if it shares at least the `least` share of them. */
export function closestSentence(sentence: string, answer: string, least: number): string | undefined {
  const words = wordsOf(sentence);
  const scored = splitSentences(answer).map(({ text }) => {
    const others = wordsOf(text);
    const shared = [...words].filter((word) => others.has(word)).length;
    return { text, share: (2 * shared) / (words.size + others.size) };
  });
  const [best] = scored.filter(({ share }) => share >= least).sort((a, b) => b.share - a.share);
  return best?.text;
}
