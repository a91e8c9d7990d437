import type { DropReason } from './draft.js';
import { contentWords, shareAmong } from './search.js';
import type { GeneratedCase } from './to-case.js';

/** Two texts are alike when each has this share of the other's words. */
const ALIKE = 0.8;

type Compared = Pick<GeneratedCase, 'id' | 'query' | 'history' | 'expected_facts'>;

interface CaseWords {
  question: Set<string>;
  answer: Set<string>;
}

/** A follow-up such as "And how long does it take?" means something only with the questions before it. */
const caseWords = ({ query, history = [], expected_facts = [] }: Compared): CaseWords => ({
  question: contentWords(
    [...history.flatMap(({ role, content }) => (role === 'user' ? content : [])), query].join('\n'),
  ),
  answer: contentWords(expected_facts.join('\n')),
});

const areAlike = (a: Set<string>, b: Set<string>): boolean =>
  Math.min(a.size, b.size) >= ALIKE * Math.max(a.size, b.size) && Math.min(shareAmong(a, b), shareAmong(b, a)) >= ALIKE;

/** The cases that a new one must not repeat: those in the golden set, and those that a reviewer took out of it. */
export class KnownCases {
  readonly #known: CaseWords[] = [];
  readonly #ids = new Set<string>();
  readonly #writtenBefore: ReadonlySet<string>;

  constructor(writtenBefore: readonly string[]) {
    this.#writtenBefore = new Set(writtenBefore);
  }

  add(known: Compared): void {
    this.#known.push(caseWords(known));
    this.#ids.add(known.id);
  }

  screen(candidate: Compared): DropReason | undefined {
    if (this.#ids.has(candidate.id)) return 'duplicate';
    if (this.#writtenBefore.has(candidate.id)) return 'deleted';
    const { question, answer } = caseWords(candidate);
    const isRepeat = this.#known.some((other) => areAlike(other.question, question) || areAlike(other.answer, answer));
    return isRepeat ? 'duplicate' : undefined;
  }
}
