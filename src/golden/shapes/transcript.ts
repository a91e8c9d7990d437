// Each answer in a conversation is a case with the turns before it. If every case held them all, a conversation's cost
// would grow with the square of its length, in time, in the report and in Claude's tokens.
import { createHash } from 'node:crypto';
import type { Turn } from '../../model/case.js';
import { tidy } from '../tidy.js';

/** A case has its whole history up to `whole` exchanges. After that it has the `recent` ones, and the `related` ones. */
export const EXCHANGES_KEPT = { whole: 50, recent: 10, related: 10 } as const;
/** A word in more exchanges than this tells none of them apart, so only its latest uses are looked at. */
const MOST_USES = 200;

const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{N}]+/gu;
const wordsIn = (text: string): Set<string> => new Set(text.toLowerCase().match(WORD));

/** The turns of one conversation so far. */
export class Transcript {
  length = 0;
  /** What stands before the first question, such as the system prompt. */
  readonly #opening: Turn[] = [];
  readonly #exchanges: Turn[][] = [];
  /** For each word, the exchanges whose evidence has it. Built only once the conversation is long. */
  readonly #uses = new Map<string, number[]>();
  #indexed = 0;
  readonly #questions = createHash('sha256');
  #hasQuestions = false;

  add(turns: readonly Turn[]): this {
    for (const turn of turns) {
      this.length++;
      if (turn.role === 'user') this.#exchanges.push([]);
      (this.#exchanges.at(-1) ?? this.#opening).push(turn);
      const question = turn.role === 'user' ? tidy(turn.content) : '';
      if (question === '') continue;
      this.#questions.update(this.#hasQuestions ? ` ${question}` : question);
      this.#hasQuestions = true;
    }
    return this;
  }

  /** A hash of the questions so far, from which the next case's id is derived. */
  get thread(): string | undefined {
    return this.#hasQuestions ? this.#questions.copy().digest('hex') : undefined;
  }

  get isLong(): boolean {
    return this.#exchanges.length > EXCHANGES_KEPT.whole;
  }

  /** The history of the next case, whose question and answers are `text`. */
  historyFor(text: string): Turn[] {
    if (!this.isLong) return [...this.#opening, ...this.#exchanges.flat()];
    const firstRecent = this.#exchanges.length - EXCHANGES_KEPT.recent;
    const related = this.#related(text, firstRecent).flatMap((place) => this.#exchanges[place] ?? []);
    return [...this.#opening, ...related, ...this.#exchanges.slice(firstRecent).flat()];
  }

  /** The places, before `end` and in order, of the exchanges whose evidence shares the rarest words with the text. */
  #related(text: string, end: number): number[] {
    for (; this.#indexed < end; this.#indexed++) {
      const passages = this.#exchanges[this.#indexed]?.flatMap((turn) => turn.passages ?? []) ?? [];
      const evidence = passages.flatMap(({ text, metadata = {} }) => [text, ...Object.values(metadata)]);
      for (const word of wordsIn(evidence.join(' '))) {
        if (!this.#uses.get(word)?.push(this.#indexed)) this.#uses.set(word, [this.#indexed]);
      }
    }
    const scores = new Map<number, number>();
    for (const word of wordsIn(text)) {
      const uses = this.#uses.get(word) ?? [];
      const rarity = Math.log(1 + end / uses.length);
      for (const place of uses.slice(-MOST_USES)) scores.set(place, (scores.get(place) ?? 0) + rarity);
    }
    const best = [...scores]
      .sort(([a, first], [b, second]) => second - first || b - a)
      .slice(0, EXCHANGES_KEPT.related);
    return best.map(([place]) => place).sort((a, b) => a - b);
  }
}
