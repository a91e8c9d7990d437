import type { Case, Passage } from '../model/case.js';
import { count } from '../text/wording.js';
import { InputFault } from './fault.js';

/** Well above real use. They exist so that a wrong or hostile file is refused quickly instead of exhausting memory. */
export const LIMITS = {
  fileBytes: 200_000_000,
  /** The query, history, passages and answers of one case together. */
  caseCharacters: 2_000_000,
  cases: 100_000,
  /** The answers of one conversation. Each is judged with all that came before, so the cost is their number squared. */
  exchanges: 1000,
  /** Lists and objects within one another. */
  depth: 100,
  /** Texts, lists and objects in one file, with YAML aliases written out. */
  values: 5_000_000,
  /** What the aliases of one YAML file stand for. */
  aliasCharacters: 500_000_000,
} as const;

type Sized = Partial<Pick<Case, 'query' | 'passages' | 'history' | 'vars'>> & {
  answers: { values(): Iterable<string> };
};

function lengthOf(texts: Iterable<string>): number {
  let length = 0;
  for (const text of texts) length += text.length;
  return length;
}

const passagesLength = (passages: readonly Passage[] = []): number =>
  passages.reduce(
    (sum, { text, metadata }) => sum + text.length + (metadata ? lengthOf(Object.values(metadata)) : 0),
    0,
  );

/** The characters of a case, or of the part of one that a reply gives. */
export function sizeOf({ query = '', answers, passages, history = [], vars = {} }: Sized): number {
  const turns = history.reduce((sum, turn) => sum + turn.content.length + passagesLength(turn.passages), 0);
  return query.length + lengthOf(answers.values()) + lengthOf(Object.values(vars)) + passagesLength(passages) + turns;
}

/** Throws for a case that is too large to judge. */
export function checkSize(sized: Sized): void {
  const size = sizeOf(sized);
  if (size <= LIMITS.caseCharacters) return;
  throw new InputFault(
    `this case has ${count(size, 'character')}, over the limit of ${count(LIMITS.caseCharacters, 'character')}. ` +
      'Keep only the passages that were retrieved for it.',
  );
}
