import { posix } from 'node:path';
import type { Case } from '../model/case.js';
import type { SourcePassage } from './documents/cut.js';
import { contentWords, type PassageSearch, shareAmong } from './search.js';

/** A text comes from a passage when one has this share of the other's words. */
const SAME_CONTENT = 0.8;
/** Fewer words than this stand in many passages. */
const LEAST_WORDS = 3;

/** What a case is about: the passages that could be told, and the documents. */
export interface CaseSources {
  passages: SourcePassage[];
  files: string[];
}

/** `docs/help/refunds.md` also goes by `help/refunds.md`, `refunds.md` and `refunds`. */
function namesOfFile(file: string): string[] {
  const parts = file.split('/');
  return [...parts.map((_, index) => parts.slice(index).join('/')), posix.parse(file).name];
}

/** Finds the documents that existing cases are about, whether `generate` wrote them or somebody else did. */
export class SourceFinder {
  readonly #search: PassageSearch;
  /** By id, which outlasts an edit, and by text, which outlasts a move. */
  readonly #passages = new Map<string, SourcePassage>();
  /** Undefined for a name that several documents share. */
  readonly #files = new Map<string, string | undefined>();

  constructor(passages: readonly SourcePassage[], search: PassageSearch) {
    this.#search = search;
    for (const passage of passages) this.#passages.set(passage.id, passage).set(passage.text, passage);
    const files = new Set(passages.map(({ file }) => file));
    for (const file of files) {
      for (const name of new Set(namesOfFile(file))) this.#files.set(name, this.#files.has(name) ? undefined : file);
    }
    for (const file of files) this.#files.set(file, file);
  }

  find({ answerable, passages = [], expected_passages: expected, expected_facts: facts = [] }: Case): CaseSources {
    // An unanswerable case was written from its first passage. The others are only what matched it best.
    const own = answerable ? passages : passages.slice(0, 1);
    const exact = own.flatMap(({ id, text }) => this.#passages.get(text) ?? this.#passages.get(id) ?? []);
    if (exact.length > 0) return { passages: [...new Set(exact)], files: exact.map(({ file }) => file) };
    if (!answerable) return { passages: [], files: [] };

    // Where a case says what it needs, its other passages were only retrieved along with that.
    const needed = expected.length > 0 ? own.filter(({ id }) => expected.includes(id)) : own;
    const quoted = [...expected, ...facts, ...needed.map(({ text }) => text)].flatMap((text) => this.#holding(text));
    const named = [...expected, ...needed.map(({ id }) => id)].flatMap((id) => this.#fileNamed(id) ?? []);
    return { passages: [...new Set(quoted)], files: [...named, ...quoted.map(({ file }) => file)] };
  }

  #fileNamed(id: string): string | undefined {
    return this.#files.get(id.replace(/^(?:\.{0,2}\/)+|#.*$/g, ''));
  }

  #holding(text: string): SourcePassage[] {
    const words = contentWords(text);
    if (words.size < LEAST_WORDS) return [];
    return this.#search.best(text, 1).filter((passage) => {
      const others = contentWords(passage.text);
      return Math.max(shareAmong(words, others), shareAmong(others, words)) >= SAME_CONTENT;
    });
  }
}
