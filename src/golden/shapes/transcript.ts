import { createHash } from 'node:crypto';
import type { Turn } from '../../model/case.js';
import { tidy } from '../tidy.js';

/** The turns of one conversation so far. Each is read once, and the cases that come after it share it. */
export class Transcript {
  readonly turns: Turn[] = [];
  readonly #questions = createHash('sha256');
  #hasQuestions = false;

  add(turns: readonly Turn[]): this {
    for (const turn of turns) {
      this.turns.push(turn);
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
}
