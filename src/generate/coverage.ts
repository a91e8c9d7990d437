import { hash } from 'node:crypto';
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
/** After this many drafts without a case, a document no longer holds up the others. */
const MOST_FIRST_TRIES = 3;

/** One question to ask Claude for. */
export interface Assignment {
  passage: SourcePassage;
  kind: QuestionKind;
  /** The questions that have been written on the passage, whether or not they were kept. */
  asked: readonly string[];
  /** How often the passage has been used before. */
  tries: number;
}

interface DocumentUse {
  hasCase: boolean;
  tries: number;
}

interface PassageUse {
  passage: SourcePassage;
  document: DocumentUse;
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

function assign({ passage, document, place, asked, tries }: PassageUse): Assignment {
  // A plain question is the likeliest to be kept, so a document whose first draft was dropped gets one.
  const isRetry = !document.hasCase && document.tries > 0;
  const kind = isRetry ? undefined : KINDS[(place + tries) % KINDS.length];
  return { passage, kind: kind ?? 'one-passage', asked: [...asked], tries };
}

/** Which documents and passages have cases, and so which to ask about next. */
export class Coverage {
  readonly #documents = new Map<string, DocumentUse>();
  readonly #uses = new Map<SourcePassage, PassageUse>();

  constructor(passages: readonly SourcePassage[]) {
    for (const { file } of passages) this.#documents.set(file, { hasCase: false, tries: 0 });
    for (const [place, passage] of spread(passages.filter(({ substance }) => substance >= LEAST_SUBSTANCE)).entries()) {
      const document = this.#documents.get(passage.file) as DocumentUse;
      const mostTries = Math.min(MOST_TRIES, Math.ceil(passage.substance / CHARACTERS_A_TRY));
      this.#uses.set(passage, { passage, document, place, asked: [], tries: 0, mostTries });
    }
  }

  get documentsWithoutCase(): string[] {
    return [...this.#documents].flatMap(([file, { hasCase }]) => (hasCase ? [] : file));
  }

  /** One passage of each document that has no case. Only when there are none, the least used passages, each once. */
  next(most: number): Assignment[] {
    const uses = [...this.#uses.values()].sort((a, b) => a.tries - b.tries);
    const firsts = new Map<DocumentUse, PassageUse>();
    for (const use of uses) {
      const { document } = use;
      const isDue = !document.hasCase && document.tries < MOST_FIRST_TRIES && use.mostTries > 0;
      if (isDue && !firsts.has(document)) firsts.set(document, use);
    }
    const due =
      firsts.size > 0
        ? [...firsts.values()].sort((a, b) => a.document.tries - b.document.tries)
        : uses.filter(({ tries, mostTries }) => tries < mostTries);
    return due.slice(0, most).map(assign);
  }

  /** From now on, asks only about the documents that have no case yet, and about each of their passages once. */
  keepToNewDocuments(): void {
    for (const use of this.#uses.values()) use.mostTries = use.document.hasCase ? 0 : 1;
  }

  /** Notes a try on a passage, and the question that came of it, if any. */
  noteTry(passage: SourcePassage, query?: string): void {
    const use = this.#uses.get(passage);
    if (!use) return;
    use.tries++;
    use.document.tries++;
    if (query) use.asked.push(query);
  }

  noteCase(file: string): void {
    const document = this.#documents.get(file);
    if (document) document.hasCase = true;
  }

  /** For a passage that has nothing more to ask about. */
  close(passage: SourcePassage): void {
    const use = this.#uses.get(passage);
    if (use) use.mostTries = 0;
  }
}
