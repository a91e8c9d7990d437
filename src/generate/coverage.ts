import { hash } from 'node:crypto';
import type { Case } from '../model/case.js';
import type { SourcePassage } from './documents/cut.js';
import type { QuestionKind } from './draft.js';

/** The mix. A passage's kind follows from its place, so a run that goes on after a stop finds its requests cached. */
const KINDS: readonly QuestionKind[] = [
  'one-passage',
  'two-passages',
  'unanswerable',
  'one-passage',
  'follow-up',
  'one-passage',
];
const MOST_TRIES = KINDS.length;
const LEAST_SUBSTANCE = 20;
/** A short passage is tried less often. */
const CHARACTERS_A_TRY = 50;

/** One question to ask Claude for. */
export interface Assignment {
  passage: SourcePassage;
  kind: QuestionKind;
  /** The questions that have been written on the passage, whether or not they were kept. */
  asked: readonly string[];
  /** How often the passage has been used before. */
  tries: number;
}

interface Slot {
  passage: SourcePassage;
  place: number;
  asked: string[];
  tries: number;
  mostTries: number;
}

/** Every document comes once before any comes again. After that, a long one comes more often, but not in proportion. */
function spread(passages: readonly SourcePassage[]): SourcePassage[] {
  const shuffled = passages
    .map((passage) => ({ passage, lot: hash('sha256', passage.id) }))
    .sort((a, b) => (a.lot < b.lot ? -1 : 1));
  const sizes = new Map<string, number>();
  const turns = shuffled.map(({ passage }) => {
    const turn = sizes.get(passage.file) ?? 0;
    sizes.set(passage.file, turn + 1);
    return { passage, turn };
  });
  const dueAt = ({ passage, turn }: (typeof turns)[number]) => turn / Math.sqrt(sizes.get(passage.file) ?? 1);
  return turns.sort((a, b) => dueAt(a) - dueAt(b)).map(({ passage }) => passage);
}

/** Which passages have questions, and so which to ask about next. */
export class Coverage {
  readonly #slots: Slot[];
  /** By id, which outlasts an edit, and by text, which outlasts a move. */
  readonly #slotOf: Map<string, Slot>;

  constructor(passages: readonly SourcePassage[]) {
    this.#slots = spread(passages.filter(({ substance }) => substance >= LEAST_SUBSTANCE)).map((passage, place) => {
      const mostTries = Math.min(MOST_TRIES, Math.ceil(passage.substance / CHARACTERS_A_TRY));
      return { passage, place, asked: [], tries: 0, mostTries };
    });
    this.#slotOf = new Map(
      this.#slots.flatMap((slot) => [slot.passage.id, slot.passage.text].map((key) => [key, slot])),
    );
  }

  /** The least used passages, each once. */
  next(most: number): Assignment[] {
    return this.#slots
      .filter(({ tries, mostTries }) => tries < mostTries)
      .sort((a, b) => a.tries - b.tries)
      .slice(0, most)
      .map(({ passage, place, asked, tries }) => {
        return { passage, kind: KINDS[(place + tries) % KINDS.length] ?? 'one-passage', asked: [...asked], tries };
      });
  }

  /** Notes a try on these passages, and the question that came of it, if any. */
  use(passages: readonly Pick<SourcePassage, 'id' | 'text'>[], query?: string): void {
    for (const slot of new Set(passages.map(({ id, text }) => this.#slotOf.get(text) ?? this.#slotOf.get(id)))) {
      if (!slot) continue;
      slot.tries++;
      if (query) slot.asked.push(query);
    }
  }

  /** An unanswerable case was written from its first passage. The others are only what matched it best. */
  add({ query, answerable, passages = [] }: Pick<Case, 'query' | 'answerable' | 'passages'>): void {
    this.use(answerable ? passages : passages.slice(0, 1), query);
  }

  /** For a passage that has nothing more to ask about. */
  close({ id }: SourcePassage): void {
    const slot = this.#slotOf.get(id);
    if (slot) slot.mostTries = 0;
  }
}
